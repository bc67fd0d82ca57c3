// The bot protocol's messages, as engine values. Both of its sides use them.
#pragma once

#include "ai/situation.hpp"
#include "bot/tbp/fields.hpp"
#include "engine/stack.hpp"

namespace linefall::bot::tbp {

/// One line: an object with a `type` that is a string.
Result<Json> parse_message(std::string_view line);

Json to_json(Piece piece);
Json to_json(const ai::Move& move);
Json start_message(const ai::Situation& situation, const Stack& stack);

Result<Piece> read_piece(const Json& piece);

/// A move with no `spin` has none.
Result<ai::Move> read_move(const Json& move);

Result<ai::Situation> read_start(const Json& start);

/// Such as "T south at (4, 1)".
std::string describe(const ai::Move& move);

} // namespace linefall::bot::tbp

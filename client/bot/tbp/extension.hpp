// Our extension of the bot protocol: the rules, pending garbage and the opponent. It is one more
// field of the standard messages, which a standard bot skips. docs/bots.md describes it.
#pragma once

#include "ai/situation.hpp"
#include "bot/tbp/fields.hpp"

namespace linefall::bot::tbp {

/// The name of the field, and of the feature in `info`.
inline constexpr const char* extension_name = "linefall";

/// For `rules`.
Json rules_extension(const Rules& rules);
/// For `start` and `play`: what is true of the piece that the bot is to place next.
Json battle_extension(const ai::Situation& situation);

Result<Rules> read_rules_extension(const Json& extension);
[[nodiscard]] std::optional<Problem> read_battle_extension(const Json& extension,
                                                           ai::Situation& situation);

} // namespace linefall::bot::tbp

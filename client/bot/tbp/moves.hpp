// What the bot protocol says about moves: which are legal, and what playing one does.
#pragma once

#include "ai/situation.hpp"
#include "wire/result.hpp"

namespace linefall::bot::tbp {

/// The first of `suggested` that a newly spawned piece can reach without gravity, or why the very
/// first cannot. Moves match by their cells. The spin is the best that is both asked for and
/// possible there, or else the best possible. If these rules' kicks allow none of them, one that
/// the standard kicks allow will do, since the bot may know no others.
Result<ai::Move> first_legal(const ai::Situation& situation, std::span<const ai::Move> suggested);

/// Locks the piece, clears lines, and takes from the queue and the hold. Any free cells will do.
[[nodiscard]] std::optional<Problem> apply(ai::Situation& situation, const ai::Move& move);

} // namespace linefall::bot::tbp

// The coach's words: why one move is better than another, and what a move is for.
#pragma once

#include "coach/plan.hpp"

#include <string>

namespace linefall::coach {

/// Such as "a T-spin double" or "a quad".
std::string clear_name(Piece piece, const Clear& clear);

/// For advice about a played move that is not the best. Both of its lines must have a move.
std::string reason_against(const ai::Situation& situation, const ai::Advice& advice);

/// What the line's first move does, or leads to. The line must have a move.
std::string purpose_of(const ai::Situation& situation, std::span<const ai::Move> line);

} // namespace linefall::coach

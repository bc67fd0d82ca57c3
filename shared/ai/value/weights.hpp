// The trained networks that the programs carry, and which of them suits a question.
#pragma once

#include "ai/style.hpp"
#include "ai/value/network.hpp"

namespace linefall::ai {

enum class Weights : std::uint8_t { versus, league, score, balanced, spins, quads, downstack };

/// In the order of Weights. Each is the file `shared/ai/weights/NAME.bin`.
inline constexpr std::array<std::string_view, 7> weights_names{
    "versus", "league", "score", "balanced", "spins", "quads", "downstack"};

/// For playing for attack. For Style::strongest, it is the network that was trained for the kind of
/// clear that these rules reward most.
Weights weights_for(const Rules& rules, Style style);

const Network& network_of(Weights weights);

} // namespace linefall::ai

// `linefall-cli simulate`: plays a scenario on the engine.
#pragma once

#include "cli/scenario.hpp"

namespace linefall::cli {

/// The outcome, as one line of JSON. Inputs after the scenario's `until` are not played.
std::string simulate(const Scenario& scenario);

} // namespace linefall::cli

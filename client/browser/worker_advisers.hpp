// Auto-players that think in a worker, which runs a second copy of this module.
#pragma once

#include "ai/adviser.hpp"

namespace linefall::browser {

ai::Advisers advisers_in_the_worker();

} // namespace linefall::browser

// The whole of linefall-server: the rooms, the store, the routes and the signals.
#pragma once

#include "host/settings.hpp"

namespace linefall::server {

/// Serves until SIGINT, or until SIGTERM's drain is over.
Outcome host(const HostSettings& settings);

} // namespace linefall::server

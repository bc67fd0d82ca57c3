// The whole of linefall-server: the rooms, the store, the routes and the signals.
#pragma once

#include "daemon/settings.hpp"

namespace linefall::server {

/// Serves until SIGINT, or until SIGTERM's drain is over.
Outcome run_server(const ServerSettings& settings);

} // namespace linefall::server

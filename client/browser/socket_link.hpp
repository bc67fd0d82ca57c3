// A session over one of the browser's WebSockets.
#pragma once

#include "session/session.hpp"

#include <memory>

namespace linefall::browser {

/// It leaves the server when the last copy goes.
std::shared_ptr<client::Session> dial_by_socket(client::SessionOptions options);

} // namespace linefall::browser

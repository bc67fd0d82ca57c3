// `linefall-cli watch`: a spectator in the terminal.
#pragma once

#include "cli/format.hpp"
#include "wire/address.hpp"

namespace linefall::cli {

struct WatchOptions {
  Address server;
  std::string room;
  std::string password; ///< The room's, and the server's too unless it is given its own.
  std::string server_password;
  std::string follow; ///< A player's name.
  std::optional<int> matches;
  Format format = Format::text;
};

/// Draws the boards on a terminal, and writes plain lines to anything else.
Outcome watch(const WatchOptions& options);

} // namespace linefall::cli

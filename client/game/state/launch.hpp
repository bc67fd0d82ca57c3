// What main() hands the game: the command line, and ways to start a server and to reach one.
#pragma once

#include "engine/rules.hpp"
#include "game/settings/files.hpp"
#include "match/replay.hpp"
#include "session/session.hpp"

#include <functional>
#include <memory>

namespace linefall::game {

enum class Reach : std::uint8_t { this_machine, local_network };

/// A server inside this program.
struct OwnServer {
  Address address;
  std::shared_ptr<void> handle; ///< It stops when this goes.
};

struct Launch {
  Folders folders;
  std::function<Result<OwnServer>(Reach)> start_server;

  /// This machine as a friend on the same network reaches it.
  std::function<std::optional<std::string>()> lan_host;

  /// Connects for as long as the session is kept.
  std::function<std::shared_ptr<client::Session>(client::SessionOptions)> dial;

  std::optional<Address> server;
  std::string room;
  std::string password;
  std::string server_password;
  std::string name;
  std::optional<Mode> mode;
  std::optional<std::uint64_t> seed;
  std::optional<Replay> replay;
  bool spectate = false;
  bool auto_mode = false;
  bool mute = false;
};

} // namespace linefall::game

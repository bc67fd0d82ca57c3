// What a platform hands the game: its fonts, what was asked for on the command line or in the
// page's address, and ways to start a server and to reach one.
#pragma once

#include "engine/rules.hpp"
#include "game/input/source.hpp"
#include "game/render/fonts.hpp"
#include "game/settings/files.hpp"
#include "match/replay.hpp"
#include "session/session.hpp"
#include "wire/preset.hpp"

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
  std::shared_ptr<Fonts> fonts;
  std::function<Result<OwnServer>(Reach)> start_server;

  /// Connects for as long as the session is kept.
  std::function<std::shared_ptr<client::Session>(client::SessionOptions)> dial;

  ai::Advisers advisers; ///< For the coach.
  /// In a browser, the server that the page came from. The game then plays on no other.
  std::optional<Address> home;
  Device device = Device::keyboard;

  std::optional<Address> server;
  client::Resumption resume; ///< For the next connection to `home`.
  std::string room;
  std::string password;
  std::string server_password;
  std::string name;
  std::string language; ///< In place of the setting, until the player changes that.
  std::optional<Mode> mode;
  std::optional<std::uint64_t> seed;
  std::optional<Replay> replay;
  std::optional<Preset> preset; ///< From a link.
  std::string fumen;            ///< From a link.
  std::int64_t tournament = 0;
  bool spectate = false;
  bool auto_mode = false;
  bool mute = false;

  bool in_browser() const { return home.has_value(); }
};

} // namespace linefall::game

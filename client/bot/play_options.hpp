// What one auto-player on a server is to do.
#pragma once

#include "bot/contestant.hpp"
#include "wire/address.hpp"

#include <filesystem>

namespace linefall::bot {

struct PlayOptions {
  Address server;
  std::string room;
  bool quick_match = false;
  bool ranked_set = false;
  std::optional<std::int64_t> tournament;
  std::string password; ///< The room's, and the server's too unless that is given its own.
  std::string server_password;
  std::string name;
  bool claim = false;
  std::string code; ///< From a moderator, for a name whose secret is lost.
  std::filesystem::path data_dir;
  std::string settings; ///< JSON, for a room that does not exist yet.
  PlayerChoice player;
  Thinking thinking;
  std::optional<double> pieces_per_second;
  int count = 1;
  std::optional<int> matches;
  bool json = false;
};

} // namespace linefall::bot

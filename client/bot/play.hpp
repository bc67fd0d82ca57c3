// `linefall-bot play`: auto-players in a room of a server, each on a connection of its own.
#pragma once

#include "bot/contestant.hpp"
#include "program/terminal.hpp"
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

/// Prints a line for each match and bot, until each has played its matches or is interrupted.
/// A program that forfeits ends it with the reason.
Outcome play(const PlayOptions& options);

} // namespace linefall::bot

// `linefall-cli tournament`: creating one, commanding it, and showing how it stands.
#pragma once

#include "cli/club_client.hpp"
#include "cli/format.hpp"

namespace linefall::cli {

struct NewTournament {
  std::string name;
  std::string format;
  int first_to = 0;
  int finals_first_to = 0;
  int rounds = 0;
  int no_show_seconds = 0;
  std::string rules; ///< JSON, a mode, or the link of a preset.
  std::string start; ///< In local time.
};

Outcome create_tournament(const Credentials& who, const NewTournament& wanted, Format format);
Outcome command_tournament(const Credentials& who, const pb::TournamentCommand& command,
                           Format format);
Outcome show_tournament(const Credentials& who, std::int64_t id, Format format);
Outcome list_tournaments(const Credentials& who, Format format);

} // namespace linefall::cli

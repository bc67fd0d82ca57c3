// What the lobby and all of its rooms share.
#pragma once

#include "ai/adviser.hpp"
#include "interfaces/archive.hpp"
#include "interfaces/club_settings.hpp"
#include "interfaces/log.hpp"
#include "limits/allowance.hpp"
#include "limits/limits.hpp"

namespace linefall::server {

class ClubService;

/// Who is to hear that a MatchRecord is saved, and what else they are told.
struct SaveRecipients {
  std::vector<std::string> tokens; ///< In the order of the boards.
  std::uint32_t round = 0;
  std::vector<std::string> unranked_because; ///< For each board.
};

/// Totals since the server started.
struct Counts {
  std::uint64_t messages_received = 0;
  std::uint64_t frames_sent = 0;
  std::uint64_t bytes_sent = 0;
  std::uint64_t refusals = 0;
  std::uint64_t corrections = 0;
  std::uint64_t redirects = 0;
  std::uint64_t rounds = 0;
  std::uint64_t stalls = 0;
};

struct RankedSet {
  int first_to = 3;
  Rules rules = rules_for(Mode::league);
};

struct Services {
  Limits limits;

  /// Empty for none.
  std::string password;

  /// By which players reach the server. Empty for any.
  std::vector<std::string> host_names;

  /// The server's address for invitations: as the operator has set it, and on the local network.
  std::string public_url;
  std::string lan_url;

  /// The address on the local network is told only to clients on this computer.
  std::string public_url_for(const std::string& client_address) const;

  RankedSet ranked_set;
  ClubSettings club_settings;
  /// Empty for none.
  std::string admin_token;

  /// For seeds and tokens, so a real server's must be unpredictable.
  std::function<std::uint64_t()> random;
  std::function<Millis()> date = [] { return Millis{}; };
  Log log;

  /// Hears of each round's result once, with its boards as they ended.
  std::function<void(std::string_view room, const Match&, const pb::RoundEnded&)> finished;

  /// ResultSaver::save(). Empty on a server that has no archive.
  std::function<void(MatchRecord, SaveRecipients)> save_result;

  /// Stores a score that a host has set. Empty on a server that has no archive.
  std::function<void(SeriesRecord)> save_score;

  /// Null on a server that has no archive.
  ClubService* club = nullptr;
  // As the moderators have set them.
  std::vector<ServerBan> bans;
  std::vector<ServerBan> mutes;
  std::vector<std::string> forbidden_names;
  /// Where server-run bots think. A real server's do so on other threads.
  ai::Advisers advisers;

  /// The CPU time of the calling thread. Without it, no work is charged.
  std::function<Nanos()> work_clock;
  /// Who is charged for the work in hand, if anyone is. See charged_work.hpp.
  mutable std::shared_ptr<Allowance> payer;
  /// The payer, for work that goes on in another thread.
  Asker asker() const;

  /// The time of the call that the lobby is in.
  Millis now{};

  /// The server has just been stalled, and blames nobody for lateness until it has read its
  /// sockets.
  bool catching_up = false;

  /// The server has lately been behind with its work, and sends fewer snapshots between locks.
  bool overloaded = false;

  /// The server is shutting down, and starts no new rounds.
  bool draining = false;

  mutable Counts counts;

  std::uint32_t players_seen = 0;
  PlayerId new_player_id() { return PlayerId{++players_seen}; }

  /// 128 random bits in hexadecimal.
  std::string new_token() const;
};

} // namespace linefall::server

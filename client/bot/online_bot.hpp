// One auto-player on one connection to a server: it signs in, finds a game, and reports each.
#pragma once

#include "bot/claimed_name.hpp"
#include "bot/play_options.hpp"
#include "bot/tournament_entry.hpp"
#include "session/network.hpp"

namespace linefall::bot {

/// Why a bot cannot go on.
struct Failure {
  enum class Cause : std::uint8_t { connection, program, refusal };

  Cause cause{};
  Problem problem;
};

class OnlineBot {
public:
  /// `played` is the count of matches, which goes on from an earlier connection.
  OnlineBot(client::Network& network, const PlayOptions& options, pb::ClientMessage join,
            int& played);

  /// Leaving a ranked set would lose it, so that is played to its end.
  bool done() const;
  /// It has got into the queue or a room.
  bool admitted() const { return admitted_; }
  /// The one in its options, or else the one that its moderator's code was for.
  const std::string& name() const { return claimed_name_.name(); }

  std::optional<Failure> step();

private:
  client::SessionOptions session_options();
  Outcome hear(const client::Notice& notice);
  Outcome follow_tournament(const client::Notices& notices);
  Outcome refused(const pb::Error& error);
  Outcome left(const pb::Left& left);
  void ask_again_soon();
  /// News for a person who is watching the terminal.
  void say(const std::string& news) const;
  /// News that belongs in a log too.
  void note(const std::string& news) const;
  void report(const pb::RoundEnded& result);

  const PlayOptions& options_;
  pb::ClientMessage join_;
  int& played_;
  ClaimedName claimed_name_;
  std::optional<TournamentEntry> entry_;
  bool has_asked_ = false;
  bool admitted_ = false;
  bool in_set_ = false;
  Millis ask_at_{};
  std::shared_ptr<tbp::ExternalBot> external_bot_;
  client::Connection connection_;
  client::Status status_ = client::Status::connecting;
};

} // namespace linefall::bot

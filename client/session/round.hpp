// One round as a client knows it: its entrants, their boards, and at last its result.
#pragma once

#include "session/own_board.hpp"
#include "session/remote_board.hpp"

namespace linefall::client {

struct Entrant {
  PlayerId id{};
  std::string name;
  int team = 0;
  int knockouts = 0;
  RemoteBoard board;
};

/// One step of a Session's time, and where what happens in it is reported.
struct Moment {
  Millis local{};
  Millis server{};
  Notices& notices;
};

class Round {
public:
  Round(const pb::RoundStarted& started, const Rules& rules, PlayerId self);

  std::uint32_t number() const { return number_; }
  const Rules& rules() const { return rules_; }

  /// On the server's clock. Until then the countdown runs.
  Millis starts_at() const { return starts_at_; }

  const std::vector<Entrant>& entrants() const { return entrants_; }
  const Entrant* find(PlayerId id) const;

  /// The prediction for the player's own board, and the buffered view for any other.
  BoardView view(const Entrant& entrant) const;
  PlayerId target(const Entrant& entrant) const;

  /// The player's own game, until the round ends or they give up their seat.
  const Game* own_game() const { return own_ ? &own_->game() : nullptr; }

  /// Times that the server has overruled the prediction in this round.
  int corrections() const { return corrections_; }

  const std::optional<pb::RoundEnded>& result() const { return result_; }

  // The rest is for the Session.
  void restate(const pb::RoundStarted& started);
  [[nodiscard]] std::optional<Problem> receive(const pb::ServerMessage& message,
                                               const Controls& controls, const Moment& moment);
  void set_controls(const Controls& controls);
  void command(const Command& command, const Moment& moment);
  void update(const Moment& moment);
  std::optional<Batch> take_due_batch(const Moment& moment);

private:
  std::optional<Problem> receive(const pb::BoardUpdate& update, const Moment& moment);
  std::optional<Problem> receive(const pb::Sync& in, const Controls& controls,
                                 const Moment& moment);
  std::optional<Problem> receive(const pb::Dealt& dealt, const Moment& moment);
  std::optional<Problem> receive(const pb::Delivery& in);
  void receive(const pb::KnockedOut& knock_out, const Moment& moment);
  void receive(const pb::RoundEnded& result, const Moment& moment);
  Entrant* entrant_with(std::uint32_t id);

  std::uint32_t number_;
  Rules rules_;
  PlayerId self_;
  Millis starts_at_{};
  std::vector<Entrant> entrants_;
  std::optional<OwnBoard> own_;
  PlayerId own_target_{};
  int corrections_ = 0;
  std::optional<pb::RoundEnded> result_;
};

} // namespace linefall::client

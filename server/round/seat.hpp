// The tie between a player and a board in a round: whose clock the board runs on, and what the
// player is told about it.
#pragma once

#include "match/match.hpp"
#include "players/player.hpp"
#include "players/services.hpp"

namespace linefall::server {

/// What every seat is given.
struct SeatContext {
  const Services& services;
  Match& match;
  std::uint32_t round = 0;
  Millis starts_at{};
};

class Seat {
public:
  Seat(const SeatContext& context, BoardId board, const Player& player)
      : context_{context}, board_id_{board}, player_{&player} {}
  virtual ~Seat() = default;

  /// Takes Inputs or an Act.
  virtual std::optional<Refusal> receive(const pb::ClientMessage& message) = 0;

  /// Keeps the board up with the clock. Only once the round has started.
  virtual void tick() = 0;

  /// The server time before which tick() has nothing to do, unless a message comes.
  virtual Millis due() const { return context_.services.now; }

  /// The time on this board's clock by the server's reckoning; negative in the countdown.
  virtual Millis room_time() const { return context_.services.now - context_.starts_at; }

  /// The player whom the server's bots play against has paused or resumed.
  virtual void follow_pause(bool /*paused*/) {}

  virtual void happened(const Event& /*event*/) {}
  virtual void dealt(Piece /*piece*/) {}
  virtual void delivered(const Delivery& /*delivery*/) {}

  /// For a player whose client is of the same kind as the last one's, predicting or thin.
  void set_player(const Player& player) { player_ = &player; }

  /// The player's client has lost what it knew.
  virtual void reconnected() = 0;

  /// Sends what the player has to hear, once the match's reports have been handed round.
  virtual void tell(PlayerId target) = 0;

  /// Sends the board whole.
  void show(PlayerId target, std::span<const Event> events = {}) const;

protected:
  const SeatContext& context() const { return context_; }
  BoardId board_id() const { return board_id_; }
  const Board& board() const { return context_.match.board(board_id_); }
  const Player& player() const { return *player_; }

private:
  SeatContext context_;
  BoardId board_id_;
  const Player* player_;
};

} // namespace linefall::server

// One round, from its countdown to its result: a match, a seat for each board, and its snapshots.
#pragma once

#include "round/seat.hpp"
#include "round/snapshot_sampler.hpp"

namespace linefall::server {

struct Entrant {
  const Player* player = nullptr; ///< Null once the seat is given up.
  PlayerId id{};                  ///< Of the board. It stays if someone takes the seat over.
  Identity identity;
  std::string name;
  std::string token;
  bool bot = false;
  Entry entry;
  Targeting targeting = Targeting::random;
  bool auto_mode = false;
};

struct RoundPlan {
  std::uint32_t number = 0;
  std::uint32_t first_epoch = 0;
  Seed seed{};
  Millis starts_at{};
  Rules rules;
  Millis spectator_delay{};
  std::vector<Entrant> entrants;
};

struct Feeds {
  Feed players;
  Feed spectators;
};

class Round {
public:
  /// Announces itself on both feeds.
  Round(const Services& services, Feeds& feeds, const RoundPlan& plan);
  Round(const Round&) = delete;
  Round& operator=(const Round&) = delete;

  const RoundPlan& plan() const { return plan_; }
  const Match& match() const { return match_; }
  bool started() const { return started_; }
  bool decided() const { return placings_.has_value(); }

  /// The player is an entrant, and has not given the seat up.
  bool seats(const Player& player) const { return board_of(player).has_value(); }

  void start();
  void tick();

  /// Sends the snapshots that are due.
  void sample();

  /// The server time before which tick() has nothing to do, unless a message comes.
  Millis due() const;

  // These are for a player that the round seats.
  std::optional<Refusal> receive(const Player& player, const pb::ClientMessage& message);
  void reconnected(const Player& player);
  void set_targeting(const Player& player, Targeting targeting);
  void mark_auto_mode(const Player& player);

  /// Gives the board to the same person's new connection, which must then be reconnected().
  /// Returns the id of the board.
  PlayerId replace_player(const Player& old_player, const Player& player);

  /// Forfeits the board, if it is still playing. The round refers to the player no more.
  /// Of two who give up, the later has lasted longer.
  void give_up(const Player& player);

  /// After a forfeit at the start: moves the other boards past it, which decides a duel.
  void outlast_forfeit();

  /// The id of the player's board.
  PlayerId board_id_of(const Player& player) const { return id_of(board_of(player)); }

  /// Shows every board as it ends, and returns the result: an aborted one unless decided().
  pb::RoundEnded finish();
  pb::Standing standing_of(std::size_t board) const;

private:
  std::unique_ptr<Seat> make_seat(BoardId board, const Player& player);
  std::optional<BoardId> board_of(const Player& player) const;
  PlayerId id_of(std::optional<BoardId> board) const;
  void pause_bots_with_the_player();
  void dispatch_reports();
  void pass_on(const Report& report);

  const Services& services_;
  RoundPlan plan_;
  std::vector<PlayerId> ids_;
  Match match_;
  std::vector<std::unique_ptr<Seat>> seats_; // Null where the player has given up.
  std::array<SnapshotSampler, 2> samplers_;
  bool started_ = false;
  Millis after_last_forfeit_{};
  std::optional<std::vector<Placing>> placings_;
};

} // namespace linefall::server

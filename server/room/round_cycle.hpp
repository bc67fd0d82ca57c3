// A room's rounds, one after another: waiting, countdown, playing, and waiting again.
#pragma once

#include "room/announcer.hpp"
#include "round/round.hpp"

namespace linefall::server {

inline constexpr Millis countdown = 3s;
inline constexpr Millis solo_countdown = 800ms;

/// The least time from a result to the next countdown.
inline constexpr Millis intermission = 2s;
inline constexpr Millis timed_start_wait = 15s;

class RoundCycle {
public:
  /// What the room does at each turn of the cycle.
  class Listener {
  public:
    virtual void countdown_begins() = 0;

    /// Adds the score of the series to a result that nobody has been told yet.
    virtual void score(const Round& round, pb::RoundEnded& result) = 0;

    /// The result has been sent, and the round is about to be destroyed.
    virtual void round_ended(const Round& round, const pb::RoundEnded& result) = 0;

    virtual void phase_changed() = 0;

  protected:
    ~Listener() = default;
  };

  /// With a `seed`, every round uses it.
  RoundCycle(Services& services, const Settings& settings, Roster& roster, Announcer& announcer,
             Listener& listener, std::optional<Seed> seed);

  pb::RoomPhase phase() const;
  bool waiting() const { return std::holds_alternative<Waiting>(phase_); }
  bool playing() const { return std::holds_alternative<Playing>(phase_); }

  /// The round that is counting down or being played. Null while the room waits.
  const Round* round() const;
  Round* round() { return const_cast<Round*>(std::as_const(*this).round()); }

  /// The same, but null too unless the player has a board in it.
  Round* round_of(const Player& player);

  Feeds& feeds() { return feeds_; }
  const Feeds& feeds() const { return feeds_; }
  std::optional<Seed> seed() const { return seed_; }
  std::uint32_t rounds_begun() const { return rounds_; }
  /// From this round on, all have had rules that a client of version 0.1 can show.
  std::uint32_t first_round_for_old_clients() const { return first_round_for_old_clients_; }
  bool in_intermission() const { return services_.now < next_countdown_from_; }

  /// Since the room opened, or its last round ended.
  Millis time_since_last_round() const { return services_.now - last_round_ended_at_; }

  /// When a timed start begins the countdown, whether or not all are ready.
  std::optional<Millis> auto_start_at() const;

  bool has_enough_sides() const { return roster_.sides() >= (settings_.solo() ? 1 : 2); }

  /// While the room waits: begins the countdown if the settings say that it is time.
  void start_if_due();

  /// During a round: ends the countdown when its time is up, and the round when it is decided.
  void advance_round();

  /// Runs the boards, and sends what the feeds owe.
  void tick();

  /// Only while the room waits.
  void begin_countdown();

  /// The seated players have changed, so a round in its countdown must be dealt again.
  void entrants_changed();

  /// On hold, no countdown begins by itself, and one that has begun is called off.
  bool on_hold() const { return on_hold_; }
  void set_on_hold(bool on);

  /// The rules have changed, so nobody counts as ready, and a countdown with people is called off.
  void ask_to_be_ready_again();

  /// Gives the member, with any board that they have, to the same person's new connection.
  void replace_player(Member& member, Player& player);

  /// Starts the next round at once with all who are seated, so that one of them can forfeit it.
  void start_for_forfeit();

  /// Ends the round with no result. Does nothing while the room waits.
  void abort_round();

  /// Sends a member whose client has just connected all that it needs to go on.
  void catch_up(const Member& member);

private:
  struct Waiting {
    std::optional<Millis> auto_start_at;
  };
  struct Countdown {
    std::unique_ptr<Round> round;
    Millis dealt_at{};
    bool entrants_stale = false;
  };
  struct Playing {
    std::unique_ptr<Round> round;
    bool terms_changed = false; ///< The next round of the series must wait until all are ready.
  };

  void advance_countdown(Countdown& counting);
  void begin_play();
  RoundPlan next_plan();

  enum class Absentees : std::uint8_t { left_out, dealt_in };
  void deal_in_entrants(RoundPlan plan, Absentees absentees = Absentees::left_out);
  void end_round();

  Services& services_;
  const Settings& settings_;
  Roster& roster_;
  Announcer& announcer_;
  Listener& listener_;
  std::optional<Seed> seed_;
  Feeds feeds_;
  std::variant<Waiting, Countdown, Playing> phase_;
  bool on_hold_ = false;
  std::uint32_t rounds_ = 0;
  std::uint32_t first_round_for_old_clients_ = 0;
  Millis next_countdown_from_{};
  Millis last_round_ended_at_;
};

} // namespace linefall::server

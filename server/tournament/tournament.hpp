// A tournament as a plain value. Its series are a list in which each comes after those that it
// depends on. progress.hpp works out who plays whom, and entries.hpp and results.hpp change it.
#pragma once

#include "interfaces/archive.hpp"

#include <array>

namespace linefall::server::tournament {

inline constexpr int max_entrants = 256;
/// Before a set start. People check in during it, and those who have not are left out.
inline constexpr Millis check_in_time = 30min;

// The database holds the values of these enumerations, so new ones go at the end.

enum class Format : std::uint8_t { single_elimination, double_elimination, round_robin, swiss };
enum class State : std::uint8_t { open, running, finished, cancelled };
/// Why an entrant plays no more, other than by losing.
enum class Exit : std::uint8_t { none, withdrew, no_shows, disqualified, deleted };
/// A single elimination has only `winners`, and a round robin or a Swiss only `group`.
enum class Stage : std::uint8_t { winners, losers, final, group };
enum class Source : std::uint8_t { entrant, winner_of, loser_of };
/// From `played` on, the series is over. A walkover is won against someone who has left.
enum class SeriesState : std::uint8_t { waiting, playing, played, awarded, no_show, walkover, bye };

inline constexpr std::array<std::string_view, 4> format_names{"single", "double", "round-robin",
                                                              "swiss"};

// What stands in the place of an entrant's index.
inline constexpr int unknown = -1;
inline constexpr int nobody = -2;

struct Entrant {
  AccountId account{};
  bool checked_in = false;
  Exit exit = Exit::none;
  int no_shows = 0; ///< Since they last played a round.
  double rating = 0;
  int given_seed = 0; ///< By the organiser, from 1. Those with none follow, by rating.
};

struct Side {
  Source source = Source::entrant;
  int from = nobody; ///< An entrant, or an earlier series.
  int entrant = unknown;
  int wins = 0;
};

struct Series {
  Stage stage{};
  int round = 1; ///< Within its stage.
  std::array<Side, 2> sides;
  SeriesState state = SeriesState::waiting;
  std::optional<int> winner; ///< A side. Two who are both absent from a group both lose.
  std::vector<std::int64_t> matches;
  // Each of these three is a value that the tournament's `steps` has had.
  int order = 0;   ///< When it first had both its players free; 0 until then.
  int attempt = 0; ///< When it was last started, or opened again.
  int step = 0;    ///< When it last changed. A round counts only at the step that it was played at.
  bool score_set = false;

  bool over() const { return state >= SeriesState::played; }
  /// The side that the entrant is on.
  std::optional<int> side_of(int entrant) const {
    return sides[0].entrant == entrant   ? std::optional{0}
           : sides[1].entrant == entrant ? std::optional{1}
                                         : std::nullopt;
  }
};

struct Tournament {
  pb::TournamentSpec spec; ///< With every default filled in, and `rounds` once it has started.
  Format format{};
  State state = State::open;
  bool paused = false;
  std::vector<Entrant> entrants; ///< In the order of their seeds.
  std::vector<Series> series;
  int steps = 0;
  std::optional<int> featured; ///< The series that the overlay shows.

  bool is_elimination() const { return format <= Format::double_elimination; }
  bool over() const { return state >= State::finished; }
  int size() const { return static_cast<int>(entrants.size()); }
  /// The entrants who have not left and have not been taken out.
  int count_remaining() const;
  /// As lists show it. Before the start it leaves out the disqualified.
  int entrant_count() const { return state == State::open ? count_remaining() : size(); }
  /// The index of the account's entrant.
  std::optional<int> find(AccountId account) const;
  bool is_final(const Series& one) const;
  int first_to(const Series& one) const;
  /// Such as "Semi-finals" or "Losers' round 2".
  std::string title_of(const Series& one) const;
};

/// Of the room in which a series is played. `series` is its index.
std::string room_name(std::int64_t tournament_id, int series);
/// Whether a series of some tournament, now or later, could need a room of that name.
bool is_room_name(std::string_view name);

std::string encode(const Tournament& tournament);
Result<Tournament> decode(std::string_view bytes);

} // namespace linefall::server::tournament

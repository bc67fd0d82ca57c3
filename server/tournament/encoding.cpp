// A tournament to and from the bytes that the database keeps.
#include "linefall/v1/stored_tournament.pb.h"
#include "tournament/tournament.hpp"
#include "wire/frames.hpp"

#include <algorithm>

namespace linefall::server::tournament {
namespace {

constexpr std::uint32_t stored_format = 1;

using Stored = pb::StoredTournament;

void write_side(const Side& side, Stored::Side& out) {
  out.set_source(static_cast<int>(side.source));
  out.set_from(side.from);
  out.set_entrant(side.entrant);
  out.set_wins(side.wins);
}

Side read_side(const Stored::Side& in) {
  return {static_cast<Source>(in.source()), in.from(), in.entrant(), in.wins()};
}

void write_series(const Series& series, Stored::Series& out) {
  out.set_stage(static_cast<int>(series.stage));
  out.set_round(series.round);
  write_side(series.sides[0], *out.mutable_first());
  write_side(series.sides[1], *out.mutable_second());
  out.set_state(static_cast<int>(series.state));
  if (series.winner) {
    out.set_winner(*series.winner);
  }
  out.mutable_matches()->Add(series.matches.begin(), series.matches.end());
  out.set_order(series.order);
  out.set_attempt(series.attempt);
  out.set_step(series.step);
  out.set_score_set(series.score_set);
}

Series read_series(const Stored::Series& in) {
  return {.stage = static_cast<Stage>(in.stage()),
          .round = in.round(),
          .sides = {read_side(in.first()), read_side(in.second())},
          .state = static_cast<SeriesState>(in.state()),
          .winner = in.has_winner() ? std::optional{in.winner()} : std::nullopt,
          .matches = {in.matches().begin(), in.matches().end()},
          .order = in.order(),
          .attempt = in.attempt(),
          .step = in.step(),
          .score_set = in.score_set()};
}

} // namespace

std::string encode(const Tournament& tournament) {
  Stored out;
  out.set_format(stored_format);
  *out.mutable_spec() = tournament.spec;
  out.set_state(static_cast<int>(tournament.state));
  out.set_paused(tournament.paused);
  for (const Entrant& entrant : tournament.entrants) {
    Stored::Entrant& each = *out.add_entrants();
    each.set_account(static_cast<std::int64_t>(entrant.account));
    each.set_checked_in(entrant.checked_in);
    each.set_exit(static_cast<int>(entrant.exit));
    each.set_no_shows(entrant.no_shows);
    each.set_rating(entrant.rating);
    each.set_given_seed(entrant.given_seed);
  }
  for (const Series& series : tournament.series) {
    write_series(series, *out.add_series());
  }
  out.set_steps(tournament.steps);
  if (tournament.featured) {
    out.set_featured(*tournament.featured);
  }
  return out.SerializeAsString();
}

Result<Tournament> decode(std::string_view bytes) {
  Stored in;
  const bool parsed = parse_binary(bytes, in);
  if (parsed && in.format() > stored_format) {
    return Problem{"a newer version of Linefall has stored that tournament"};
  }
  const auto format = enum_named<Format>(format_names, in.spec().format());
  if (!parsed || !format) {
    return Problem{"a stored tournament is damaged"};
  }
  Tournament tournament{.spec = in.spec(),
                        .format = *format,
                        .state = static_cast<State>(in.state()),
                        .paused = in.paused(),
                        .steps = in.steps(),
                        .featured =
                            in.has_featured() ? std::optional{in.featured()} : std::nullopt};
  for (const Stored::Entrant& each : in.entrants()) {
    tournament.entrants.push_back({AccountId{each.account()}, each.checked_in(),
                                   static_cast<Exit>(each.exit()), each.no_shows(), each.rating(),
                                   each.given_seed()});
  }
  std::ranges::transform(in.series(), std::back_inserter(tournament.series), read_series);
  return tournament;
}

} // namespace linefall::server::tournament

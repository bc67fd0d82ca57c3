#include "tournament/entries.hpp"

#include "tournament/progress.hpp"
#include "tournament/swiss.hpp"
#include "wire/fields.hpp"
#include "wire/rules_wire.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace linefall::server::tournament {
namespace {

constexpr int usual_first_to = 2;
constexpr int longest_series = 99;
constexpr int usual_no_show_seconds = 180;
constexpr int least_no_show_seconds = 5;
constexpr int most_no_show_seconds = 3600;
constexpr Millis longest_notice = 366 * 24h;

int or_else(int value, int otherwise) {
  return value == 0 ? otherwise : value;
}

/// It is relayed, so only the fields that we know are copied.
Result<pb::TournamentSpec> with_defaults(const pb::TournamentSpec& in, Format format) {
  const auto rules = in.has_rules() ? from_wire(in.rules()) : rules_for(Mode::league);
  const auto start = from_wire(in.start());
  if (!rules || !start) {
    return !rules ? rules.problem() : start.problem();
  }
  FieldReader read;
  pb::TournamentSpec spec;
  spec.set_name(std::string{trimmed(in.name())});
  spec.set_format(std::string{format_names[index_of(format)]});
  spec.set_first_to(
      read.number("first_to", or_else(in.first_to(), usual_first_to), 1, longest_series));
  spec.set_finals_first_to(read.number(
      "finals_first_to", or_else(in.finals_first_to(), spec.first_to()), 1, longest_series));
  spec.set_rounds(read.number("rounds", in.rounds(), 0, rounds_to_meet_all(max_entrants)));
  spec.set_no_show_seconds(read.number("no_show_seconds",
                                       or_else(in.no_show_seconds(), usual_no_show_seconds),
                                       least_no_show_seconds, most_no_show_seconds));
  spec.set_starts_at(in.starts_at());
  *spec.mutable_rules() = to_wire(*rules);
  if (*start) {
    *spec.mutable_start() = to_wire(**start);
  }
  if (spec.rounds() > 0 && format != Format::swiss) {
    read.fail(problem_of(sentence("rounds_need_swiss")));
  }
  if (spec.finals_first_to() != spec.first_to() && format > Format::double_elimination) {
    read.fail(problem_of(sentence("final_needs_elimination")));
  }
  return read.finish(spec);
}

std::optional<Refusal> check_open(const Tournament& tournament) {
  if (tournament.state == State::open) {
    return std::nullopt;
  }
  return wrong_state(tournament.over() ? sentence("tournament_over")
                                       : sentence("tournament_started"));
}

bool can_check_in(const Tournament& tournament, Millis date) {
  return date >= check_in_opens(tournament).value_or(Millis{});
}

/// A start before anyone could check in takes them all.
std::vector<Entrant> starters(const Tournament& tournament, Millis date) {
  std::vector<Entrant> entrants = tournament.entrants;
  std::erase_if(entrants, [&](const Entrant& entrant) {
    return entrant.exit != Exit::none || (!entrant.checked_in && can_check_in(tournament, date));
  });
  return entrants;
}

} // namespace

Result<Tournament> create(pb::TournamentSpec spec, Millis date) {
  if (spec.starts_in_minutes() != 0) {
    spec.set_starts_at((date + spec.starts_in_minutes() * 1min).count());
  }
  if (const auto problem = check_text(trimmed(spec.name()), tournament_name_limit)) {
    return *problem;
  }
  const auto format = enum_named<Format>(format_names, case_folded(trimmed(spec.format())));
  if (!format) {
    return Problem{fmt::format("the format is {}, and must be one of {}", in_quotes(spec.format()),
                               fmt::join(format_names, ", "))};
  }
  if (const Millis starts_at{spec.starts_at()};
      starts_at != Millis{} && (starts_at <= date || starts_at > date + longest_notice)) {
    return problem_of(sentence("start_out_of_range"));
  }
  const auto whole = with_defaults(spec, *format);
  return whole ? Result<Tournament>{Tournament{.spec = *whole, .format = *format}}
               : whole.problem();
}

std::optional<Millis> check_in_opens(const Tournament& tournament) {
  const Millis starts_at{tournament.spec.starts_at()};
  return starts_at == Millis{} ? std::nullopt : std::optional{starts_at - check_in_time};
}

std::optional<Refusal> enter(Tournament& tournament, const Account& account, Millis date) {
  const auto known = tournament.find(account.id);
  if (tournament.state != State::open) {
    return known ? std::nullopt : check_open(tournament);
  }
  if (known && tournament.entrants[*known].exit != Exit::none) {
    return forbidden(sentence("disqualified"));
  }
  if (!known && tournament.count_remaining() >= max_entrants) {
    return Refusal{pb::ERROR_CODE_FULL, sentence("tournament_full", max_entrants)};
  }
  Entrant& entrant = known ? tournament.entrants[*known] : tournament.entrants.emplace_back();
  entrant.account = account.id;
  entrant.rating = account.rating.value;
  entrant.checked_in = entrant.checked_in || account.bot || can_check_in(tournament, date);
  sort_by_seed(tournament);
  return std::nullopt;
}

std::optional<Refusal> check_in(Tournament& tournament, const Account& account, Millis date) {
  if (!tournament.find(account.id)) {
    return wrong_state(sentence("not_entered"));
  }
  if (tournament.state == State::open && !account.bot && !can_check_in(tournament, date)) {
    return wrong_state(sentence("check_in_not_open", check_in_time / 1min));
  }
  return enter(tournament, account, date);
}

std::optional<Refusal> remove(Tournament& tournament, AccountId account, Exit exit) {
  const auto index = tournament.find(account);
  if (!index || tournament.over()) {
    return wrong_state(index ? sentence("tournament_over") : sentence("name_not_entered"));
  }
  Entrant& entrant = tournament.entrants[*index];
  entrant.exit = std::max(entrant.exit, exit);
  if (tournament.state == State::running) {
    advance(tournament);
  } else if (entrant.exit == Exit::disqualified) {
    sort_by_seed(tournament); // They stay in the list, so that they cannot enter again.
  } else {
    tournament.entrants.erase(tournament.entrants.begin() + *index);
  }
  return std::nullopt;
}

std::optional<Refusal> seed(Tournament& tournament, const std::vector<AccountId>& top_seeds) {
  if (auto refusal = check_open(tournament)) {
    return refusal;
  }
  for (Entrant& entrant : tournament.entrants) {
    const auto found = std::ranges::find(top_seeds, entrant.account);
    entrant.given_seed =
        found == top_seeds.end() ? 0 : static_cast<int>(found - top_seeds.begin()) + 1;
  }
  sort_by_seed(tournament);
  return std::nullopt;
}

void sort_by_seed(Tournament& tournament) {
  std::ranges::stable_sort(tournament.entrants, {}, [](const Entrant& entrant) {
    return std::tuple{entrant.exit, entrant.given_seed == 0, entrant.given_seed, -entrant.rating};
  });
}

std::optional<Refusal> fit_rounds(Tournament& tournament) {
  if (auto refusal = check_open(tournament)) {
    return refusal;
  }
  tournament.spec.set_rounds(0);
  return std::nullopt;
}

std::optional<Refusal> start(Tournament& tournament, Millis date) {
  if (auto refusal = check_open(tournament)) {
    return refusal;
  }
  std::vector<Entrant> entrants = starters(tournament, date);
  const int size = static_cast<int>(entrants.size());
  if (size < 2) {
    return wrong_state(sentence("too_few_entrants", size));
  }
  if (tournament.spec.rounds() > rounds_to_meet_all(size)) {
    return wrong_state(sentence("too_many_swiss_rounds", size, rounds_to_meet_all(size),
                                tournament.spec.rounds()));
  }
  tournament.entrants = std::move(entrants);
  switch (tournament.format) {
  case Format::single_elimination:
    tournament.series = single_elimination(size);
    break;
  case Format::double_elimination:
    tournament.series = double_elimination(size);
    break;
  case Format::round_robin:
    tournament.series = round_robin(size);
    break;
  case Format::swiss:
    tournament.spec.set_rounds(or_else(tournament.spec.rounds(), usual_swiss_rounds(size)));
    break;
  }
  advance(tournament);
  return std::nullopt;
}

void start_on_schedule(Tournament& tournament, Millis date) {
  const int size = static_cast<int>(starters(tournament, date).size());
  if (size >= 2) {
    tournament.spec.set_rounds(std::min(tournament.spec.rounds(), rounds_to_meet_all(size)));
  }
  if (start(tournament, date)) {
    tournament.spec.set_starts_at(0);
  }
}

std::optional<Refusal> set_paused(Tournament& tournament, bool paused) {
  if (tournament.state != State::running) {
    return wrong_state(sentence("tournament_not_running"));
  }
  tournament.paused = paused;
  return std::nullopt;
}

std::optional<Refusal> cancel(Tournament& tournament) {
  if (tournament.over()) {
    return wrong_state(sentence("tournament_over"));
  }
  tournament.state = State::cancelled;
  tournament.paused = false;
  tournament.featured.reset();
  return std::nullopt;
}

} // namespace linefall::server::tournament

#include "cli/tournament.hpp"

#include "cli/moderation.hpp"
#include "wire/json.hpp"
#include "wire/preset.hpp"

#include <ctime>
#include <iomanip>
#include <sstream>

#include <fmt/chrono.h>

namespace linefall::cli {
namespace {

std::optional<Problem> read_rules(const std::string& text, pb::TournamentSpec& spec) {
  if (trimmed(text).starts_with('{')) {
    return from_json(*spec.mutable_rules(), text, UnknownFields::refused, max_nesting);
  }
  const auto preset = parse_mode_or_preset(text);
  if (!preset) {
    return preset.problem();
  }
  *spec.mutable_rules() = to_wire(preset->rules);
  if (preset->start) {
    *spec.mutable_start() = to_wire(*preset->start);
  }
  return std::nullopt;
}

Result<Millis> local_date_in(const std::string& text) {
  std::tm parts{};
  std::istringstream in{text};
  in >> std::get_time(&parts, "%Y-%m-%d %H:%M");
  const int day = parts.tm_mday;
  parts.tm_isdst = -1;
  const std::time_t seconds = std::mktime(&parts);
  if (std::string rest;
      in.fail() || in >> rest || parts.tm_mday != day || text.find(':') == std::string::npos) {
    return Problem{in_quotes(text) + " is not a time such as '2027-01-08 19:30'"};
  }
  return Millis{seconds * 1s};
}

/// Prints JSON as it came. For a person, `print` gets it as a message.
template <typename Print>
Outcome print_tournaments(const Credentials& who, const std::string& route, Format format,
                          const Print& print) {
  const auto answer = call_route(who.server, {.target = route, .bearer = who.server_password});
  if (!answer) {
    return answer.problem();
  }
  if (answer->empty() && format == Format::text) {
    print_line("There are no tournaments.");
  }
  for (const auto& each : answer->is_array() ? *answer : nlohmann::ordered_json::array({*answer})) {
    pb::Tournament tournament;
    if (format == Format::json) {
      print_line(each.dump());
    } else if (auto problem =
                   from_json(tournament, each.dump(), UnknownFields::ignored, max_nesting)) {
      return problem;
    } else {
      print(tournament);
    }
  }
  return std::nullopt;
}

void print_summary(const pb::Tournament& tournament) {
  const std::string state = tournament.cancelled() ? "cancelled"
                            : tournament.paused()  ? "paused"
                                                   : tournament.state();
  print_line(
      printable(fmt::format("{}  {}  ({}, {}, first to {})  {}, {} entered{}", tournament.id(),
                            tournament.name(), tournament.format(), tournament.mode(),
                            tournament.first_to(), state, tournament.entrant_count(),
                            tournament.has_winner() ? ", won by " + tournament.winner() : "")));
}

std::string remarks_on(const pb::Tournament& tournament, const pb::TournamentEntrant& entrant) {
  if (tournament.state() == "open") {
    return entrant.checked_in() ? "" : "not checked in";
  }
  const std::string swiss =
      fmt::format("Buchholz {}{}  ", entrant.buchholz(), entrant.had_bye() ? ", had a bye" : "");
  return (tournament.format() == "swiss" ? swiss : "") + printable(entrant.left());
}

void print_whole(const pb::Tournament& tournament) {
  constexpr int name_width = player_name_limit.longest;
  constexpr auto entrant_line = "{:>5}  {:>4}  {}  {:>3}  {:>4}  {}";
  print_summary(tournament);
  if (tournament.state() == "open" && tournament.has_starts_at()) {
    print_line(fmt::format("It starts at {:%Y-%m-%d %H:%M}.",
                           fmt::localtime(std::time_t{Millis{tournament.starts_at()} / 1s})));
  }
  if (!tournament.entrants().empty()) {
    print_line("\n" + fmt::format(entrant_line, "PLACE", "SEED", fitted("NAME", name_width), "WON",
                                  "LOST", ""));
  }
  for (const pb::TournamentEntrant& each : tournament.entrants()) {
    print_line(fmt::format(entrant_line, each.has_place() ? std::to_string(each.place()) : "",
                           each.seed(), fitted(each.name(), name_width), each.wins(), each.losses(),
                           remarks_on(tournament, each)));
  }
  if (!tournament.series().empty()) {
    print_line("\nSERIES");
  }
  for (const pb::TournamentSeries& each : tournament.series()) {
    if (each.players_size() == 2 && each.wins_size() == 2) {
      print_line(printable(fmt::format("{:>6}  {}: {} {}–{} {}  ({})", each.number(), each.title(),
                                       each.players(0), each.wins(0), each.wins(1), each.players(1),
                                       each.has_room()     ? "playing in " + each.room()
                                       : each.has_winner() ? each.state() + ", to " + each.winner()
                                                           : each.state())));
    }
  }
}

Outcome ask_and_print(const Credentials& who, const pb::ClubRequest& request, Format format) {
  const auto answer = ask_server(who, request);
  if (!answer) {
    return answer.problem();
  }
  print_answer(*answer, format);
  if (request.has_create_tournament() && format == Format::text) {
    print_line(fmt::format("Its page, with the invitation, is {}/tournament/{}",
                           page_origin(who.server), answer->tournament_id()));
  }
  return std::nullopt;
}

} // namespace

Outcome create_tournament(const Credentials& who, const NewTournament& wanted, Format format) {
  pb::ClubRequest request;
  pb::TournamentSpec& spec = *request.mutable_create_tournament();
  if (auto problem = check_text(trimmed(wanted.name), tournament_name_limit)) {
    return problem;
  }
  if (const auto problem = wanted.rules.empty() ? std::nullopt : read_rules(wanted.rules, spec)) {
    return Problem{"--rules: " + problem->why};
  }
  const auto start = wanted.start.empty() ? Result<Millis>{0ms} : local_date_in(wanted.start);
  if (!start) {
    return Problem{"--at: " + start.why()};
  }
  spec.set_name(wanted.name);
  spec.set_format(wanted.format);
  spec.set_first_to(wanted.first_to);
  spec.set_finals_first_to(wanted.finals_first_to);
  spec.set_rounds(wanted.rounds);
  spec.set_no_show_seconds(wanted.no_show_seconds);
  spec.set_starts_at(start->count());
  return ask_and_print(who, request, format);
}

Outcome command_tournament(const Credentials& who, const pb::TournamentCommand& command,
                           Format format) {
  pb::ClubRequest request;
  *request.mutable_tournament() = command;
  return ask_and_print(who, request, format);
}

Outcome show_tournament(const Credentials& who, std::int64_t id, Format format) {
  return print_tournaments(who, fmt::format("api/tournaments/{}", id), format, print_whole);
}

Outcome list_tournaments(const Credentials& who, Format format) {
  return print_tournaments(who, "api/tournaments", format, print_summary);
}

} // namespace linefall::cli

// Tournaments, with their entrants, series and brackets.
#include "store/accounts.hpp"
#include "store/history.hpp"
#include "store/tournaments.hpp"
#include "tournament/entries.hpp"
#include "tournament/standings.hpp"
#include "wire/rules_text.hpp"
#include "wire/rules_wire.hpp"

#include <nlohmann/json.hpp>

#include <numeric>

namespace linefall::server::history {
namespace {

using Json = nlohmann::ordered_json;
using tournament::SeriesState;
using tournament::State;
using tournament::Tournament;
using tournaments::Names;
using tournaments::Stored;

template <typename Value> Json or_null(bool present, const Value& value) {
  return present ? Json(value) : Json{};
}

/// Null unless the tournament has finished with one entrant in first place.
Json winner_json(Database& database, const Stored& stored) {
  const auto first = database.find("SELECT name FROM tournament_entrants JOIN players ON id = "
                                   "player WHERE tournament = $1 AND place = 1",
                                   {stored.id});
  // The rows cannot tell whether the place is shared, because a deleted account has none.
  const bool alone = first && (stored.value.is_elimination() ||
                               std::ranges::count(places_of(stored.value), 1) == 1);
  return alone ? Json(first->text("name")) : Json{};
}

Json summary_json(Database& database, const Stored& stored) {
  constexpr std::array states{"open", "running", "finished", "finished"};
  const Tournament& value = stored.value;
  const pb::TournamentSpec& spec = value.spec;
  const Rules rules = *from_wire(spec.rules());
  const auto organiser =
      stored.organiser ? accounts::with_id(database, *stored.organiser) : std::nullopt;
  const auto opens = check_in_opens(value);
  return {{"id", stored.id},
          {"revision", stored.revision},
          {"name", spec.name()},
          {"format", spec.format()},
          {"state", states.at(index_of(value.state))},
          {"paused", value.paused},
          {"cancelled", value.state == State::cancelled},
          {"organiser", organiser ? Json(organiser->name) : Json{}},
          {"date", stored.created.count()},
          {"startsAt", or_null(opens.has_value(), spec.starts_at())},
          {"checkInAt", or_null(opens.has_value(), opens.value_or(Millis{}).count())},
          {"mode", name_of(rules.mode)},
          {"race", !has_attacks(rules)},
          {"changes", differences_from_mode(rules, *from_wire(spec.start()))},
          {"firstTo", spec.first_to()},
          {"finalsFirstTo", spec.finals_first_to()},
          {"rounds", spec.rounds()},
          {"noShowSeconds", spec.no_show_seconds()},
          {"entrantCount", value.entrant_count()},
          {"winner", winner_json(database, stored)},
          {"featured", or_null(value.featured.has_value(),
                               tournament::room_name(stored.id, value.featured.value_or(0)))}};
}

Json entrants_json(const Tournament& value, const Names& names) {
  constexpr std::array exits{"", "withdrew", "no-show", "disqualified", "deleted"};
  const std::vector<tournament::Standing> standings = standings_of(value);
  const std::vector<int> places = places_of(value);
  std::vector<int> order(places.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int index) { return places[index]; });
  Json list = Json::array();
  for (const int index : order) {
    const tournament::Entrant& entrant = value.entrants[index];
    if (value.state == State::open && entrant.exit != tournament::Exit::none) {
      continue;
    }
    list.push_back({{"name", names.of(entrant).name},
                    {"bot", names.of(entrant).bot},
                    {"seed", index + 1},
                    {"place", or_null(places[index] > 0, places[index])},
                    {"checkedIn", entrant.checked_in},
                    {"left", exits.at(index_of(entrant.exit))},
                    {"wins", standings[index].wins},
                    {"losses", standings[index].losses},
                    {"buchholz", standings[index].buchholz},
                    {"hadBye", standings[index].had_bye}});
  }
  return list;
}

Json cup_series_json(const Stored& stored, const Names& names, int index) {
  constexpr std::array stages{"winners", "losers", "final", "group"};
  constexpr std::array states{"waiting", "playing",  "played", "awarded",
                              "no-show", "walkover", "bye"};
  const Tournament& value = stored.value;
  const tournament::Series& series = value.series[index];
  const bool live = series.state == SeriesState::playing && !value.over();
  Json players = Json::array();
  Json seeds = Json::array();
  Json wins = Json::array();
  for (const tournament::Side& side : series.sides) {
    players.push_back(side.entrant < 0 ? "" : names.of(value.entrants[side.entrant]).name);
    seeds.push_back(std::max(side.entrant + 1, 0));
    wins.push_back(side.wins);
  }
  const bool has_winner = series.winner && series.sides.at(*series.winner).entrant >= 0;
  return {{"number", index + 1},
          {"stage", stages.at(index_of(series.stage))},
          {"round", series.round},
          {"title", value.title_of(series)},
          {"players", players},
          {"seeds", seeds},
          {"wins", wins},
          {"winner", has_winner ? players[*series.winner] : Json{}},
          {"firstTo", value.first_to(series)},
          {"state", series.over() || live ? states.at(index_of(series.state)) : "waiting"},
          {"matchIds", series.matches},
          {"room", or_null(live, tournament::room_name(stored.id, index))}};
}

/// The indexes of the last `most` series that have begun. Those being played are always among them.
std::vector<int> order_of_play(const Tournament& value, std::size_t most) {
  std::vector<int> begun;
  for (int index = 0; index < std::ssize(value.series); ++index) {
    if (value.series[index].order > 0) {
      begun.push_back(index);
    }
  }
  std::ranges::sort(begun, {}, [&](int index) { return value.series[index].order; });
  const auto dropped = begun.end() - static_cast<std::ptrdiff_t>(std::min(most, begun.size()));
  begun.erase(
      std::remove_if(begun.begin(), dropped, [&](int index) { return value.series[index].over(); }),
      dropped);
  return begun;
}

} // namespace

Answer tournament_list(Database& database, int offset, int limit) {
  Json list = Json::array();
  for (const ResultRow& row : database.run(R"sql(
    SELECT id FROM tournaments WHERE state <> $1
    ORDER BY (state = $2), id DESC LIMIT $3 OFFSET $4)sql",
                                           {State::cancelled, State::finished, limit, offset})) {
    try {
      list.push_back(summary_json(database, tournaments::load(database, row.whole("id")).value()));
    } catch (const RejectedData&) { // NOLINT(bugprone-empty-catch)
      // It is damaged, or a newer node has stored it. The others are still listed.
    }
  }
  return list.dump();
}

Answer one_tournament(Database& database, const TournamentView& view) {
  if (database.find("SELECT 1 FROM tournaments WHERE id = $1 AND revision = $2",
                    {view.id, view.known_revision})) {
    return Json{{"id", view.id}, {"revision", view.known_revision}}.dump();
  }
  const auto stored = tournaments::load(database, view.id);
  if (!stored) {
    return std::nullopt;
  }
  const Tournament& value = stored->value;
  const Names names{database, view.id};
  Json series = Json::array();
  for (const int index : order_of_play(value, view.most_series)) {
    series.push_back(cup_series_json(*stored, names, index));
  }
  Json bracket = Json::array();
  for (int index = 0; value.is_elimination() && index < std::ssize(value.series); ++index) {
    bracket.push_back(cup_series_json(*stored, names, index));
  }
  Json json = summary_json(database, *stored);
  json["entrants"] = entrants_json(value, names);
  json["series"] = std::move(series);
  json["bracket"] = std::move(bracket);
  return json.dump();
}

} // namespace linefall::server::history

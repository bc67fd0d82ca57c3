// How a page watches a room. server/web/page/room/state.js has the shapes of what it is told.
#include "browser/json_text.hpp"
#include "browser/options.hpp"
#include "browser/page.hpp"
#include "browser/platform.hpp"
#include "game/play/round_text.hpp"
#include "game/play/series_card.hpp"
#include "game/watch/watch_screen.hpp"
#include "wire/rules_text.hpp"

namespace linefall::browser {
namespace {

std::shared_ptr<game::RoomWatcher> watcher;

Json member_of(const pb::Member& member) {
  return Json::object({{"playerId", member.player_id()},
                       {"name", member.name()},
                       {"role", pb::Role_Name(member.role())},
                       {"team", member.team()},
                       {"wins", member.wins()},
                       {"rating", member.has_rating() ? Json{member.rating()} : Json{}},
                       {"provisional", member.provisional()},
                       {"queuePlace", member.queue_place()},
                       {"ready", member.ready()},
                       {"away", member.away()},
                       {"bot", member.bot()},
                       {"autoMode", member.auto_mode()},
                       {"claimed", member.claimed()}});
}

std::vector<std::string> changes_in(const pb::RoomSettings& settings) {
  const auto rules = from_wire(settings.rules());
  const auto start = from_wire(settings.start());
  auto changes =
      rules && start ? differences_from_mode(*rules, *start) : std::vector<std::string>{};
  std::ranges::transform(changes, changes.begin(), translated_difference);
  return changes;
}

Json series_of(const client::Session& session) {
  const auto& entrants = session.round()->entrants();
  const auto card = entrants.empty() || !session.room()
                        ? std::nullopt
                        : game::series_card_of(session, entrants.front().id);
  if (!card || !card->scored) {
    return {};
  }
  const auto side_of = [](const game::SeriesCard::Side& side) {
    return Json::object({{"name", side.name}, {"rating", side.rating}, {"wins", side.wins}});
  };
  return Json::object({{"caption", card->caption},
                       {"decisive", card->decisive},
                       {"sides", Json::list(card->sides, side_of)}});
}

Json room_of(const pb::RoomState& room) {
  const pb::RoomSettings& settings = room.settings();
  return Json::object(
      {{"name", room.name()},
       {"phase", pb::RoomPhase_Name(room.phase())},
       {"mode", settings.rules().mode()},
       {"race", settings.race()},
       {"seats", settings.seats()},
       {"changes",
        Json::list(changes_in(settings), [](const std::string& text) { return Json{text}; })},
       {"winBy", settings.win_by()},
       {"winnerStays", settings.winner_stays()},
       {"rankedSet", room.ranked_set()},
       {"teams", settings.teams()},
       {"firstTo", settings.first_to()},
       {"spectatorDelay", settings.spectator_delay()},
       {"spectators", room.spectators()},
       {"quickMatch", room.quick_match()},
       {"onHold", room.on_hold()},
       {"tournament", room.has_tournament()
                          ? Json::object({{"id", room.tournament().id()},
                                          {"name", room.tournament().name()},
                                          {"title", room.tournament().title()},
                                          {"players", Json::list(room.tournament().players(),
                                                                 [](const std::string& name) {
                                                                   return Json{name};
                                                                 })}})
                          : Json{}},
       {"members", Json::list(room.members(), member_of)}});
}

Json standing_of(const pb::Standing& standing) {
  return Json::object({{"name", standing.name()},
                       {"team", standing.team()},
                       {"place", standing.place()},
                       {"won", standing.won()},
                       {"wins", standing.wins()},
                       {"ending", pb::Ending_Name(standing.ending())},
                       {"time", standing.time()},
                       {"sent", standing.sent()},
                       {"score", standing.stats().score()},
                       {"lines", standing.stats().lines()}});
}

Json result_of(const pb::RoundEnded& result) {
  return Json::object({{"round", result.round()},
                       {"aborted", result.aborted()},
                       {"seriesOver", result.series_over()},
                       {"standings", Json::list(result.standings(), standing_of)}});
}

Json round_of(const client::Session& session, const game::RoundDisplay& display, Millis now) {
  const client::Round& round = *session.round();
  Millis time{};
  const Json boards = Json::list(round.entrants(), [&](const client::Entrant& entrant) {
    const BoardView& view = entrant.board.view();
    time = std::max(time, view.time);
    return Json::object({{"id", to_wire(entrant.id)},
                         {"name", entrant.name},
                         {"out", view.phase == Phase::gameover}});
  });
  const Millis countdown =
      time == 0ms && !round.result() ? std::max(display.countdown(now), 0ms) : 0ms;
  return Json::object({{"number", round.number()},
                       {"mode", name_of(round.rules().mode)},
                       {"objective", name_of(round.rules().objective)},
                       {"goal", game::goal_of(round.rules())},
                       {"series", series_of(session)},
                       {"countdown", std::chrono::ceil<std::chrono::seconds>(countdown).count()},
                       {"seconds", time / 1s},
                       {"boards", boards},
                       {"result", round.result() ? result_of(*round.result()) : Json{}}});
}

Json message_of(const client::Notice& notice) {
  if (const auto* error = std::get_if<pb::Error>(&notice)) {
    return Json::object({{"refused", error->request()}, {"text", error->message()}});
  }
  const auto& line = std::get<pb::Chat>(notice);
  const bool own =
      watcher->session() != nullptr && line.player_id() == to_wire(watcher->session()->id());
  return Json::object({{"speaker", line.player_id() != 0 ? Json{line.name()} : Json{}},
                       {"own", own},
                       {"text", line.text()}});
}

} // namespace

LINEFALL_EXPORT("startWatching") bool start_watching(double now) {
  auto launch = basic_launch();
  if (!launch) {
    give_text(launch.why());
    return false;
  }
  watcher = std::make_shared<game::RoomWatcher>(
      game::WatchOptions{.server = *launch->home,
                         .room = option("room"),
                         .password = option("password"),
                         .server_password = option("serverPassword"),
                         .name = option("name"),
                         .guest_token = option("guestToken"),
                         .follow = option("follow")});
  const game::Ground ground = option("bare").empty() ? game::Ground::page : game::Ground::video;
  Platform::start(std::move(*launch), time_of(now), game::watch_screen(watcher, ground));
  return true;
}

LINEFALL_EXPORT("watchState") void watch_state() {
  // In the order of WatchState.
  constexpr std::array states{"connecting", "watching",          "reconnecting",       "missing",
                              "stopped",    "needsRoomPassword", "needsServerPassword"};
  const client::Session* session = watcher->session();
  const game::RoundDisplay* display = watcher->display();
  const bool has_round = display != nullptr && session->round() != nullptr;
  const Millis now = Platform::running().app().context().now;
  give_text(Json::object({{"state", states.at(index_of(watcher->state()))},
                          {"why", watcher->why()},
                          {"name", session != nullptr ? session->account().name() : ""},
                          {"guestToken", watcher->options().guest_token},
                          {"room", session != nullptr && session->room() ? room_of(*session->room())
                                                                         : Json{}},
                          {"round", has_round ? round_of(*session, *display, now) : Json{}},
                          {"featured", has_round ? to_wire(watcher->featured()) : 0},
                          {"messages", Json::list(watcher->take_messages(), message_of)}})
                .text());
}

LINEFALL_EXPORT("chooseBoard") void choose_board(std::uint32_t player) {
  watcher->choose(PlayerId{player});
}

LINEFALL_EXPORT("followNext") void follow_next(int direction) {
  watcher->follow_next(direction);
}

/// Takes the room's password, and then the server's.
LINEFALL_EXPORT("watchAgain") void watch_again() {
  std::string password = take_text();
  watcher->retry(std::move(password), take_text());
}

LINEFALL_EXPORT("say") void say() {
  watcher->say(take_text());
}

LINEFALL_EXPORT("rename") void rename_viewer() {
  watcher->rename(take_text());
}

} // namespace linefall::browser

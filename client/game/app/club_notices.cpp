#include "game/app/club_notices.hpp"

#include "game/screens/navigation.hpp"
#include "game/screens/screens.hpp"
#include "game/state/server_words.hpp"

namespace linefall::game {
namespace {

constexpr Millis time_to_read_a_result = 7s;

bool is_free_to_go(const Context& context) {
  const ServerConnection& connection = *context.connection;
  const bool with_others = !connection.in_solo_room();
  if (connection.rating_at_stake() ||
      (with_others && connection.round_running() && connection.display->playing())) {
    return false;
  }
  const auto ended_at = connection.display ? connection.display->ended_at() : std::nullopt;
  return !with_others || !connection.seated() || !ended_at ||
         context.now - *ended_at >= time_to_read_a_result;
}

} // namespace

void note_club_answer(Context& context, const pb::ClubAnswer& answer) {
  ServerConnection& connection = *context.connection;
  if (const auto lookup = connection.lookups.find(answer.id());
      lookup != connection.lookups.end()) {
    lookup->second = answer;
  } else if (!answer.replay().empty()) {
    if (!context.screens.top().live()) {
      watch_replay_file(context, answer.replay());
    }
  } else if (!answer.done().empty()) {
    ++connection.club_changes;
    connection.last_command = answer;
    if (!answer.unconfirmed()) {
      context.tell(printable(answer.done()));
    }
  }
}

void note_club_refusal(Context& context, const pb::Error& error) {
  auto& lookups = context.connection->lookups;
  if (const auto lookup = lookups.find(error.request_id()); lookup != lookups.end()) {
    lookup->second = Problem{error.message()};
  } else {
    context.refuse(error.message());
  }
}

void enter_series_room(Context& context) {
  ServerConnection& connection = *context.connection;
  const pb::TournamentRoom& series = *connection.series_room();
  const auto is_tournament = [](const ScreenPointer& screen) {
    return screen->name() == tournament_screen_name;
  };
  if (connection.tournament_shown != series.id() ||
      std::ranges::none_of(context.screens.stack(), is_tournament)) {
    context.screens.push(tournament_screen(series.id()));
    connection.tournament_shown = series.id();
  }
  if (!connection.seated() || series.players_size() != 2) {
    return;
  }
  // Whatever the player had opened while they waited.
  while (!is_tournament(context.screens.stack().back())) {
    context.screens.pop();
  }
  const bool first = series.players(0) == connection.session().account().name();
  context.tell(printable(meeting_text(series.title(), series.players(first ? 1 : 0))));
  context.cues.push_back({Sound::level});
}

void follow_tournaments(Context& context) {
  ServerConnection& connection = *context.connection;
  if (connection.session().tournaments().empty() || !is_free_to_go(context)) {
    return;
  }
  if (const auto join = connection.follower.step(connection.session(), context.now)) {
    connection.ask([&](pb::ClientMessage& message) { *message.mutable_join() = *join; });
  }
}

} // namespace linefall::game

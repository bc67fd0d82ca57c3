#include "game/app/notices.hpp"

#include "engine/overloaded.hpp"
#include "game/app/club_notices.hpp"
#include "game/render/wording.hpp"
#include "game/screens/rating_text.hpp"
#include "game/screens/screens.hpp"
#include "game/state/sparring.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

constexpr std::size_t kept_chat_lines = 100;
constexpr std::size_t kept_rounds = 200;

void enter_room(Context& context, client::EnteredRoom entry) {
  ServerConnection& connection = *context.connection;
  context.screens.leave(Scope::room);
  // On our own server there is nothing to go back to, so leaving the room ends the visit.
  if (connection.on_own_server() || connection.pending.ranked_solo) {
    context.screens.leave(Scope::server);
  }
  connection.joining = false;
  connection.in_room = true;
  connection.entered_series_room = connection.series_room() != nullptr;
  connection.queueing = false;
  if (!entry.again) {
    connection.chat.clear();
    connection.series_rounds.clear();
  }
  connection.wants_set = connection.wants_set || connection.session().room()->ranked_set();
  connection.display.reset();
  if (connection.in_solo_room() && connection.seated() && !entry.again) {
    context.screens.push(waiting_screen(Scope::round));
    if (connection.session().room()->phase() == pb::ROOM_PHASE_WAITING) {
      connection.set_ready(true);
    }
    return;
  }
  if (connection.entered_series_room) {
    enter_series_room(context);
  }
  if (const std::string& message = connection.session().welcome().message_of_the_day();
      !message.empty() && !entry.again) {
    pb::Chat& line = connection.chat.emplace_back();
    line.set_text(printable(message));
    line.set_from_server(true);
  }
  context.screens.push(room_screen());
  if (connection.targeting != pb::TARGETING_RANDOM) {
    connection.set_targeting(connection.targeting);
  }
  if (const auto bot = std::exchange(connection.pending.bot, std::nullopt);
      bot && connection.is_host()) {
    connection.add_bot(ai::name_of(*bot), bot->pieces_per_second);
  }
  if ((context.launch.auto_mode || connection.sparring_bot) && connection.seated()) {
    connection.set_ready(true);
  }
}

void start_round(Context& context) {
  ServerConnection& connection = *context.connection;
  const client::Round* round = connection.session().round();
  if (round == nullptr || connection.display) {
    return;
  }
  connection.display.emplace(connection.session());
  if (const Rules& rules = round->rules(); is_sprint(rules) && round->own_game() != nullptr) {
    const Records& records = context.profile.records();
    const auto best = records.find(rules.mode);
    const bool comparable =
        best != records.end() && rules.line_goal == rules_for(rules.mode).line_goal;
    connection.display->sprint.emplace(rules, comparable ? best->second.course : Course{});
  }
  // The same screen goes on through a restart, so that held keys stay held.
  const Screen& top = context.screens.top();
  if (top.scope() != Scope::round || !top.live()) {
    context.screens.leave(Scope::round);
    context.screens.push(play_screen());
  }
}

void end_round(Context& context, const pb::RoundEnded& result) {
  ServerConnection& connection = *context.connection;
  std::deque<PlayedRound>& rounds = connection.series_rounds;
  std::erase_if(rounds,
                [&](const PlayedRound& round) { return round.result.series() != result.series(); });
  if (!result.aborted() && !connection.in_solo_room()) {
    rounds.push_back({result});
  }
  if (rounds.size() > kept_rounds) {
    rounds.pop_front();
  }
  if (connection.display && connection.display->number() == result.round()) {
    connection.display->finish(result, context.profile, context.now, context.cues);
  }
  follow_level(context, result);
}

void hear_chat(Context& context, const pb::Chat& line) {
  ServerConnection& connection = *context.connection;
  connection.chat.push_back(line);
  if (connection.chat.size() > kept_chat_lines) {
    connection.chat.pop_front();
  }
  if (line.player_id() == to_wire(connection.session().id())) {
    connection.last_said.clear();
    return;
  }
  const bool spoken = line.player_id() != 0;
  if (spoken || line.from_server()) {
    context.cues.push_back({Sound::chat});
  }
  const bool concentrating = connection.display && connection.display->playing();
  if (line.from_server()) {
    context.toasts.announce(printable(line.text()), context.now);
  } else if (context.screens.top().scope() == Scope::round && !concentrating &&
             !context.screens.top().shows_chat()) {
    context.tell(printable(spoken ? line.name() + ": " + line.text() : line.text()));
  }
}

void show_queue_again(Context& context) {
  if (context.connection->session().queued() &&
      !std::exchange(context.connection->queueing, true)) {
    context.tell(tr("That match fell through, so you are back in the queue"));
    context.screens.push(queue_screen(context.now));
  }
}

/// After a reload of the page, the player is still in the queue.
void show_queue(Context& context) {
  if (context.connection->session().queued() && context.launch.in_browser() &&
      !std::exchange(context.connection->queueing, true)) {
    context.screens.push(queue_screen(context.now));
  }
}

void stop_queueing(Context& context) {
  if (std::exchange(context.connection->queueing, false)) {
    context.screens.leave(Scope::room);
  }
}

void leave_room(Context& context, const pb::Left& left) {
  if (!left.reason().empty()) {
    context.connection->entered_series_room ? context.tell(capitalised(printable(left.reason())))
                                            : context.refuse(left.reason());
    stop_queueing(context);
  }
}

void hear_refusal(Context& context, const pb::Error& error) {
  if (error.request() == "club") {
    return note_club_refusal(context, error);
  }
  // Another node may not have heard of the series yet, and it is asked again.
  if (error.code() == pb::ERROR_CODE_NO_SUCH_ROOM &&
      client::SeriesFollower::waiting_series(context.connection->session()) != nullptr) {
    return;
  }
  context.refuse(error.message());
  context.connection->wants_password = error.code() == pb::ERROR_CODE_WRONG_PASSWORD;
  if (error.request() == "join") {
    // The address goes on naming a room that only wants its password.
    context.connection->joining = context.connection->wants_password;
  } else if (error.request() == "quick_match") {
    stop_queueing(context);
  } else if (error.request() == "say") {
    context.connection->refused_chat = std::exchange(context.connection->last_said, {});
  } else if (error.request() == "delete_account") {
    context.connection->deleting.clear();
  }
}

/// Null unless that round is the one on display, and is over.
RoundDisplay* ended_display(ServerConnection& connection, std::uint32_t round) {
  return connection.display && connection.display->number() == round &&
                 connection.display->ended_at()
             ? &*connection.display
             : nullptr;
}

/// Keeps the keyring in step with the names that the player claims, renames and deletes.
void note_account(Context& context, const pb::Account& account) {
  ServerConnection& connection = *context.connection;
  const std::string& secret = connection.session().secret();
  if (!account.claimed()) {
    // Only a deletion that was asked for here costs the secret.
    if (const std::string deleted = std::exchange(connection.deleting, {}); !deleted.empty()) {
      const auto problem = context.keyring.forget(deleted);
      problem ? context.refuse(problem->why)
              : context.tell(tr("Your name and its data are deleted"));
    }
    return;
  }
  if (secret.empty()) {
    return;
  }
  const auto problem = context.keyring.keep({secret, account.name()});
  connection.secret_kept = !problem;
  if (problem) {
    context.refuse(problem->why);
  }
  // The server cannot tell a new secret again, so the player must see one that could not be kept.
  if (problem && !account.secret().empty() && context.screens.top().name() != account_screen_name) {
    context.screens.push(account_screen());
  }
}

void note_saved(Context& context, const pb::Saved& saved) {
  if (RoundDisplay* display = ended_display(*context.connection, saved.round())) {
    display->saved = saved;
  } else if (saved.has_rating()) {
    context.tell(rating_text(saved));
  }
}

void keep_replay(Context& context, const pb::ReplayFile& replay) {
  if (const auto problem = context.replay_folder.keep(replay.file())) {
    context.refuse(problem->why);
  }
  if (RoundDisplay* display = ended_display(*context.connection, replay.round())) {
    display->replay_file = replay.file();
  }
  if (auto& rounds = context.connection->series_rounds;
      !rounds.empty() && rounds.back().result.round() == replay.round()) {
    rounds.back().replay_file = replay.file();
  }
}

} // namespace

void act_on(Context& context, const client::Notice& notice) {
  ServerConnection& connection = *context.connection;
  std::visit(Overloaded{
                 [&](client::EnteredRoom entry) {
                   if (connection.session().room()) {
                     enter_room(context, entry);
                   }
                 },
                 [&](client::QueuedAgain) { show_queue_again(context); },
                 [&](const pb::Queued&) { show_queue(context); },
                 [&](const pb::Left& left) { leave_room(context, left); },
                 [&](const pb::RoomList& list) { connection.rooms = list; },
                 [&](const pb::Error& error) { hear_refusal(context, error); },
                 [&](const pb::Chat& line) { hear_chat(context, line); },
                 [&](const pb::Account& account) { note_account(context, account); },
                 [&](const pb::Saved& saved) { note_saved(context, saved); },
                 [&](const pb::ClubAnswer& answer) { note_club_answer(context, answer); },
                 [&](const pb::TournamentStatus&) { ++connection.club_changes; },
                 [&](const pb::ReplayFile& replay) { keep_replay(context, replay); },
                 [](const auto&) {},
             },
             notice);
  if (!connection.in_room) {
    return;
  }
  std::visit(Overloaded{
                 [&](const client::RoundStarted&) { start_round(context); },
                 [&](const pb::RoundEnded& result) { end_round(context, result); },
                 [&](const client::BoardEvent& board) {
                   if (board.player == connection.session().id()) {
                     context.screens.top().notice(board.event);
                   }
                 },
                 [](const auto&) {},
             },
             notice);
  if (connection.display) {
    connection.display->notice(notice, context.now, context.cues);
  }
}

} // namespace linefall::game

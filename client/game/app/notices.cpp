#include "game/app/notices.hpp"

#include "engine/overloaded.hpp"
#include "game/app/identity.hpp"
#include "game/screens/receipt.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {
namespace {

constexpr std::size_t kept_chat_lines = 100;

void enter_room(Context& context, client::EnteredRoom entry) {
  Visit& visit = *context.visit;
  context.screens.leave(Scope::room);
  // On our own server there is nothing to go back to, so leaving the room ends the visit.
  if (visit.on_own_server()) {
    context.screens.leave(Scope::server);
  }
  visit.in_room = true;
  visit.queueing = false;
  if (!entry.again) {
    visit.chat.clear();
  }
  visit.show.reset();
  if (visit.in_solo_room() && visit.seated() && !entry.again) {
    context.screens.push(waiting_screen(Scope::round));
    visit.set_ready(true);
    return;
  }
  context.screens.push(room_screen());
  if (visit.targeting != pb::TARGETING_RANDOM) {
    visit.set_targeting(visit.targeting);
  }
  if (std::exchange(visit.errand.wants_bot, false) && visit.is_host()) {
    constexpr ai::Player gentle = ai::Player::easy;
    visit.add_bot(ai::player_names[index_of(gentle)], ai::usual_pace(gentle));
  }
  if (context.launch.auto_mode && visit.seated()) {
    visit.set_ready(true);
  }
}

void start_round(Context& context) {
  Visit& visit = *context.visit;
  const client::Round* round = visit.session().round();
  if (round == nullptr || visit.show) {
    return;
  }
  visit.show.emplace(visit.session());
  // The same screen goes on through a restart, so that held keys stay held.
  const Screen& top = context.screens.top();
  if (top.scope() != Scope::round || !top.live()) {
    context.screens.leave(Scope::round);
    context.screens.push(play_screen());
  }
}

void end_round(Context& context, const pb::RoundEnded& result) {
  Visit& visit = *context.visit;
  if (visit.show && visit.show->number() == result.round()) {
    visit.show->finish(result, context.profile, context.now, context.cues);
  }
}

void hear_chat(Context& context, const pb::Chat& line) {
  Visit& visit = *context.visit;
  visit.chat.push_back(line);
  if (visit.chat.size() > kept_chat_lines) {
    visit.chat.pop_front();
  }
  if (line.player_id() == to_wire(visit.session().id())) {
    return;
  }
  const bool spoken = line.player_id() != 0;
  if (spoken || line.from_server()) {
    context.cues.push_back({Sound::chat});
  }
  const bool concentrating = visit.show && visit.show->playing();
  if (line.from_server()) {
    context.toasts.announce(printable(line.text()), context.now);
  } else if (context.screens.top().scope() == Scope::round && !concentrating) {
    context.tell(printable(spoken ? line.name() + ": " + line.text() : line.text()));
  }
}

void queue_again(Context& context) {
  if (context.visit->session().queued() && !std::exchange(context.visit->queueing, true)) {
    context.tell("That match fell through, so you are back in the queue");
    context.screens.push(queue_screen(context.now));
  }
}

void stop_queueing(Context& context) {
  if (std::exchange(context.visit->queueing, false)) {
    context.screens.leave(Scope::room);
  }
}

void leave_room(Context& context, const pb::Left& left) {
  if (!left.reason().empty()) {
    context.refuse(left.reason());
    stop_queueing(context);
  }
}

void hear_refusal(Context& context, const pb::Error& error) {
  context.refuse(error.message());
  context.visit->wants_password = error.code() == pb::ERROR_CODE_WRONG_PASSWORD;
  if (error.request() == "quick_match") {
    stop_queueing(context);
  } else if (error.request() == "delete_account") {
    context.visit->deleting.clear();
  }
}

/// Null unless that round is the one on show, and is over.
RoundShow* ended_show(Visit& visit, std::uint32_t round) {
  return visit.show && visit.show->number() == round && visit.show->ended_at() ? &*visit.show
                                                                               : nullptr;
}

void note_saved(Context& context, const pb::Saved& saved) {
  if (RoundShow* show = ended_show(*context.visit, saved.round())) {
    show->saved = saved;
  } else if (saved.has_rating()) {
    context.tell(rating_news(saved));
  }
}

void keep_replay(Context& context, const pb::ReplayFile& replay) {
  if (const auto problem = context.shelf.keep(replay.file())) {
    context.refuse(problem->why);
  }
  if (RoundShow* show = ended_show(*context.visit, replay.round())) {
    show->replay_file = replay.file();
  }
}

} // namespace

void act_on(Context& context, const client::Notice& notice) {
  Visit& visit = *context.visit;
  std::visit(Overloaded{
                 [&](client::EnteredRoom entry) {
                   if (visit.session().room()) {
                     enter_room(context, entry);
                   }
                 },
                 [&](client::QueuedAgain) { queue_again(context); },
                 [&](const pb::Left& left) { leave_room(context, left); },
                 [&](const pb::RoomList& list) { visit.rooms = list; },
                 [&](const pb::Error& error) { hear_refusal(context, error); },
                 [&](const pb::Chat& line) { hear_chat(context, line); },
                 [&](const pb::Account& account) { note_account(context, account); },
                 [&](const pb::Saved& saved) { note_saved(context, saved); },
                 [&](const pb::ReplayFile& replay) { keep_replay(context, replay); },
                 [](const auto&) {},
             },
             notice);
  if (!visit.in_room) {
    return;
  }
  std::visit(Overloaded{
                 [&](const client::RoundStarted&) { start_round(context); },
                 [&](const pb::RoundEnded& result) { end_round(context, result); },
                 [&](const client::BoardEvent& board) {
                   if (board.player == visit.session().id()) {
                     context.screens.top().notice(board.event);
                   }
                 },
                 [](const auto&) {},
             },
             notice);
  if (visit.show) {
    visit.show->notice(notice, context.now, context.cues);
  }
}

} // namespace linefall::game

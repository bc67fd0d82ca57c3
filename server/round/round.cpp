#include "round/round.hpp"

#include "engine/overloaded.hpp"
#include "round/predicting_seat.hpp"
#include "round/thin_seat.hpp"
#include "wire/fields.hpp"
#include "wire/rules_wire.hpp"

namespace linefall::server {
namespace {

template <typename Pick> auto each_entrant(const RoundPlan& plan, const Pick& pick) {
  std::vector<decltype(pick(plan.entrants.front()))> picked;
  std::ranges::transform(plan.entrants, std::back_inserter(picked), pick);
  return picked;
}

pb::RoundStarted announcement_of(const RoundPlan& plan) {
  pb::RoundStarted started;
  started.set_round(plan.number);
  started.set_starts_at(plan.starts_at.count());
  *started.mutable_rules() = to_wire(plan.rules);
  for (const Entrant& entrant : plan.entrants) {
    pb::Entrant& out = *started.add_entrants();
    out.set_player_id(to_wire(entrant.player->id));
    out.set_name(entrant.player->name);
    out.set_team(entrant.entry.team);
    out.set_bot(entrant.player->is_bot());
  }
  return started;
}

} // namespace

Round::Round(const Services& services, Feeds& feeds, const RoundPlan& plan)
    : services_{services}, plan_{plan}, ids_{each_entrant(
                                            plan,
                                            [](const Entrant& entrant) { return entrant.id; })},
      match_{plan.seed, each_entrant(plan, [](const Entrant& entrant) { return entrant.entry; })},
      samplers_{SnapshotSampler{services, feeds.players, match_, ids_, player_period},
                SnapshotSampler{services, feeds.spectators, match_, ids_, spectator_period}} {
  for (const Entrant& entrant : plan.entrants) {
    const auto board = static_cast<BoardId>(seats_.size());
    const Player& player = *entrant.player;
    seats_.push_back(make_seat(board, player));
    match_.set_targeting(board, entrant.targeting);
    feeds.players.set_own_board(player, board);
  }
  const pb::RoundStarted started = announcement_of(plan);
  feeds.players.start(started, 0ms);
  feeds.spectators.start(started, plan.spectator_delay);
  dispatch_reports();
}

std::unique_ptr<Seat> Round::make_seat(BoardId board, const Player& player) {
  const SeatContext context{services_, match_, plan_.number, plan_.starts_at};
  if (player.predicts) {
    return std::make_unique<PredictingSeat>(context, board, player, plan_.first_epoch);
  }
  return std::make_unique<ThinSeat>(context, board, player);
}

std::optional<BoardId> Round::board_of(const Player& player) const {
  const auto found = std::ranges::find(plan_.entrants, &player, &Entrant::player);
  if (found == plan_.entrants.end()) {
    return std::nullopt;
  }
  return static_cast<BoardId>(found - plan_.entrants.begin());
}

PlayerId Round::id_of(std::optional<BoardId> board) const {
  return board ? ids_[index_of(*board)] : PlayerId::nobody;
}

void Round::start() {
  started_ = true;
  match_.start();
  for (std::size_t board = 0; board < seats_.size(); ++board) {
    if (!seats_[board]) {
      match_.forfeit(static_cast<BoardId>(board));
    }
  }
  dispatch_reports();
}

void Round::tick() {
  if (started_) {
    if (plan_.rules.pausable && seats_.size() > 1) {
      pause_bots_with_the_player();
    }
    for (const auto& seat : seats_) {
      if (seat) {
        seat->tick();
      }
    }
    dispatch_reports();
  }
  sample();
}

void Round::pause_bots_with_the_player() {
  bool paused = false;
  for (std::size_t board = 0; board < seats_.size(); ++board) {
    paused = paused ||
             (!plan_.entrants[board].bot && match_.boards()[board].game.phase() == Phase::paused);
  }
  for (const auto& seat : seats_) {
    if (seat) {
      seat->follow_pause(paused);
    }
  }
}

void Round::sample() {
  for (SnapshotSampler& sampler : samplers_) {
    sampler.tick();
  }
}

Millis Round::due() const {
  Millis due = started_ ? std::min(samplers_[0].due(), samplers_[1].due()) : services_.now;
  for (const auto& seat : seats_) {
    due = seat ? std::min(due, seat->due()) : due;
  }
  return due;
}

std::optional<Refusal> Round::receive(const Player& player, const pb::ClientMessage& message) {
  std::optional<Refusal> refusal = seats_[index_of(board_of(player).value())]->receive(message);
  dispatch_reports();
  return refusal;
}

void Round::reconnected(const Player& player) {
  seats_[index_of(board_of(player).value())]->reconnected();
  dispatch_reports();
}

void Round::set_targeting(const Player& player, Targeting targeting) {
  match_.set_targeting(board_of(player).value(), targeting);
  dispatch_reports();
}

void Round::mark_auto_mode(const Player& player) {
  const BoardId board = board_of(player).value();
  if (!match_.board(board).game.over()) {
    plan_.entrants[index_of(board)].auto_mode = true;
  }
}

PlayerId Round::replace_player(const Player& old_player, const Player& player) {
  const BoardId board = board_of(old_player).value();
  auto& seat = seats_[index_of(board)];
  if (player.predicts == old_player.predicts) {
    seat->set_player(player);
  } else {
    // The new seat knows nothing of the old one's lag, or of garbage that is on its way.
    if (started_) {
      match_.advance(board, seat->room_time());
      match_.accept_all(board);
      dispatch_reports();
    }
    seat = make_seat(board, player);
  }
  Entrant& entrant = plan_.entrants[index_of(board)];
  entrant.player = &player;
  entrant.token = player.token;
  return entrant.id;
}

void Round::give_up(const Player& player) {
  const BoardId board = board_of(player).value();
  auto& seat = seats_[index_of(board)];
  if (started_) {
    // At the room's time, so that a winner who leaves at once has still outlasted the loser.
    match_.advance(board, std::max(seat->room_time(), after_last_forfeit_));
    if (const Game& game = match_.board(board).game; !game.over()) {
      after_last_forfeit_ = game.time() + 1ms;
    }
    match_.forfeit(board);
    dispatch_reports();
  } else {
    seat->show(PlayerId::nobody);
  }
  seat.reset();
  plan_.entrants[index_of(board)].player = nullptr;
}

void Round::outlast_forfeit() {
  for (std::size_t board = 0; board < seats_.size(); ++board) {
    match_.advance(static_cast<BoardId>(board), after_last_forfeit_);
  }
  dispatch_reports();
}

void Round::dispatch_reports() {
  for (const Report& report : match_.reports()) {
    pass_on(report);
  }
  match_.clear_reports();
  for (std::size_t board = 0; board < seats_.size(); ++board) {
    if (seats_[board]) {
      seats_[board]->tell(id_of(match_.boards()[board].target));
    }
  }
  if (started_ && !placings_) {
    placings_ = match_.placings();
  }
}

void Round::pass_on(const Report& report) {
  pb::ServerMessage news;
  if (const auto* attack = std::get_if<Report::Attacked>(&report.what)) {
    news.mutable_attack_sent()->set_from_id(to_wire(id_of(report.board)));
    news.mutable_attack_sent()->set_to_id(to_wire(id_of(attack->target)));
    news.mutable_attack_sent()->set_rows(attack->rows);
  } else if (const auto* knock_out = std::get_if<Report::KnockedOut>(&report.what)) {
    news.mutable_knocked_out()->set_player_id(to_wire(id_of(report.board)));
    news.mutable_knocked_out()->set_by_id(to_wire(id_of(knock_out->by)));
  }
  for (SnapshotSampler& sampler : samplers_) {
    if (const auto* event = std::get_if<Event>(&report.what)) {
      sampler.record(report.board, *event);
    } else if (news.message_case() != pb::ServerMessage::MESSAGE_NOT_SET) {
      sampler.announce(news);
    }
  }
  if (Seat* seat = seats_[index_of(report.board)].get()) {
    std::visit(Overloaded{[&](const Event& event) { seat->happened(event); },
                          [&](const Report::Dealt& dealt) { seat->dealt(dealt.piece); },
                          [&](const Delivery& delivery) { seat->delivered(delivery); },
                          [](const auto&) {}},
               report.what);
  }
}

pb::RoundEnded Round::finish() {
  pb::RoundEnded result;
  result.set_round(plan_.number);
  result.set_aborted(!placings_);
  result.set_seed(static_cast<std::uint64_t>(plan_.seed));
  for (std::size_t board = 0; board < seats_.size(); ++board) {
    *result.add_standings() = standing_of(board);
    if (seats_[board] && !match_.boards()[board].game.over()) {
      seats_[board]->show(id_of(match_.boards()[board].target));
    }
  }
  auto& standings = *result.mutable_standings();
  std::stable_sort(standings.pointer_begin(), standings.pointer_end(),
                   [](const auto* a, const auto* b) { return a->place() < b->place(); });
  for (SnapshotSampler& sampler : samplers_) {
    sampler.finish();
  }
  return result;
}

pb::Standing Round::standing_of(std::size_t board) const {
  const Board& played = match_.boards()[board];
  const Entrant& entrant = plan_.entrants[board];
  pb::Standing standing;
  standing.set_player_id(to_wire(ids_[board]));
  standing.set_name(entrant.name);
  standing.set_team(entrant.entry.team);
  if (placings_) {
    standing.set_place((*placings_)[board].place);
    standing.set_won((*placings_)[board].won);
  }
  if (const auto ending = played.game.state().ending) {
    standing.set_ending(enum_to_wire<pb::Ending>(*ending));
  }
  standing.set_time(to_wire(played.game.time()));
  write(played.game.state().stats, *standing.mutable_stats());
  standing.set_sent(played.ledger.sent);
  standing.set_received(played.ledger.received);
  standing.set_knockouts(played.knockouts);
  standing.set_auto_mode(entrant.auto_mode);
  return standing;
}

} // namespace linefall::server

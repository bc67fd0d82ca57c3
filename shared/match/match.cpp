#include "match/match.hpp"

#include "engine/overloaded.hpp"
#include "match/targeting.hpp"

namespace linefall {

template <typename Move> void Match::play(BoardId id, const Move& move) {
  const auto sink = [&](const Event& event) { observe(id, event); };
  Board& board = at(id);
  move(board.game, sink);
  while (board.game.state().queue.size() < deal_ahead) {
    const Piece piece = board.dealer.next();
    reports_.push_back({id, Report::Dealt{piece}});
    board.game.deal(piece, sink);
  }
}

Match::Match(Seed seed, std::span<const Entry> entries)
    : seed_{seed}, holes_{seed, Draws::Purpose::attack_holes},
      targets_{seed, Draws::Purpose::targets}, steps_{entries.size()} {
  assert(!entries.empty() && entries.size() <= max_boards);
  for (const Entry& entry : entries) {
    const int alone = -1 - static_cast<int>(boards_.size());
    boards_.push_back({.game = Game{entry.rules, starting_state(seed, entry.rules, entry.start)},
                       .dealer = Dealer{seed, entry.rules.randomizer, entry.start},
                       .side = entry.team > 0 ? entry.team : alone});
  }
  for (std::size_t index = 0; index < boards_.size(); ++index) {
    play(static_cast<BoardId>(index), [](Game&, EventSink) {});
    retarget(static_cast<BoardId>(index));
  }
  reports_.clear();
}

void Match::record(BoardId id, const decltype(Step::what)& what) {
  steps_.add({id, at(id).game.time(), what});
}

void Match::run(const Step& step) {
  const BoardId id = step.board;
  advance(id, step.at);
  std::visit(Overloaded{[](Step::Wait) {}, [&](Step::Start) { start(); },
                        [&](Step::Forfeit) { forfeit(id); },
                        [&](Step::AcceptNext) {
                          if (!at(id).in_flight.empty()) {
                            accept(id, {at(id).in_flight.front().delivery.number});
                          }
                        },
                        [&](Targeting targeting) { set_targeting(id, targeting); },
                        [&](const auto& input) { apply(id, input); }},
             step.what);
}

void Match::start() {
  record(BoardId{}, Step::Start{});
  for (std::size_t index = 0; index < boards_.size(); ++index) {
    play(static_cast<BoardId>(index), [](Game& game, EventSink sink) { game.start(sink); });
  }
}

void Match::advance(BoardId id, Millis to) {
  // Other boards feel only a lock or an ending, so only those need their place among the steps.
  const auto milestone = [&game = at(id).game] {
    return std::pair{game.state().stats.pieces, game.over()};
  };
  const auto before = milestone();
  for (bool starved = true; starved;) {
    play(id, [&](Game& game, EventSink sink) {
      game.advance(to, sink);
      starved = game.starved();
    });
  }
  if (milestone() != before) {
    record(id, Step::Wait{});
  }
}

void Match::apply(BoardId id, const Command& command) {
  std::visit(Overloaded{
                 [&](Accept delivery) { accept(id, delivery); },
                 [&](const auto& input) {
                   record(id, input);
                   play(id, [&](Game& game, EventSink sink) { game.apply(input, sink); });
                 },
             },
             command);
}

void Match::accept_all(BoardId id) {
  while (!at(id).in_flight.empty() && !at(id).game.over()) {
    accept(id, {at(id).in_flight.front().delivery.number});
  }
}

void Match::release_keys(BoardId id) {
  if (at(id).game.state().auto_shift) {
    apply(id, Action::stop_das);
  }
  if (at(id).game.state().soft_dropping) {
    apply(id, Action::stop_soft_drop);
  }
}

void Match::forfeit(BoardId id) {
  record(id, Step::Forfeit{});
  play(id, [](Game& game, EventSink sink) { game.forfeit(sink); });
}

void Match::set_targeting(BoardId id, Targeting targeting) {
  if (at(id).targeting != targeting) {
    record(id, targeting);
    at(id).targeting = targeting;
    retarget(id);
  }
}

void Match::accept(BoardId id, Accept accept) {
  Board& board = at(id);
  if (board.game.over() || board.in_flight.empty() ||
      board.in_flight.front().delivery.number != accept.delivery) {
    return;
  }
  record(id, Step::AcceptNext{});
  const Delivery delivery = board.in_flight.front().delivery;
  board.in_flight.pop_front();
  const int cancelled_before = board.ledger.cancelled;
  play(id, [&](Game& game, EventSink sink) { game.apply(delivery.input(), sink); });

  // Rows that were gone before their withdrawal came have cost the board an attack for nothing.
  // It gets that attack back.
  if (const auto* withdrawal = std::get_if<WithdrawGarbage>(&delivery.what)) {
    attack(id, withdrawal->rows - (board.ledger.cancelled - cancelled_before));
  }
}

void Match::observe(BoardId id, const Event& event) {
  Board& board = at(id);
  board.changed_at = event.at;
  reports_.push_back({id, event});
  std::visit(Overloaded{
                 [&](const Locked&) {
                   if (const PendingGarbage& pending = board.game.state().pending;
                       !pending.empty()) {
                     board.next_garbage_from = attackers_[index_of(pending[0].attack)];
                   }
                   if (board.targeting != Targeting::random) {
                     retarget(id);
                   }
                 },
                 [&](const Cleared& cleared) {
                   board.ledger.cancelled += cleared.attack - cleared.sent;
                   attack(id, cleared.sent);
                 },
                 [&](const GarbageWithdrawn& garbage) { board.ledger.cancelled += garbage.rows; },
                 [&](const GarbageEntered& garbage) {
                   // The rows of a dig come from no attack.
                   board.ledger.entered += has_attacks(board.game.rules()) ? garbage.rows : 0;
                   board.last_garbage_from = board.next_garbage_from;
                 },
                 [&](const PauseChanged&) { board.was_paused = true; },
                 [&](const ToppedOut& top_out) { knock_out(id, top_out.ending); },
                 [](const auto&) {},
             },
             event.what);
}

void Match::knock_out(BoardId id, Ending ending) {
  Report::KnockedOut report;
  if (ending != Ending::forfeit && at(id).last_garbage_from) {
    report.by = at(id).last_garbage_from;
    ++at(*report.by).knockouts;
  }
  reports_.push_back({id, report});
  at(id).target.reset();
  for (std::size_t index = 0; index < boards_.size(); ++index) {
    if (boards_[index].target == id) {
      retarget(static_cast<BoardId>(index));
    }
  }
}

void Match::attack(BoardId from, int rows) {
  rows -= at(from).game.rules().cancelling ? net_crossing_attacks(from, rows) : 0;
  const std::optional<BoardId> target = at(from).target;
  if (rows == 0 || !target) {
    return;
  }
  at(from).ledger.sent += rows;
  at(*target).ledger.received += rows;
  reports_.push_back({from, Report::Attacked{*target, rows}});
  ReceiveGarbage garbage{.attack = static_cast<AttackId>(attackers_.size()), .rows = rows};
  draw_holes(garbage, at(*target).last_hole, at(*target).game.rules(), holes_);
  deliver(*target, garbage);
  attackers_.push_back(from);
  retarget(from);
}

/// Spends up to `rows` of a board's attack on those still on their way to it; returns how many.
int Match::net_crossing_attacks(BoardId id, int rows) {
  std::deque<InFlight>& in_flight = at(id).in_flight;
  int spent = 0;
  // By index, since each withdrawal joins the same list.
  for (std::size_t index = 0; index < in_flight.size() && spent < rows; ++index) {
    InFlight& crossing = in_flight[index];
    const auto* garbage = std::get_if<ReceiveGarbage>(&crossing.delivery.what);
    const int netted =
        garbage != nullptr ? std::min(rows - spent, garbage->rows - crossing.netted) : 0;
    if (netted > 0) {
      crossing.netted += netted;
      spent += netted;
      deliver(id, WithdrawGarbage{.attack = garbage->attack, .rows = netted});
    }
  }
  return spent;
}

void Match::deliver(BoardId to, const decltype(Delivery::what)& garbage) {
  const Delivery delivery{.number = ++at(to).deliveries, .what = garbage};
  at(to).in_flight.push_back({.delivery = delivery});
  reports_.push_back({to, delivery});
}

void Match::retarget(BoardId id) {
  const Game& game = at(id).game;
  at(id).target = game.over() || !has_attacks(game.rules()) ? std::nullopt
                                                            : choose_target(boards_, id, targets_);
}

} // namespace linefall

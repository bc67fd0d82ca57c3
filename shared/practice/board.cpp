#include "practice/board.hpp"

#include "ai/play/observer.hpp"

#include <algorithm>

namespace linefall::practice {
namespace {

/// Longer than a clock runs between two keys.
constexpr Millis never = 60min;
/// Without gravity the clock stops when no key has come for this long.
constexpr Millis longest_idle = 5s;
/// The feed's attack that comes after n pieces has this id plus n.
constexpr std::uint32_t first_feed_id = 1U << 30U;

Rules rules_in_play(Rules rules, bool gravity) {
  rules.piece_limit.reset();
  if (!gravity) {
    rules.row_time = rules.lock_delay = never;
    rules.time_goal.reset();
  }
  return rules;
}

/// With the piece in play back at the front of the queue, and the game ready to start.
Position unstarted(Position position) {
  GameState& state = position.state;
  if (state.falling && !state.queue.full()) {
    state.queue.push_back(state.falling->placement.piece);
    std::rotate(state.queue.begin(), state.queue.end() - 1, state.queue.end());
  }
  state.started = state.paused = false;
  state.ending.reset();
  state.falling.reset();
  state.clearing.reset();
  return position;
}

template <typename Change> Position with_source(Position position, const Change& change) {
  Source source = *position.source;
  change(source);
  position.source = std::make_shared<const Source>(std::move(source));
  return position;
}

Position without_pieces(Position position) {
  position = unstarted(std::move(position));
  position.state.queue = {};
  position.state.hold_used = false;
  position.dealt = 0;
  return position;
}

} // namespace

Board::Board(const Position& position, bool gravity)
    : Board{Session{.start = position, .now = position, .gravity = gravity}} {
  begin(position);
  bring_garbage(state().stats.pieces - 1);
  session_.start = session_.now;
}

Board::Board(Session session)
    : session_{std::move(session)}, game_{Rules{}}, dealer_{Seed{}, Randomizer::bag} {
  load();
}

void Board::load() {
  dealer_ = dealer_at(session_.now);
  set_state(session_.now.state);
  awake_ = false;
  ++revision_;
}

void Board::set_state(const GameState& state) {
  game_ = Game{rules_in_play(rules(), session_.gravity), state};
  session_.now.state = game_.state();
}

/// Keys that were held, and timers that ran, when the clock stopped are forgotten.
void Board::wake() {
  GameState fresh = state();
  fresh.handling = handling_;
  fresh.auto_shift.reset();
  fresh.soft_dropping = false;
  if (auto& falling = fresh.falling) {
    const auto delay = game_.rules().lock_delay;
    const bool grounded = !fits(fresh.stack.grid(), moved(falling->placement, one_down));
    falling->fall_from = falling->lowest_row_at = fresh.time;
    falling->lock_at = grounded && delay ? std::optional{fresh.time + *delay} : std::nullopt;
  }
  set_state(fresh);
  awake_ = true;
}

void Board::act(Action action, EventSink sink) {
  if (!awake_) {
    if (action == Action::stop_das || action == Action::stop_soft_drop || game_.over()) {
      return;
    }
    wake();
  }
  idle_ = 0ms;
  const bool hold_was_free = !state().hold_used;
  game_.apply(action, sink);
  if (hold_was_free && state().hold_used) {
    session_.undone.clear();
    ++revision_;
  }
  after_change(sink);
}

void Board::pass(Millis time, EventSink sink) {
  if (!awake_) {
    return;
  }
  if (!session_.gravity) {
    time = std::min(time, longest_idle - idle_);
    idle_ += time;
    awake_ = idle_ < longest_idle;
    if (GameState unstalled = state(); unstalled.falling) {
      unstalled.falling->lowest_row_at = unstalled.time;
      set_state(unstalled);
    }
  }
  game_.advance(game_.time() + time, sink);
  after_change(sink);
}

void Board::top_up(EventSink sink) {
  while (state().queue.size() < deal_ahead) {
    game_.deal(dealer_.next(), sink);
    ++session_.now.dealt;
  }
  session_.now.state = state();
}

void Board::after_change(EventSink sink) {
  top_up(sink);
  const GameState& start = session_.start.state;
  const bool next_piece = state().stats.pieces != start.stats.pieces && !state().clearing;
  if (next_piece || (game_.over() && !start.ending)) {
    bring_garbage(start.stats.pieces);
    session_.now.opening = false;
    session_.past.push_back(std::exchange(session_.start, session_.now));
    session_.undone.clear();
    ++revision_;
  }
}

void Board::bring_garbage(int since_piece) {
  const int pieces = state().stats.pieces;
  const Source& source = *session_.now.source;
  for (const coach::Arrival& arrival : source.garbage) {
    if (arrival.piece > since_piece && arrival.piece <= pieces) {
      std::visit([&](const auto& input) { game_.apply(input); }, arrival.what);
    }
  }
  if (const Feed& feed = session_.feed; feed.rows > 0 && pieces > 0 && pieces % feed.every == 0) {
    ReceiveGarbage garbage{AttackId{first_feed_id + pieces}, feed.rows};
    Draws draws{Seed{static_cast<std::uint64_t>(source.seed) + pieces},
                Draws::Purpose::attack_holes};
    std::optional<int> last_hole;
    draw_holes(garbage, last_hole, source.rules, draws);
    game_.apply(garbage);
  }
  GameState timed = state();
  for (Garbage& garbage : timed.pending) {
    garbage.ripe_at = timed.time + (ripening_of(garbage.attack) <= pieces ? 0ms : never);
  }
  set_state(timed);
}

int Board::ripening_of(AttackId attack) const {
  if (const auto id = static_cast<std::uint32_t>(attack); id >= first_feed_id) {
    return static_cast<int>((id - first_feed_id) % first_feed_id) + 1;
  }
  for (const coach::Arrival& arrival : session_.now.source->garbage) {
    const auto* garbage = std::get_if<ReceiveGarbage>(&arrival.what);
    if (garbage != nullptr && garbage->attack == attack) {
      return arrival.ripens;
    }
  }
  return 0;
}

void Board::set_gravity(bool gravity) {
  session_.gravity = gravity;
  load();
}

void Board::set_feed(const Feed& feed) {
  session_.feed = feed;
  ++revision_;
}

bool Board::undo() {
  const bool same_piece = (state().hold_used && !session_.start.state.hold_used && !game_.over()) ||
                          state().clearing.has_value();
  if (!same_piece && session_.past.empty()) {
    return false;
  }
  session_.undone.push_back({session_.start, session_.now, same_piece});
  if (!same_piece) {
    session_.start = std::move(session_.past.back());
    session_.past.pop_back();
  }
  session_.now = session_.start;
  load();
  return true;
}

bool Board::redo() {
  if (session_.undone.empty()) {
    return false;
  }
  Session::Undone& step = session_.undone.back();
  if (!step.same_piece) {
    session_.past.push_back(session_.start);
  }
  session_.start = std::move(step.start);
  session_.now = std::move(step.now);
  session_.undone.pop_back();
  load();
  return true;
}

/// Makes the position the present one, with a piece in play.
void Board::begin(Position position) {
  position.opening = true;
  session_.now = std::move(position);
  load();
  top_up({});
  game_.start();
  top_up({});
  session_.start = session_.now;
  session_.undone.clear();
}

void Board::open(Position position) {
  session_.past.push_back(session_.start);
  begin(std::move(position));
}

const Position& Board::opening() const {
  const auto latest = std::find_if(session_.past.rbegin(), session_.past.rend(),
                                   [](const Position& position) { return position.opening; });
  return session_.start.opening || latest == session_.past.rend() ? session_.start : *latest;
}

void Board::start_again() {
  if (session_.start.opening) {
    begin(session_.start);
  } else {
    open(opening());
  }
}

void Board::deal_anew(Seed seed) {
  Position position = with_source(without_pieces(opening()), [&](Source& source) {
    source.seed = seed;
    source.first_pieces.clear();
  });
  position.state.hold.reset();
  open(std::move(position));
}

void Board::set_hand(const Hand& hand) {
  Position position = with_source(without_pieces(session_.start),
                                  [&](Source& source) { source.first_pieces = hand.queue; });
  position.state.hold = rules().hold ? hand.hold : std::nullopt;
  open(std::move(position));
}

void Board::set_rules(const Rules& rules) {
  const Rules& before = this->rules();
  if (rules.randomizer != before.randomizer || rules.garbage_goal != before.garbage_goal ||
      rules.starting_garbage != before.starting_garbage) {
    return open(fresh_position(rules, session_.now.source->seed));
  }
  Position position =
      with_source(unstarted(session_.start), [&](Source& source) { source.rules = rules; });
  position.state.hold = rules.hold ? position.state.hold : std::nullopt;
  open(std::move(position));
}

bool Board::paint(Cell cell, Tile tile, bool same_stroke) {
  if (!in_field(cell) || cell.y >= well_height || state().stack.at(cell) == tile) {
    return false;
  }
  Position position = unstarted(session_.now);
  position.state.stack.set(cell, tile);
  if (full_rows(position.state.stack.grid()) != 0) {
    return false;
  }
  same_stroke ? begin(std::move(position)) : open(std::move(position));
  return true;
}

ai::Situation Board::situation() const {
  ai::Situation situation =
      ai::Observer{}.look(view_of(game_), game_.rules(), {game_.time(), 0ms}, std::nullopt);
  // An observer that has just come does not know the bag, and the goal is the rules' own.
  situation.bag.reset();
  if (situation.goal == ai::Goal::survive && rules().time_goal) {
    situation.goal = ai::Goal::score;
  }
  for (std::size_t index = 0; const Garbage& garbage : state().pending) {
    situation.incoming[index++].ripe_after =
        std::max(ripening_of(garbage.attack) - state().stats.pieces, 0);
  }
  return situation;
}

} // namespace linefall::practice

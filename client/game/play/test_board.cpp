#include "game/play/test_board.hpp"

#include "game/effects/effects_painter.hpp"
#include "game/play/layout.hpp"

namespace linefall::game {

TestBoard::TestBoard()
    : TestBoard{Rules{.clear_time = rules_for(Mode::marathon).clear_time}, Seed{7420}} {}

TestBoard::TestBoard(const Rules& rules, Seed seed)
    : seeds_{seed, Draws::Purpose::targets}, dealer_{seed, rules.randomizer}, game_{rules} {
  restart();
}

Scene TestBoard::scene() const {
  return {.rules = game_.rules(), .boards = {{.view = view_of(game_), .effects = &effects_}}};
}

void TestBoard::restart() {
  game_ = Game{game_.rules()};
  dealer_ = Dealer{static_cast<Seed>(seeds_.below(std::numeric_limits<int>::max())),
                   game_.rules().randomizer};
  game_.deal(dealer_.next());
  game_.start();
}

void TestBoard::hear(const Event& event, Cues& cues) {
  controller_.notice(event);
  effects_.notice(event, ran_at_.value_or(0ms));
  add_cues(cues, event);
}

void TestBoard::act(const Actions& actions, Cues& cues) {
  for (const Action action : actions) {
    game_.apply(action, [&](const Event& event) { hear(event, cues); });
  }
}

void TestBoard::run(const Settings& settings, Millis now, Cues& cues) {
  if (game_.over()) {
    restart();
  }
  while (game_.state().queue.size() < deal_ahead) {
    game_.deal(dealer_.next());
  }
  const Millis step = now - ran_at_.value_or(now);
  ran_at_ = now;
  game_.apply(settings.handling());
  game_.advance(game_.time() + step, [&](const Event& event) { hear(event, cues); });
  act(controller_.catch_up(game_), cues);
  effects_.forget_finished(now);
}

void TestBoard::press(Control control, const Settings& settings, Cues& cues) {
  act(controller_.press(control, game_, settings.assists()), cues);
}

void TestBoard::release(Control control, Cues& cues) {
  act(controller_.release(control), cues);
}

void TestBoard::stop() {
  for (const Action action : controller_.release_all()) {
    game_.apply(action);
  }
  effects_ = {};
  ran_at_.reset();
}

void TestBoard::draw(Canvas& canvas, const Rect& area, Colour walls, const Look& look) const {
  const Well well = largest_well_in(area);
  draw_well(canvas, well, view_of(game_), game_.rules(), walls, look);
  draw_effects(canvas, well, effects_, look);
}

} // namespace linefall::game

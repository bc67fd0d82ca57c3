// A board to play on while the player waits for an opponent. Nothing on it counts.
#include "game/play/play_view.hpp"
#include "game/play/test_board.hpp"
#include "game/render/wording.hpp"
#include "game/screens/play_hud.hpp"
#include "game/screens/screens.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

/// Those of the match to come, at a steady speed and with no time limit.
Rules warm_up_rules(Rules rules) {
  rules.levelling = Levelling::fixed;
  rules.time_goal.reset();
  return rules;
}

class WarmUpScreen final : public Screen {
public:
  WarmUpScreen(const Rules& rules, std::string waiting_for, Millis since, Millis now)
      : Screen{Scope::room}, board_{warm_up_rules(rules), static_cast<Seed>(now.count())},
        waiting_for_{std::move(waiting_for)}, since_{since} {}

  std::string_view name() const override { return translatable("Warm-up"); }
  bool live() const override { return true; }
  void update(Context& context) override {
    board_.run(context.settings(), context.now, context.cues);
  }

  void suspend(Context& /*context*/) override {
    touched_.clear();
    board_.stop();
  }

  bool take(Context& context, const Stroke& stroke) override {
    const auto control = context.settings().bindings.control_for(stroke.source);
    if (!control || stroke.edge == Edge::repeat) {
      return control.has_value();
    }
    std::erase(touched_, *control);
    if (stroke.edge == Edge::release) {
      board_.release(*control, context.cues);
      return true;
    }
    if (stroke.source.device == Device::touch) {
      touched_.push_back(*control);
    }
    return obey(context, *control);
  }

  void draw(Context& context, Ui& ui) override {
    const Scene scene = board_.scene();
    const Hud hud{.status = waiting_for_ + " " + clock_text(context.now - since_, 0),
                  .status_colour = theme::accent,
                  .listed = controls_under(scene.rules),
                  .round_button = {std::string{tr("Restart")}, Control::restart},
                  .menu_button = {std::string{tr("Back")}, Control::pause},
                  .touched = touched_};
    if (const auto clicked =
            draw_play_view(ui, scene, hud, context.settings(), context.look(), Viewer::player)
                .control) {
      clicked == Control::help ? open_help(context) : void(obey(context, *clicked));
      board_.release(*clicked, context.cues);
    }
  }

private:
  bool obey(Context& context, Control control) {
    if (moves_piece(control)) {
      board_.press(control, context.settings(), context.cues);
    } else if (control == Control::restart) {
      board_.restart();
    } else if (control == Control::pause || control == Control::back) {
      context.screens.pop();
    } else {
      return false;
    }
    return true;
  }

  TestBoard board_;
  std::string waiting_for_;
  Millis since_;
  std::vector<Control> touched_;
};

} // namespace

ScreenPointer warm_up_screen(const Rules& rules, std::string waiting_for, Millis since,
                             Millis now) {
  return std::make_unique<WarmUpScreen>(rules, std::move(waiting_for), since, now);
}

} // namespace linefall::game

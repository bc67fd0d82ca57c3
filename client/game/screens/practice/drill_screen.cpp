// Attempts at a drill, one after another; or the steps of a lesson.
#include "game/render/wording.hpp"
#include "game/screens/practice/board_screen.hpp"
#include "game/screens/practice/practice_screens.hpp"
#include "practice/solver.hpp"

#include <fmt/format.h>

namespace linefall::game {
namespace {

using practice::Attempt;

constexpr Millis success_time = 1100ms;
constexpr Millis failure_time = 1800ms;

/// In the order of Control, for the on-screen buttons and for gestures.
constexpr std::array<std::array<std::string_view, 8>, 2> touch_words{
    {{"←", "→", "↓", translatable("DROP"), "↻", "↺", "180°", translatable("HOLD")},
     // Translators: gestures. Each takes the place of a key in a lesson, as in "drop it with a
     // flick down".
     {translatable("a drag left"), translatable("a drag right"), translatable("a slow drag down"),
      translatable("a flick down"), translatable("a tap on the right"),
      translatable("a tap on the left"), translatable("two taps"), translatable("a flick up")}}};

/// Puts the player's own key in place of each mark such as {hold}.
std::string with_keys(std::string text, const Context& context) {
  for (const ControlName& name : std::span{control_names}.first(touch_words[0].size())) {
    const std::string mark = "{" + std::string{name.key} + "}";
    const std::string key =
        context.device == Device::touch
            ? std::string{tr(
                  touch_words[context.settings().gestures ? 1 : 0][index_of(name.control)])}
            : context.settings().bindings.label(name.control, context.device);
    for (std::size_t at = text.find(mark); at != std::string::npos;
         at = text.find(mark, at + key.size())) {
      text.replace(at, mark.size(), key);
    }
  }
  return text;
}

class DrillScreen final : public BoardScreen {
public:
  DrillScreen(std::vector<practice::Drill> drills, const practice::Position& first)
      : BoardScreen{practice::Board{first}}, drills_{std::move(drills)} {
    begin(first);
  }

  std::string_view name() const override {
    return is_lesson() ? translatable("Lesson") : translatable("Drill");
  }

  void update(Context& context) override {
    BoardScreen::update(context);
    if (frozen() && context.now >= go_on_at_) {
      go_on(context);
    }
  }

private:
  bool is_lesson() const { return drills_.size() > 1; }
  const practice::Drill& drill() const { return drills_[step_]; }
  const Attempt& attempt() const { return attempts_.back(); }
  bool succeeded() const { return attempt().verdict() == Attempt::Verdict::done; }
  bool frozen() const override {
    return attempt().verdict() != Attempt::Verdict::open || board().game().over();
  }

  void begin(const practice::Position& position) {
    dealt_ = position;
    board() = practice::Board{dealt_};
    live_board().forget_play();
    attempts_ = {Attempt{drill(), dealt_.state.stack.grid()}};
    helped_ = counted_ = false;
  }

  void deal_next(Context& context) {
    if (is_lesson() && step_ + 1 == drills_.size()) {
      context.tell(tr("That is the whole lesson. Try a sprint, or spar with a beginner"));
      return context.screens.pop();
    }
    step_ += is_lesson() ? 1 : 0;
    failure_.clear();
    const auto deal = practice::deal(drill(), fresh_seed(context));
    begin(practice::Position{deal ? deal->position : dealt_});
  }

  void go_on(Context& context) {
    succeeded() ? deal_next(context) : begin(practice::Position{dealt_});
  }

  void locked(Context& context, const ai::Move& move) override {
    attempts_.push_back(attempt());
    attempts_.back().lock(move);
    failure_.clear();
    if (!frozen()) {
      return;
    }
    go_on_at_ = context.now + (succeeded() ? success_time : failure_time);
    context.cues.push_back({succeeded() ? Sound::level : Sound::refusal});
    if (!succeeded()) {
      failure_ = board().game().over() ? tr("You have topped out.")
                                       : practice::text_of(attempt().verdict());
    }
    const bool counts = succeeded() && (!helped_ || is_lesson());
    run_ = counts ? run_ + 1 : 0;
    if (!std::exchange(counted_, true) || counts) {
      context.profile.change_progress([&](Progress& progress) {
        DrillCount& count = progress.drills[drill().name];
        count = {count.done + (counts ? 1 : 0), count.tried + 1};
      });
    }
  }

  void give_hint() {
    helped_ = true;
    live_board().stop();
    const auto line = practice::solve(drill(), attempt(), board().session().now);
    if (!line || line->empty()) {
      return live_board().show_hint(
          {.text = std::string{tr("The coach sees no way from here. Undo, or start again.")}});
    }
    const ai::Situation situation = board().situation();

    live_board().show_hint(
        {outlines_of(situation, *line, drill().goal == practice::Drill::Goal::dig ? 3 : 7),
         joined_sentences({instruction_for(situation, line->front()),
                           line->size() > 1 ? tr("Then play the rest in order.") : ""})});
  }

  bool obey(Context& context, Control control) override {
    if (control == Control::undo && !succeeded() && board().undo()) {
      attempts_.erase(attempts_.begin() + board().state().stats.pieces + 1, attempts_.end());
      live_board().forget_play();
      helped_ = true;
      failure_.clear();
    } else if (control == Control::restart) {
      begin(practice::Position{dealt_});
    } else if (control == Control::next_targeting) {
      deal_next(context);
    } else if (control == Control::start && frozen()) {
      go_on(context);
    } else if (control == Control::coach && !frozen()) {
      give_hint();
    } else if (control == Control::pause || control == Control::back) {
      context.screens.pop();
    } else {
      return false;
    }
    return true;
  }

  void describe(const Context& context, Bar& bar, Scene& scene, Hud& hud) const override {
    bar = {
        .title = title_of(drill()),
        .text = with_keys(std::string{tr(drill().text)}, context),
        .buttons = {{std::string{tr("Undo")}, Control::undo},
                    {std::string{tr("Hint")}, Control::coach},
                    {std::string{is_lesson() ? tr("Skip") : tr("Next")}, Control::next_targeting}}};
    if (frozen()) {
      bar.text = !succeeded() ? std::string_view{failure_}
                              : (helped_ && !is_lesson() ? tr("Done, with help. Now do it alone.")
                                                         : tr("Done!"));
      bar.colour = succeeded() ? theme::good : theme::warning;
    }
    if (scene.outlines.empty()) {
      for (const coach::Outline& outline : attempt().outlines()) {
        scene.outlines.push_back({outline});
      }
    }
    if (drill().goal == practice::Drill::Goal::all_clear) {
      scene.ceiling = attempt().rows_left();
    }
    const auto& counts = context.profile.progress().drills;
    const auto count = counts.find(drill().name);
    scene.figures = {
        {tr("DONE"), std::to_string(count == counts.end() ? 0 : count->second.done), theme::gold},
        {tr("PIECES LEFT"), std::to_string(attempt().pieces_left())},
        // Translators: successes one after another.
        {tr("IN A ROW"), std::to_string(run_)},
        {tr("TRIED"), std::to_string(count == counts.end() ? 0 : count->second.tried)}};
    if (is_lesson()) {
      scene.figures = {{tr("STEP"), fmt::format("{} / {}", step_ + 1, drills_.size())}};
    }
    hud.round_button = {std::string{tr("Start again")}, Control::restart};
    hud.menu_button = {std::string{tr("Back")}, Control::back};
  }

  std::vector<practice::Drill> drills_;
  std::size_t step_ = 0;
  practice::Position dealt_;
  std::vector<Attempt> attempts_; // After each piece, for undo.
  std::string failure_;
  Millis go_on_at_{};
  int run_ = 0;
  bool helped_ = false;
  bool counted_ = false;
};

} // namespace

void start_drills(Context& context, std::vector<practice::Drill> drills) {
  const auto deal = practice::deal(drills.front(), fresh_seed(context));
  deal ? context.screens.push(std::make_unique<DrillScreen>(std::move(drills), deal->position))
       : context.refuse(deal.why());
}

} // namespace linefall::game

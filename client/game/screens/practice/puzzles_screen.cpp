// "Retry my mistakes": each of a review's worst moves, to be played again until it is a good one.
#include "game/render/wording.hpp"
#include "game/screens/practice/board_screen.hpp"
#include "game/screens/practice/practice_screens.hpp"

#include <fmt/format.h>

namespace linefall::game {
namespace {

constexpr std::size_t most_puzzles = 10;
constexpr Millis solved_time = 2200ms;
constexpr Millis missed_time = 1000ms;

struct Puzzle {
  std::size_t piece = 0;
  practice::Position position;
  ai::Situation situation;
  std::vector<ai::Move> line; ///< The coach's.
};

std::vector<Puzzle> puzzles_of(const coach::Review& review) {
  std::vector<Puzzle> puzzles;
  for (const std::size_t piece : review.mistakes(most_puzzles)) {
    puzzles.push_back({piece, practice::position_at(review.history(), piece),
                       review.history().pieces[piece].situation,
                       review.judgements()[piece].value().line});
  }
  return puzzles;
}

class PuzzlesScreen final : public BoardScreen {
public:
  explicit PuzzlesScreen(std::vector<Puzzle> puzzles)
      : BoardScreen{practice::Board{puzzles.front().position}}, puzzles_{std::move(puzzles)} {}

  std::string_view name() const override { return translatable("Retry"); }

  void update(Context& context) override {
    BoardScreen::update(context);
    if (const auto advice = adviser_ ? adviser_->answer() : std::nullopt) {
      adviser_.reset();
      give_verdict(context, coach::judge(asked_, *advice));
    }
    if (go_on_at_ && context.now >= *go_on_at_) {
      go_on(context);
    }
  }

private:
  const Puzzle& puzzle() const { return puzzles_[index_]; }
  bool frozen() const override { return adviser_ || go_on_at_; }
  bool solved() const { return verdict_ && verdict_->grade <= coach::Grade::good; }

  void set_up() {
    board() = practice::Board{puzzle().position};
    live_board().forget_play();
    adviser_.reset();
    go_on_at_.reset();
  }

  void next(Context& context) {
    if (index_ + 1 == puzzles_.size()) {
      context.tell(tr("You found {} of {} at the first try", first_tries_, puzzles_.size()));
      return context.screens.pop();
    }
    ++index_;
    verdict_.reset();
    first_try_ = true;
    set_up();
  }

  void go_on(Context& context) { solved() ? next(context) : set_up(); }

  void locked(Context& context, const ai::Move& move) override {
    const ai::Move& best = puzzle().line.front();
    asked_ = puzzle().situation;
    asked_.played = move;
    if (ai::same_cells(move.placement, best.placement) && move.spin == best.spin) {
      return give_verdict(
          context, coach::judge(asked_, {.line = puzzle().line, .played_line = puzzle().line}));
    }
    adviser_ = coach_from(context.launch.advisers);
    adviser_->ask(asked_, puzzle().position.state.stack);
  }

  void give_verdict(Context& context, coach::Judgement verdict) {
    verdict_ = std::move(verdict);
    first_tries_ += std::exchange(first_try_, false) && solved() ? 1 : 0;
    go_on_at_ = context.now + (solved() ? solved_time : missed_time);
    context.cues.push_back({solved() ? Sound::level : Sound::refusal});
  }

  bool obey(Context& context, Control control) override {
    if ((control == Control::undo || control == Control::restart) && !solved()) {
      set_up();
    } else if (control == Control::next_targeting) {
      next(context);
    } else if (control == Control::start && go_on_at_) {
      go_on(context);
    } else if (control == Control::coach && !solved()) {
      first_try_ = false;
      set_up();
      live_board().show_hint(hint_of(puzzle().situation, puzzle().line));
    } else if (control == Control::pause || control == Control::back) {
      context.screens.pop();
    } else {
      return false;
    }
    return true;
  }

  void describe(const Context& /*context*/, Bar& bar, Scene& scene, Hud& hud) const override {
    bar = {.title = tr("Piece {}", puzzle().piece + 1),
           .text = std::string{tr("You went wrong here. Find a better move.")},
           .buttons = {{std::string{tr("Hint")}, Control::coach},
                       {std::string{tr("Skip")}, Control::next_targeting}}};
    if (adviser_) {
      bar.text = tr("The coach is thinking…");
    } else if (verdict_) {
      bar.text = verdict_->grade == coach::Grade::best
                     ? joined_sentences({tr("The best move."), verdict_->reason})
                 : solved() ? std::string{tr("A good move: the coach's is barely better.")}
                            : joined_sentences({verdict_->reason, tr("Try again.")});
      bar.colour = solved() ? theme::good : theme::warning;
    }
    scene.figures = {{tr("PUZZLE"), fmt::format("{} / {}", index_ + 1, puzzles_.size())},
                     {tr("SOLVED"), std::to_string(first_tries_), theme::gold}};
    hud.round_button = {std::string{tr("Start again")}, Control::restart};
    hud.menu_button = {std::string{tr("Back")}, Control::back};
  }

  std::vector<Puzzle> puzzles_;
  std::size_t index_ = 0;
  std::shared_ptr<ai::Adviser> adviser_;
  ai::Situation asked_;
  std::optional<coach::Judgement> verdict_;
  std::optional<Millis> go_on_at_;
  bool first_try_ = true;
  int first_tries_ = 0;
};

} // namespace

ScreenPointer puzzles_screen(const coach::Review& review) {
  return std::make_unique<PuzzlesScreen>(puzzles_of(review));
}

} // namespace linefall::game

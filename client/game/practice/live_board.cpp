#include "game/practice/live_board.hpp"

#include "coach/judgement.hpp"
#include "coach/reasons.hpp"
#include "game/play/figures.hpp"
#include "game/render/wording.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

constexpr std::size_t pieces_of_a_hint = 3;
/// A single question can have the thought that a review gives only to its worst moves.
constexpr std::int64_t nodes_for_one_question = 8 * coach::usual_nodes;
/// A longer gap means that the page was hidden.
constexpr Millis longest_step = 250ms;

} // namespace

std::string instruction_for(const ai::Situation& situation, const ai::Move& move) {
  const Piece piece = move.placement.piece;
  const std::string letter{letter_of(piece)};
  // Translators: {} is a piece's letter. The place for it is marked with a 1 on the board.
  return piece == situation.queue.front() ? tr("Play the {} at 1.", letter)
                                          : tr("Hold, and play the {} at 1.", letter);
}

LiveBoard::Hint hint_of(const ai::Situation& situation, std::span<const ai::Move> line) {
  if (line.empty()) {
    return {.text = std::string{tr("There is no move left.")}};
  }
  return {outlines_of(situation, line, pieces_of_a_hint),
          joined_sentences(
              {instruction_for(situation, line.front()), coach::purpose_of(situation, line)})};
}

std::shared_ptr<ai::Adviser> coach_from(const ai::Advisers& advisers) {
  const ai::AutoPlayer expert = coach::coach_with(nodes_for_one_question);
  return advisers ? advisers(expert) : ai::adviser_on_the_spot(expert);
}

void LiveBoard::hear(const Event& event, Cues& cues) {
  controller_.notice(event);
  effects_.notice(event, ran_at_.value_or(0ms));
  add_cues(cues, event);
  if (const auto* locked = std::get_if<Locked>(&event.what)) {
    locks_.push_back({locked->placement, locked->spin});
    drop_hint();
  }
}

void LiveBoard::act(const Actions& actions, Cues& cues) {
  for (const Action action : actions) {
    board_.act(action, [&](const Event& event) { hear(event, cues); });
  }
}

void LiveBoard::run(const Settings& settings, Millis now, Cues& cues) {
  const Millis step = std::min(now - ran_at_.value_or(now), longest_step);
  ran_at_ = now;
  board_.set_handling(settings.handling());
  board_.pass(step, [&](const Event& event) { hear(event, cues); });
  act(controller_.catch_up(board_.game()), cues);
  effects_.forget_finished(now);
  if (const auto advice = adviser_ ? adviser_->answer() : std::nullopt) {
    show_hint(hint_of(asked_, advice->line));
  }
}

void LiveBoard::press(Control control, const Settings& settings, Cues& cues) {
  board_.set_handling(settings.handling());
  act(controller_.press(control, board_.game(), settings.assists()), cues);
}

void LiveBoard::release(Control control, Cues& cues) {
  act(controller_.release(control), cues);
}

void LiveBoard::stop() {
  controller_ = {};
  board_.rest();
}

void LiveBoard::forget_play() {
  stop();
  effects_ = {};
  locks_.clear();
  drop_hint();
}

void LiveBoard::ask_for_hint(const ai::Advisers& advisers) {
  if (board_.state().falling) {
    stop();
    asked_ = board_.situation();
    adviser_ = coach_from(advisers);
    adviser_->ask(asked_, board_.state().stack);
  }
}

void LiveBoard::show_hint(Hint hint) {
  adviser_.reset();
  hint_ = std::move(hint);
}

void LiveBoard::drop_hint() {
  adviser_.reset();
  hint_.reset();
}

Scene LiveBoard::scene() const {
  const Stats& stats = board_.state().stats;
  Scene scene{.rules = board_.game().rules(),
              .boards = {{.view = view_of(board_.game()), .effects = &effects_}},
              .figures = {{tr("PIECES"), std::to_string(stats.pieces)},
                          {tr("LINES"), std::to_string(stats.lines)},
                          {tr("ATTACK"), std::to_string(stats.attack)},
                          combo_figure(board_.game().rules(), stats)}};
  if (hint_) {
    scene.outlines = hint_->outlines;
  }
  return scene;
}

} // namespace linefall::game

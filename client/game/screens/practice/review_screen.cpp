// The review of a replay: each move beside the coach's, a timeline, and the ways to practise it.
#include "game/practice/move_view.hpp"
#include "game/practice/replay_review.hpp"
#include "game/practice/timeline.hpp"
#include "game/render/wording.hpp"
#include "game/screens/practice/practice_screens.hpp"
#include "game/screens/screens.hpp"

#include <fmt/format.h>

namespace linefall::game {
namespace {

class ReviewScreen final : public Screen {
public:
  ReviewScreen(ReplayReview reviews, std::optional<Millis> at)
      : Screen{Scope::menu}, reviews_{std::move(reviews)}, piece_chosen_{at.has_value()} {
    const auto& pieces = review().history().pieces;
    const auto later =
        std::ranges::lower_bound(pieces, at.value_or(0ms), {}, &coach::PlayedPiece::locked_at);
    piece_ =
        std::min<std::size_t>(later - pieces.begin(), std::max<std::size_t>(pieces.size(), 1) - 1);
  }

  std::string_view name() const override { return translatable("Review"); }

  void update(Context& /*context*/) override {
    reviews_.update();
    if (!piece_chosen_ && review().done()) {
      piece_chosen_ = true;
      const auto& marks = reviews_.marks();
      const auto turn =
          std::ranges::find(marks, coach::Mark::Kind::turning_point, &coach::Mark::kind);
      const std::vector<std::size_t> worst = review().mistakes(1);
      const bool lost = review().history().topped_out() && turn != marks.end();
      piece_ = lost ? turn->piece : (worst.empty() ? piece_ : worst.front());
    }
  }

  void draw(Context& context, Ui& ui) override {
    Page page{ui, tr(name()), reviews_.replay().boards[index_of(reviews_.shown())].name, 1120};
    if (review().history().pieces.empty()) {
      List list{ui, "review", page.body};
      list.note(tr("No piece was played on this board."));
      return draw_boards(ui, list);
    }
    const bool beside = page.body.w >= ui.px(560) && page.body.w > page.body.h;
    const bool tall = page.body.h > ui.px(400);
    if (!beside && !tall) {
      return draw_in_one_list(context, ui, page.body);
    }
    Rect side = beside ? page.body.cut_right(std::min(ui.px(420), std::round(page.body.w * 0.5F)),
                                             ui.px(20))
                       : page.body.cut_bottom(std::round(page.body.h * 0.4F), ui.px(6));
    // With no height to spare, the timeline goes over the list.
    Rect& holder = tall ? page.body : side;
    const Rect legend = tall ? holder.cut_bottom(ui.px(20)) : Rect{};
    const Rect timeline = tall ? holder.cut_bottom(ui.px(beside ? 62 : 46), ui.px(6))
                               : holder.cut_top(ui.px(46), ui.px(6));
    const std::size_t before = piece_;
    draw_timeline(ui, timeline, review(), reviews_.marks(), piece_);
    if (tall) {
      draw_timeline_legend(ui, legend, has_attacks(review().history().rules));
    }
    draw_moves(ui, page.body, review(), piece_, context.look());
    draw_verdict(ui, side.cut_top(ui.px(beside && tall ? 124 : 92), ui.px(6)), review(),
                 reviews_.marks(), piece_);

    List list{ui, "review", side};
    draw_rows(context, ui, list, before);
  }

private:
  const coach::Review& review() const { return reviews_.review(); }

  /// `before` is the piece that was shown when this pass began.
  void draw_rows(Context& context, Ui& ui, List& list, std::size_t before) {
    draw_steps(context, ui, list);
    draw_mistakes(ui, list);
    piece_chosen_ = piece_chosen_ || piece_ != before;
    draw_sharing(context, ui, list);
    draw_boards(ui, list);
  }

  /// For the smallest of windows.
  void draw_in_one_list(Context& context, Ui& ui, Rect body) {
    const std::size_t before = piece_;
    draw_timeline(ui, body.cut_top(ui.px(40), ui.px(6)), review(), reviews_.marks(), piece_);
    List list{ui, "review", body};
    draw_moves(ui, list.row(250), review(), piece_, context.look());
    draw_verdict(ui, list.row(92), review(), reviews_.marks(), piece_);
    draw_rows(context, ui, list, before);
  }

  void go_to_mark(int direction) {
    std::optional<std::size_t> nearest;
    const auto consider = [&](std::size_t piece) {
      if (direction > 0 ? piece > piece_ && piece < nearest.value_or(piece + 1)
                        : piece < piece_ && piece >= nearest.value_or(0)) {
        nearest = piece;
      }
    };
    for (const coach::Mark& mark : reviews_.marks()) {
      consider(mark.piece);
    }
    for (std::size_t piece = 0; const auto& judgement : review().judgements()) {
      if (judgement && judgement->grade >= coach::Grade::mistake) {
        consider(piece);
      }
      ++piece;
    }
    piece_ = nearest.value_or(piece_);
  }

  void draw_steps(Context& context, Ui& ui, List& list) {
    const float gap = ui.px(6);
    Rect line = list.row(38);
    if (pointer_button(ui, line.cut_left(ui.px(48), gap), "←", theme::text, tr("Previous piece"))) {
      piece_ -= piece_ > 0 ? 1 : 0;
    }
    if (pointer_button(ui, line.cut_right(ui.px(48), gap), "→", theme::text, tr("Next piece"))) {
      piece_ = std::min(piece_ + 1, review().history().pieces.size() - 1);
    }
    for (const int direction : {-1, 1}) {
      if (button(ui, line.column(direction > 0 ? 1 : 0, 2, gap),
                 direction > 0 ? tr("Next mark") : tr("Previous mark"))) {
        go_to_mark(direction);
      }
    }
    line = list.row(42);
    if (button(ui, line.column(0, 2, gap), tr("Play from here"), Emphasis::primary)) {
      context.screens.push(
          scratch_board_screen(practice::Board{practice::position_at(review().history(), piece_)},
                               tr("From piece {}", piece_ + 1)));
    }
    ui.hint(tr("Take over this board, with the same pieces and the same garbage to come."));
    if (button(ui, line.column(1, 2, gap), tr("Retry my mistakes"))) {
      review().mistakes(1).empty() ? context.tell(tr("The coach has found no mistake"))
                                   : context.screens.push(puzzles_screen(review()));
    }
    ui.hint(tr("The worst moves, as puzzles."));
  }

  void draw_mistakes(Ui& ui, List& list) {
    const coach::History& history = review().history();
    Rect line = list.row(40);
    line.cut_left(
        ui.canvas.text(review().done() ? fmt::format("{:.0f}%", review().accuracy()) : "…", line,
                       display_style(ui.px(30), theme::gold)) +
        ui.px(10));
    if (review().done()) {
      fitted_text(ui.canvas,
                  tr_n("accuracy  ·  {} finesse fault", "accuracy  ·  {} finesse faults",
                       history.finesse_faults),
                  line, small_style(ui));
    } else {
      fitted_text(ui.canvas, tr("Reviewing, {}", fmt::format("{:.0f}%", 100 * review().progress())),
                  line.cut_left(ui.px(120)), small_style(ui));
      Rect track = line.centred(line.w, ui.px(6));
      ui.canvas.rounded(track, ui.px(3), theme::raised);
      ui.canvas.rounded(track.cut_left(std::round(track.w * real(review().progress()))), ui.px(3),
                        theme::accent);
    }
    for (int rank = 1; const std::size_t piece : review().mistakes()) {
      const coach::Judgement& judgement = review().judgements()[piece].value();
      const Rect rect = list.row(34);
      const std::string letter{letter_of(history.pieces[piece].move.placement.piece)};
      // Translators: such as "The T at piece 34", which is the 34th piece of the game.
      const std::string move = tr("The {} at piece {}", letter, piece + 1);
      const Response response = ui.widget(fmt::format("mistake {}", rank), move, rect);
      ui.hint(judgement.reason);
      Rect inside = card(ui, rect, response, colour_of(judgement.grade));
      inside.cut_right(
          ui.canvas.text(name_of(judgement.grade), inside,
                         display_style(ui.px(15), colour_of(judgement.grade), Align::right)) +
          ui.px(8));
      fitted_text(ui.canvas, fmt::format("{}.  {}", rank++, move), inside,
                  {ui.px(15), piece == piece_ ? theme::text : theme::soft});
      piece_ = response.activated ? piece : piece_;
    }
  }

  void draw_sharing(Context& context, Ui& ui, List& list) const {
    const coach::History& history = review().history();
    draw_copy_buttons(context, ui, list.row(34), tr("Copy position"), tr("Link to position"), [&] {
      return std::vector{practice::page_of(history.pieces[piece_].before, history.rules)};
    });
    draw_copy_buttons(context, ui, list.row(34), tr("Copy replay"), tr("Link to replay"),
                      [&] { return practice::pages_of(history); });
  }

  void draw_boards(Ui& ui, List& list) {
    const auto& boards = reviews_.replay().boards;
    for (int index = 0; index < std::ssize(boards) && boards.size() > 1; ++index) {
      const auto board = static_cast<BoardId>(index);
      const Rect rect = list.row(34);
      const Response response = ui.widget(fmt::format("board {}", index), boards[index].name, rect);
      ui.hint(tr("Review this board."));
      Rect inside = card(ui, rect, response);
      const auto accuracy = reviews_.accuracy_of(board);
      ui.canvas.text(accuracy ? fmt::format("{:.0f}%", *accuracy) : "…",
                     inside.cut_right(ui.px(50)),
                     display_style(ui.px(16), theme::gold, Align::right));
      ui.canvas.text(
          boards[index].name, inside,
          display_style(ui.px(16), board == reviews_.shown() ? theme::accent : theme::soft));
      if (response.activated && board != reviews_.shown()) {
        reviews_.show(board);
        piece_ = 0;
        piece_chosen_ = false;
      }
    }
  }

  ReplayReview reviews_;
  std::size_t piece_ = 0;
  bool piece_chosen_; // Until then, the end of the review picks the piece to show.
};

} // namespace

ScreenPointer review_screen(const Context& context, Replay replay, BoardId board,
                            std::optional<Millis> at) {
  return std::make_unique<ReviewScreen>(
      ReplayReview{std::move(replay), board, context.launch.advisers}, at);
}

} // namespace linefall::game

// All that can be done to a practice board besides playing on it.
#include "game/play/round_text.hpp"
#include "game/practice/still_board.hpp"
#include "game/screens/practice/practice_screens.hpp"

namespace linefall::game {
namespace {

class BoardMenuScreen final : public Screen {
public:
  explicit BoardMenuScreen(BoardTools tools) : Screen{Scope::menu}, tools_{std::move(tools)} {}

  std::string_view name() const override { return translatable("Board menu"); }

  bool take(Context& context, const Stroke& stroke) override {
    const bool resumes = context.pressed(stroke) == Control::pause && !focus().typing;
    if (resumes) {
      context.screens.pop();
    }
    return resumes;
  }

  /// The board beneath would open this menu again.
  void browser_back(Context& context) override { leave(context); }

  void draw(Context& context, Ui& ui) override {
    Page page{ui, tr("Practice board"), "", 900};
    if (page.roomy()) {
      Rect side = page.body.cut_right(ui.px(290), ui.px(24));
      const GameState& state = tools_.board.state();
      draw_hand(ui, side.cut_top(ui.px(48)),
                practice::hand_of(state, tools_.board.rules().previews), context.look().palette);
      draw_still_board(ui, side,
                       {.stack = state.stack, .pending = state.pending, .time = state.time},
                       context.look());
    }
    List list{ui, "board menu", page.body};
    draw_playing(context, ui, list);
    draw_setting_up(context, ui, list);
    draw_sharing(context, ui, list);
  }

private:
  static void leave(Context& context) {
    context.screens.pop();
    context.screens.pop();
  }

  void draw_playing(Context& context, Ui& ui, List& list) const {
    const float gap = ui.px(6);
    const Rect first = list.row();
    if (button(ui, first.column(0, 2, gap), tr("Resume"), Emphasis::primary)) {
      context.screens.pop();
    }
    if (button(ui, first.column(1, 2, gap), tr("Leave"))) {
      leave(context);
    }
    ui.hint(tools_.keep ? tr("This board is not saved, unless you keep it.")
                        : tr("The board will be as you leave it."));
    const auto act = [&](const Rect& rect, std::string_view label, Control control, bool closes) {
      if (button(ui, rect, label)) {
        tools_.obey(context, control);
        if (closes) {
          context.screens.pop();
        }
      }
    };
    const Rect steps = list.row(38);
    act(steps.column(0, 3, gap), tr("Undo"), Control::undo, false);
    act(steps.column(1, 3, gap), tr("Redo"), Control::redo, false);
    act(steps.column(2, 3, gap), tr("Hint"), Control::coach, true);
    const Rect starts = list.row(38);
    act(starts.column(0, 3, gap), tr("Same bag again"), Control::restart, true);
    ui.hint(tr("Goes back to where you last set the board up, with the same pieces."));
    act(starts.column(1, 3, gap), tr("New bag"), Control::next_targeting, true);
    ui.hint(tr("Goes back to where you last set the board up, with other pieces."));
    if (button(ui, starts.column(2, 3, gap), tr("Clear the board"))) {
      tools_.board.open(practice::fresh_position(tools_.board.rules(), fresh_seed(context)));
      context.screens.pop();
    }
    ui.hint(tr("This can be undone, like everything else here."));
    if (tools_.keep && button(ui, list.row(38), tr("Keep as my practice board"))) {
      tools_.keep(context);
      context.screens.pop();
    }
  }

  void draw_setting_up(Context& context, Ui& ui, List& list) const {
    constexpr std::size_t longest_queue = 400;
    practice::Board& board = tools_.board;
    list.heading(tr("Set up"));
    const Rect line = list.row(38);
    if (button(ui, line.column(0, 2, ui.px(6)), tr("Paint"))) {
      context.screens.push(paint_screen(board));
    }
    if (button(ui, line.column(1, 2, ui.px(6)), tr("Rules: {}", title_of(board.rules().mode)),
               Emphasis::plain, "rules")) {
      context.screens.push(board_rules_screen(board));
    }
    const std::string queue =
        practice::text_of(practice::hand_of(board.state(), board.rules().previews));
    if (const auto typed =
            typed_row(ui, list.row(38), tr_in("of pieces", "Queue"), queue, longest_queue);
        typed && typed != queue) {
      const auto hand = practice::parse_hand(*typed);
      hand ? board.set_hand(*hand) : void(ui.refusal = hand.problem());
    }
    ui.hint(tr("Letters, such as TIO, or [L]TIO with a held piece. Bags follow them."));
    if (bool gravity = board.session().gravity;
        switch_row(ui, list.row(38), tr("Gravity"), gravity)) {
      board.set_gravity(gravity);
    }
    ui.hint(tr("Without it, a piece stays where it is until you drop it."));
    practice::Feed feed = board.session().feed;
    // Translators: garbage that keeps coming.
    number_row(ui, list.row(38), tr("Garbage feed"), feed.rows,
               {0, practice::Feed::most_rows, 1, " " + tr_n("row", "rows", feed.rows), tr("off")});
    ui.hint(tr("Attacks of this size keep coming, and can be cancelled."));
    if (feed.rows > 0) {
      // Translators: a count follows, as in "Every 5 pieces".
      number_row(ui, list.row(38), tr("Every"), feed.every,
                 {1, practice::Feed::longest_gap, 1, " " + tr_n("piece", "pieces", feed.every)});
    }
    if (feed != board.session().feed) {
      board.set_feed(feed);
    }
  }

  void draw_sharing(Context& context, Ui& ui, List& list) {
    const practice::Board& board = tools_.board;
    list.heading(tr("Share"));
    draw_copy_buttons(context, ui, list.row(38), tr("Copy position"), tr("Link to position"),
                      [&] { return std::vector{practice::page_of(board.state(), board.rules())}; });
    if (button(ui, list.row(38), tr("Open a fumen"))) {
      context.screens.push(paste_fumen_screen());
    }
    if (field_with_button(ui, list.row(38), drill_name_,
                          {tr("Drill"), tr("Its name"), {"drill's name", 0, 40}}, tr("Save"),
                          tr("Makes a drill of this board: grey cells stay, and coloured pieces "
                             "are its outline."))) {
      const auto drill =
          drill_of(board.state().stack, std::string{trimmed(drill_name_)}, board.rules());
      ui.refusal = drill ? context.drills.add({*drill}) : drill.problem();
      if (!ui.refusal) {
        context.tell(tr("Saved under Drills"));
        drill_name_.clear();
      }
    }
  }

  BoardTools tools_;
  std::string drill_name_;
};

} // namespace

ScreenPointer board_menu_screen(BoardTools tools) {
  return std::make_unique<BoardMenuScreen>(std::move(tools));
}

} // namespace linefall::game

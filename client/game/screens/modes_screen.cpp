// The choice of mode, with the player's record in each.
#include "game/play/round_text.hpp"
#include "game/render/tiles.hpp"
#include "game/render/wording.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"
#include "match/placings.hpp"

namespace linefall::game {
namespace {

struct ModeCard {
  Mode mode;
  std::string_view hint;
  std::optional<std::array<Mode, 2>> other_lengths;
};

constexpr auto mode_cards = std::to_array<ModeCard>({
    {Mode::marathon, translatable("The level rises every 10 lines. Classic scoring.")},
    {Mode::sprint, translatable("A race against the clock."), {{Mode::sprint20, Mode::sprint100}}},
    {Mode::ultra, translatable("Spins, back-to-backs and combos score the most.")},
    {Mode::dig,
     translatable("A race to the floor. Each row has a new hole."),
     {{Mode::dig18, Mode::dig100}}},
    {Mode::league,
     translatable("Against an easy bot. Every piece spins, and chains beat long combos.")},
    {Mode::versus, translatable("Against an easy bot. Add more, or stronger ones, in the room.")},
    {Mode::simple, translatable("One speed, one preview, and pieces that lock as they land.")},
});

/// The word under the number on a mode's button.
std::string unit_of(const Rules& rules) {
  // Translators: the word alone, under a number such as 20 or 100.
  return rules.line_goal ? tr_n("line", "lines", *rules.line_goal)
                         : tr_n("row", "rows", rules.garbage_goal.value_or(0));
}

class ModesScreen final : public Screen {
public:
  using Screen::Screen;

  std::string_view name() const override { return translatable("Modes"); }

  void draw(Context& context, Ui& ui) override {
    const Page page{ui, tr("Play"),
                    context.connection ? authority_of(context.connection->session().address())
                                       : ""};
    List list{ui, "modes", page.body};
    const bool all_modes_known =
        !context.connection || context.connection->server_has(feature::rules);
    for (const ModeCard& each : mode_cards) {
      if (all_modes_known || known_to_first_release(rules_for(each.mode))) {
        draw_row(context, ui, list.row(74), each, all_modes_known);
      }
    }
    if (all_modes_known && button(ui, list.row(), tr("Your presets"))) {
      context.screens.push(presets_screen(scope()));
    }
  }

private:
  static void draw_row(Context& context, Ui& ui, Rect row, const ModeCard& mode,
                       bool with_lengths) {
    const float gap = ui.px(6);
    with_lengths = with_lengths && mode.other_lengths;
    const Rect lengths =
        with_lengths ? row.cut_right(ui.px(row.w > ui.px(480) ? 186 : 112), gap) : Rect{};
    if (draw_card(context, ui, row, mode)) {
      play_mode(context, mode.mode);
    }
    for (int index = 0; with_lengths && index < 2; ++index) {
      if (const Mode other = (*mode.other_lengths)[index];
          draw_length(context, ui, lengths.column(index, 2, gap), other)) {
        play_mode(context, other);
      }
    }
  }

  static bool draw_length(const Context& context, Ui& ui, const Rect& rect, Mode mode) {
    const Rules rules = rules_for(mode);
    const Response response = ui.widget(name_of(mode), title_of(mode), rect);
    ui.hint(as_sentence(goal_of(rules)));
    card(ui, rect, response, colour_of(emblem_of(mode)));
    Rect inside = rect.inset(ui.px(4), ui.px(10));
    fitted_text(ui.canvas, std::to_string(race_goal(rules)), inside.cut_top(ui.px(30)),
                display_style(ui.px(22), theme::text, Align::centre));
    const Records& records = context.profile.records();
    const auto best = records.find(mode);
    const bool has_best = best != records.end();
    fitted_text(ui.canvas, has_best ? clock_text(Millis{best->second.value}, 1) : unit_of(rules),
                inside, small_style(ui, has_best ? theme::gold : theme::soft, Align::centre));
    return response.activated;
  }

  static bool draw_card(const Context& context, Ui& ui, const Rect& rect, const ModeCard& mode) {
    const Palette palette = context.look().palette;
    const Piece emblem = emblem_of(mode.mode);
    const Response response = ui.widget(name_of(mode.mode), title_of(mode.mode), rect);
    ui.hint(tr(mode.hint));
    Rect inside = card(ui, rect, response, colour_of(emblem)).inset(0, ui.px(10));
    const bool roomy = ui.canvas.clip().w > ui.px(480);
    if (const float cell = ui.px(roomy ? 16 : 10); rect.w > ui.px(300)) {
      draw_piece(ui.canvas, inside.cut_left(4.5F * cell, cell), cell, emblem, tile_of(emblem),
                 palette);
    }
    Rect top = inside.cut_top(ui.px(30));
    const Records& records = context.profile.records();
    if (const auto best = records.find(mode.mode); best != records.end()) {
      const TextStyle style = display_style(ui.px(18), theme::gold, Align::right);
      top.cut_right(ui.canvas.text(record_text(mode.mode, best->second.value), top, style) +
                    ui.px(8));
      const TextStyle caption = caption_style(ui, theme::faint, Align::right);
      if (top.w > ui.px(200)) {
        // Translators: the player's record.
        top.cut_right(ui.canvas.text(tr("BEST"), top, caption) + ui.px(8));
      }
    }
    fitted_text(ui.canvas, title_of(mode.mode), top, display_style(ui.px(24)));
    const Rules rules = rules_for(mode.mode);
    // Translators: {} is a mode's goal, such as "Outlast the others".
    fitted_text(ui.canvas,
                rules.spins == Spins::all ? tr("{}, with all spins", goal_of(rules))
                                          : goal_of(rules),
                inside, {ui.px(15), theme::soft});
    return response.activated;
  }
};

} // namespace

ScreenPointer modes_screen(Scope scope) {
  return std::make_unique<ModesScreen>(scope);
}

} // namespace linefall::game

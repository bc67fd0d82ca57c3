// The choice of mode, with the player's record in each.
#include "game/play/round_text.hpp"
#include "game/render/tiles.hpp"
#include "game/render/wording.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {
namespace {

struct ModeCard {
  Mode mode;
  std::string_view hint;
};

constexpr auto mode_cards = std::to_array<ModeCard>({
    {Mode::marathon, "The level rises every 10 lines. Classic scoring."},
    {Mode::sprint, "A race against the clock."},
    {Mode::ultra, "Spins, back-to-backs and combos score the most."},
    {Mode::dig, "A race to the floor. Each row has a new hole."},
    {Mode::versus, "Against an easy bot. Add more, or stronger ones, in the room."},
    {Mode::simple, "One speed, one preview, and pieces that lock as they land."},
});

class ModesScreen final : public Screen {
public:
  using Screen::Screen;

  std::string_view name() const override { return "Modes"; }

  void draw(Context& context, Ui& ui) override {
    const Page page{ui, "Play",
                    context.connection ? authority_of(context.connection->session().address())
                                       : ""};
    List list{ui, "modes", page.body};
    for (const ModeCard& each : mode_cards) {
      if (draw_card(context, ui, list.row(82), each)) {
        play_mode(context, each.mode);
      }
    }
  }

private:
  static bool draw_card(const Context& context, Ui& ui, const Rect& rect, const ModeCard& mode) {
    const Palette palette = context.look().palette;
    const Piece emblem = emblem_of(mode.mode);
    const Response response = ui.widget(name_of(mode.mode), rect);
    ui.hint(mode.hint);
    Rect inside = card(ui, rect, response, colour_of(emblem)).inset(0, ui.px(14));
    const float cell = ui.px(rect.w > ui.px(480) ? 16 : 10);
    draw_piece(ui.canvas, inside.cut_left(4.5F * cell, cell), cell, emblem, tile_of(emblem),
               palette);
    Rect top = inside.cut_top(ui.px(30));
    const Records& records = context.profile.records();
    if (const auto best = records.find(mode.mode); best != records.end()) {
      const TextStyle style = display_style(ui.px(18), theme::gold, Align::right);
      top.cut_right(ui.canvas.text(record_text(mode.mode, best->second.value), top, style) +
                    ui.px(8));
      if (top.w > ui.px(200)) {
        ui.canvas.text("BEST", top, caption_style(ui, theme::faint, Align::right));
      }
    }
    fitted_text(ui.canvas, capitalised(name_of(mode.mode)), top, display_style(ui.px(24)));
    fitted_text(ui.canvas, goal_of(mode.mode), inside, {ui.px(15), theme::soft});
    return response.activated;
  }
};

} // namespace

ScreenPointer modes_screen(Scope scope) {
  return std::make_unique<ModesScreen>(scope);
}

} // namespace linefall::game

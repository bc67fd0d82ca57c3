// The controls as they are bound now, and the game in a few paragraphs.
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {
namespace {

constexpr std::string_view help_name = translatable("Help");

struct Topic {
  std::string_view heading;
  std::string_view text;
};

constexpr auto topics = std::to_array<Topic>({
    {translatable("The game"),
     translatable("Fill a row from wall to wall and it clears. Four at once are a quad. The faint "
                  "ghost shows where a hard drop lands. Hold puts a piece by for later.")},
    {translatable("Scoring more"),
     translatable("Turn a T into a tight slot for a spin. Quads and spins in a row are "
                  "back-to-back, and clearing with every piece is a combo.")},
    {translatable("Versus"),
     translatable(
         "Clears send garbage: 1 row for a double, 2 for a triple, 4 for a quad, and 2 for "
         "each line of a spin. What is coming shows left of your well: yellow while it ripens, "
         "red once it can enter. Your own attacks cancel it first.")},
    {translatable("Getting better"),
     translatable("After a round, Review shows what the coach would have played, and why. "
                  "Practice has a first lesson, drills, sparring and a board with undo.")},
    {translatable("Friends"),
     translatable("Under Multiplayer, open a room, and hand a friend the link or the QR code "
                  "that it shows. Claim your name on a server for its leaderboards and a rating.")},
    {translatable("Crowds"),
     translatable(
         "Gold corners mark your target. A red wedge marks each board that is aiming at you. "
         "When you are out or watching, left and right choose whom to follow.")},
});

Rect sheet(Ui& ui, const Rect& rect) {
  return card(ui, rect, {}).inset(ui.px(6), ui.px(12));
}

void draw_topics(List& list) {
  for (const Topic& topic : topics) {
    list.heading(tr(topic.heading));
    list.note(tr(topic.text));
  }
}

class HelpScreen final : public Screen {
public:
  HelpScreen() : Screen{Scope::menu} {}

  std::string_view name() const override { return help_name; }

  void draw(Context& context, Ui& ui) override {
    Page page{ui, tr(help_name), "", 980};
    const Nav nav = ui.event().nav;
    const float step = ui.px(80) * real((nav == Nav::down ? 1 : 0) - (nav == Nav::up ? 1 : 0));
    const bool two_columns = page.roomy();
    if (two_columns) {
      List text{ui, "topics",
                sheet(ui, page.body.cut_right(std::round(page.body.w * 0.58F), ui.px(14)))};
      draw_topics(text);
      ui.focus().scroll[widget_id("topics")] += step;
    }
    List list{ui, "controls", sheet(ui, page.body)};
    draw_controls(context, ui, list);
    if (!two_columns) {
      draw_topics(list);
    }
    ui.focus().scroll[widget_id("controls")] += step;
  }

private:
  static void draw_controls(const Context& context, Ui& ui, List& list) {
    list.heading(tr("Controls"));
    if (ui.device() == Device::touch) {
      list.note(tr("Use both thumbs. A held arrow repeats, and you can turn while it does."));
      return list.note(tr(
          "With gestures, under Settings: drag sideways to move, and down to drop slowly. Tap the "
          "right half to turn right, and the left half to turn left. Flick down to drop, and up to "
          "hold."));
    }
    for (const ControlName& name : control_names) {
      const std::string bound = context.settings().bindings.label(name.control, ui.device(), 2);
      if (!bound.empty()) {
        Rect line = list.row(16.4F).inset(ui.px(2), 0);
        const TextStyle style = display_style(ui.px(15), theme::text, Align::right);
        const float width = std::min(ui.canvas.width_of(bound, style), std::round(line.w / 2));
        const Rect keys = line.cut_right(width, ui.px(8));
        fitted_text(ui.canvas, tr(name.label), line, {ui.px(14.5F), theme::soft});
        fitted_text(ui.canvas, bound, keys, style);
      }
    }
  }
};

} // namespace

void open_help(Context& context) {
  if (context.screens.top().name() == help_name) {
    return context.screens.pop();
  }
  if (context.connection && context.connection->in_solo_room()) {
    pause_if_playing(context);
  }
  context.screens.push(std::make_unique<HelpScreen>());
}

} // namespace linefall::game

#include "game/screens/practice/board_screen.hpp"

#include "game/play/play_view.hpp"
#include "game/screens/play_hud.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/widgets.hpp"

namespace linefall::game {
namespace {

bool bar_has_two_lines(const Ui& ui) {
  return ui.canvas.bounds().w < ui.px(700);
}

float bar_height(const Ui& ui) {
  return ui.px(bar_has_two_lines(ui) ? 96 : 54);
}

/// With the key for each, where there is room and a key.
std::optional<Control> draw_bar_buttons(Context& context, Ui& ui, Rect& line,
                                        const std::vector<HudButton>& buttons) {
  const bool keys = ui.device() == Device::keyboard && !bar_has_two_lines(ui);
  const float width = ui.px(keys ? 84 : 64);
  std::optional<Control> clicked;
  Rect rest = line.cut_right(real(buttons.size()) * (width + ui.px(5)) - ui.px(5), ui.px(8));
  for (const HudButton& each : buttons) {
    const std::string key = context.settings().bindings.label(each.control, Device::keyboard);
    const std::string label = keys && key.size() == 1 ? each.label + "  " + key : each.label;
    const Rect rect = rest.cut_left(width, ui.px(5)).centred(width, ui.px(34));
    if (pointer_button(ui, rect, label, each.lit ? theme::gold : theme::soft, each.label)) {
      clicked = each.control;
    }
  }
  return clicked;
}

} // namespace

void BoardScreen::update(Context& context) {
  live_.run(context.settings(), context.now, context.cues);
  report_locks(context);
}

void BoardScreen::suspend(Context& /*context*/) {
  touched_.clear();
  live_.forget_play();
}

void BoardScreen::report_locks(Context& context) {
  for (const ai::Move& move : live_.take_locks()) {
    locked(context, move);
  }
  if (frozen()) {
    live_.stop();
  }
}

bool BoardScreen::press(Context& context, Control control) {
  if (!moves_piece(control)) {
    return obey(context, control);
  }
  if (!frozen()) {
    live_.press(control, context.settings(), context.cues);
    report_locks(context);
  }
  return true;
}

bool BoardScreen::take(Context& context, const Stroke& stroke) {
  const auto control = context.settings().bindings.control_for(stroke.source);
  if (!control) {
    return false;
  }
  if (stroke.edge == Edge::repeat) {
    return control == Control::undo || control == Control::redo ? obey(context, *control) : true;
  }
  std::erase(touched_, *control);
  if (stroke.edge == Edge::release) {
    live_.release(*control, context.cues);
    return true;
  }
  if (stroke.source.device == Device::touch) {
    touched_.push_back(*control);
  }
  return press(context, *control);
}

void BoardScreen::draw(Context& context, Ui& ui) {
  Scene scene = live_.scene();
  Hud hud{.listed = controls_under(scene.rules), .touched = touched_};
  Bar bar;
  describe(context, bar, scene, hud);
  if (const auto& hint = live_.hint(); hint || live_.thinking()) {
    bar.text = hint ? hint->text : std::string{tr("The coach is thinking…")};
    bar.colour = theme::gold;
  }

  Rect area = ui.canvas.bounds().cut_top(bar_height(ui));
  area.cut_top(ui.px(6));
  area = area.centred(std::min(area.w - ui.px(16), ui.px(1040)), area.h);
  card(ui, area, {});
  area = area.inset(ui.px(10), ui.px(3));
  Rect line = bar_has_two_lines(ui) ? area.cut_top(ui.px(40)) : area;
  auto clicked = draw_bar_buttons(context, ui, line, bar.buttons);
  const TextStyle title = display_style(ui.px(17), theme::accent);
  const float width = std::min(ui.canvas.width_of(bar.title, title), std::round(line.w * 0.3F));
  fitted_text(ui.canvas, bar.title, bar_has_two_lines(ui) ? line : line.cut_left(width, ui.px(14)),
              title);
  fitted_paragraph(ui.canvas, bar.text, bar_has_two_lines(ui) ? area : line,
                   {ui.px(17), bar.colour, Face::body, Align::centre});

  const PlayViewClick click = draw_play_view(ui, scene, hud, context.settings(), context.look(),
                                             Viewer::player, {.head = bar_height(ui)});
  clicked = clicked ? clicked : click.control;
  if (clicked == Control::help) {
    open_help(context);
  } else if (clicked) {
    press(context, *clicked);
    live_.release(*clicked, context.cues);
  }
}

} // namespace linefall::game

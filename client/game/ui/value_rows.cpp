// The widgets that hold a value: switches, numbers, choices and tabs.
#include "game/ui/widgets.hpp"

#include <fmt/core.h>

#include <numeric>
#include <utility>

namespace linefall::game {
namespace {

/// Draws "‹ value ›" at the right of `line`, and returns the step that was asked for.
int stepper(Ui& ui, Rect& line, const Response& response, std::string_view value, float width) {
  line.w += ui.px(10);
  const Rect more = line.cut_right(ui.px(30));
  const Rect middle = line.cut_right(width);
  const Rect less = line.cut_right(ui.px(30));
  const Colour arrows = response.focused ? theme::accent : theme::faint;
  ui.canvas.text("‹", less.moved({0, -ui.px(2)}), display_style(ui.px(24), arrows, Align::centre));
  ui.canvas.text("›", more.moved({0, -ui.px(2)}), display_style(ui.px(24), arrows, Align::centre));
  fitted_text(ui.canvas, value, middle, display_style(ui.px(16), theme::text, Align::centre));
  // Translators: what a screen reader calls the arrows beside a value.
  return response.step + (ui.pointer_target(tr("{}: more", ui.latest().name), more) ? 1 : 0) -
         (ui.pointer_target(tr("{}: less", ui.latest().name), less) ? 1 : 0);
}

/// A long range gives more of its track to the small values, which are the ones people tune.
int slider(Ui& ui, const Rect& area, int value, const Range& range) {
  const float span = real(range.most - range.least);
  const float curve = span / real(range.step) > 200 ? 2 : 1;
  const Rect track = area.centred(area.w - ui.px(20), ui.px(4));
  if (const auto at = ui.dragged(area)) {
    const float share = std::pow(std::clamp((at->x - track.x) / track.w, 0.0F, 1.0F), curve);
    const float steps = std::round((real(range.least) + share * span) / real(range.step));
    value = std::clamp(static_cast<int>(steps) * range.step, range.least, range.most);
  }
  const float filled = std::clamp(real(value - range.least) / span, 0.0F, 1.0F);
  draw_slider(ui, track, std::pow(filled, 1 / curve));
  return value;
}

bool is_being_typed(Ui& ui, std::string_view label) {
  return ui.focus().editing == ui.id_for(label);
}

/// The row as a text field, until it returns the text.
std::optional<std::string> type_in_row(Ui& ui, const Rect& rect, std::string_view label,
                                       std::string_view placeholder, std::size_t longest) {
  Focus& focus = ui.focus();
  const bool entered = text_field(ui, rect, focus.draft, {label, placeholder, {label, 0, longest}});
  // A button further down acts on this click, before the row could see that it has lost the focus.
  const bool clicked_elsewhere = ui.event().click && !ui.hovered(rect);
  if (!entered && !clicked_elsewhere && focus.id == focus.editing) {
    return std::nullopt;
  }
  focus.editing.reset();
  return std::string{trimmed(focus.draft)};
}

std::string number_text(int value, const Range& range) {
  return fmt::format("{}{}", value, tr(range.unit));
}

std::optional<std::string> typed_number(Ui& ui, const Rect& rect, std::string_view label, int least,
                                        std::string_view most) {
  constexpr std::size_t longest = 12;
  // Translators: the least and the most that a number may be.
  const auto text = type_in_row(ui, rect, label, tr("{} to {}", least, most), longest);
  return text && !text->empty() ? text : std::nullopt;
}

bool type_number(Ui& ui, const Rect& rect, std::string_view label, int& value, const Range& range) {
  const std::string most = number_text(range.most, range);
  const auto text = typed_number(ui, rect, label, range.least, most);
  if (!text) {
    return false;
  }
  const std::string folded = case_folded(*text);
  const std::string unit = case_folded(trimmed(tr(range.unit)));
  std::string_view digits = folded;
  digits.remove_suffix(digits.ends_with(unit) ? unit.size() : 0);
  const auto number = parse_whole<int>(trimmed(digits));
  if (!number || number < range.least || number > range.most) {
    ui.refusal = {tr("{} must be a whole number from {} to {}", label, range.least, most)};
    return false;
  }
  return std::exchange(value, *number) != *number;
}

bool type_time(Ui& ui, const Rect& rect, std::string_view label, int& value, const Range& range,
               TimeUnit unit) {
  const auto text = typed_number(ui, rect, label, range.least, time_text(range.most, unit));
  if (!text) {
    return false;
  }
  const auto time = parse_time(*text, unit);
  if (!time || time > range.most) {
    ui.refusal = {tr("{} must be a time up to {}, such as 100 ms or 1.5 f", label,
                     time_text(range.most, unit))};
    return false;
  }
  return std::exchange(value, *time) != *time;
}

/// A number's row while it is not being typed. `text` is the value as it is shown.
bool step_number(Ui& ui, const Rect& rect, std::string_view label, int& value, const Range& range,
                 std::string_view text) {
  const Response response = ui.widget(label, rect, Takes::steps);
  const int before = value;
  Rect line = card(ui, rect, response);
  const float width = ui.px(68);
  const int step = stepper(ui, line, response, text, width);
  const Rect number{line.right() + ui.px(30), line.y, width, line.h};
  if (ui.event().click ? ui.clicked(number)
                       : response.activated && ui.device() != Device::gamepad) {
    ui.start_typing("");
  }
  // A finger cannot hold an arrow down, so its taps go further in a long range.
  const int stride =
      ui.device() == Device::touch && (range.most - range.least) / range.step > 200 ? 5 : 1;
  // A value from outside the range stays as it is until the player changes it.
  if (step != 0) {
    value = std::clamp(value + step * stride * range.step, range.least, range.most);
  }
  const float for_label =
      std::max(ui.px(170), ui.canvas.width_of(label, body_style(ui)) + ui.px(4));
  if (line.w - for_label > ui.px(100)) {
    value = slider(ui, line.cut_right(std::min(line.w - for_label, ui.px(220))), value, range);
  }
  fitted_text(ui.canvas, label, line, body_style(ui));
  return value != before;
}

/// Tabs are equally wide if every label fits that way, and otherwise as wide as their labels need.
std::vector<Rect> tab_places(Ui& ui, Rect line, std::span<const std::string_view> labels) {
  std::vector<float> widths;
  for (const std::string_view label : labels) {
    widths.push_back(ui.canvas.width_of(label, display_style(ui.px(15))) + ui.px(10));
  }
  const int count = static_cast<int>(labels.size());
  const bool equal = std::ranges::max(widths) * real(count) <= line.w;
  const float scale = line.w / std::accumulate(widths.begin(), widths.end(), 0.0F);
  std::vector<Rect> places;
  places.reserve(labels.size());
  for (int each = 0; each < count; ++each) {
    places.push_back(equal ? line.column(each, count, 0)
                           : line.cut_left(std::floor(widths[each] * scale)));
  }
  return places;
}

int wrapped(int index, std::ptrdiff_t count) {
  return static_cast<int>((index + count) % count);
}

} // namespace

void draw_slider(Ui& ui, const Rect& track, float share) {
  const float filled = std::round(track.w * share);
  ui.canvas.rounded(track, ui.px(2), theme::edge);
  ui.canvas.rounded({track.x, track.y, filled, track.h}, ui.px(2), theme::accent);
  ui.canvas.rounded(Rect{track.x + filled, track.y, 0, track.h}.centred(2 * ui.px(6), 2 * ui.px(6)),
                    ui.px(6), theme::text);
}

Response value_row(Ui& ui, const Rect& rect, std::string_view label, std::string_view value) {
  const Response response = ui.widget(label, rect);
  Rect line = card(ui, rect, response);
  const TextStyle style = display_style(ui.px(16), theme::soft, Align::right);
  const float width = std::min(ui.canvas.width_of(value, style), std::round(line.w * 0.55F));
  fitted_text(ui.canvas, value, line.cut_right(width, ui.px(8)), style);
  fitted_text(ui.canvas, label, line, body_style(ui));
  return response;
}

bool switch_row(Ui& ui, const Rect& rect, std::string_view label, bool& value) {
  const Response response = ui.widget(label, rect, Takes::steps);
  const bool changed = response.activated || response.step != 0;
  value = value != changed;
  ui.latest().role = Role::toggle;
  ui.latest().on = value;
  Rect line = card(ui, rect, response);
  const Rect track = line.cut_right(ui.px(42), ui.px(8)).centred(ui.px(42), 2 * ui.px(11));
  ui.canvas.rounded(track, track.h, value ? theme::accent : theme::edge);
  Rect knob = track.inset(ui.px(3));
  ui.canvas.rounded(value ? knob.cut_right(knob.h) : knob.cut_left(knob.h), track.h,
                    value ? theme::space : theme::soft);
  fitted_text(ui.canvas, label, line, body_style(ui));
  return changed;
}

bool number_row(Ui& ui, const Rect& rect, std::string_view label, int& value, const Range& range) {
  if (is_being_typed(ui, label)) {
    return type_number(ui, rect, label, value, range);
  }
  return step_number(ui, rect, label, value, range,
                     value == 0 && !range.zero.empty() ? std::string{tr(range.zero)}
                                                       : number_text(value, range));
}

bool time_row(Ui& ui, const Rect& rect, std::string_view label, int& milliseconds,
              const Range& range, TimeUnit unit) {
  if (is_being_typed(ui, label)) {
    return type_time(ui, rect, label, milliseconds, range, unit);
  }
  const std::string text = time_text(milliseconds, unit);
  if (unit == TimeUnit::milliseconds) {
    return step_number(ui, rect, label, milliseconds, range, text);
  }
  int tenths = tenths_of_frames(milliseconds);
  const bool changed =
      step_number(ui, rect, label, tenths,
                  {0, tenths_of_frames(range.most), tenths_of_frames(range.step)}, text);
  milliseconds = changed ? milliseconds_of_tenths(tenths) : milliseconds;
  return changed;
}

std::optional<std::string> typed_row(Ui& ui, const Rect& rect, std::string_view label,
                                     const std::string& value, std::size_t longest) {
  if (is_being_typed(ui, label)) {
    return type_in_row(ui, rect, label, "", longest);
  }
  if (value_row(ui, rect, label, value.empty() ? tr("none") : value).activated) {
    ui.start_typing(value);
  }
  return std::nullopt;
}

bool choice_row(Ui& ui, const Rect& rect, std::string_view label, int& index,
                const std::vector<std::string>& choices) {
  const Response response = ui.widget(label, rect, Takes::steps);
  Rect line = card(ui, rect, response);
  index = std::clamp(index, 0, static_cast<int>(choices.size()) - 1);
  float width = ui.px(124);
  for (const std::string& choice : choices) {
    const float wanted = ui.canvas.width_of(choice, display_style(ui.px(16))) + ui.px(2);
    width = std::max(width, std::min(wanted, std::round(line.w * 0.4F)));
  }
  const int step = stepper(ui, line, response, choices[index], width);
  fitted_text(ui.canvas, label, line, body_style(ui));
  const int moved =
      wrapped(index + (step == 0 && response.activated ? 1 : step), std::ssize(choices));
  return std::exchange(index, moved) != moved;
}

bool pace_row(Ui& ui, const Rect& rect, double& pieces_per_second) {
  constexpr std::array paces{
      ai::slowest_pace, 0.5, 0.75, 1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0, 5.0, 7.0, 10.0,
      ai::fastest_pace};
  const Response response = ui.widget(tr("Pieces a second"), rect, Takes::steps);
  Rect line = card(ui, rect, response);
  const int step = stepper(ui, line, response, fmt::format("{}", pieces_per_second), ui.px(124));
  fitted_text(ui.canvas, tr("Pieces a second"), line, body_style(ui));
  const auto next = step > 0
                        ? std::ranges::upper_bound(paces, pieces_per_second) - paces.begin()
                        : std::ranges::lower_bound(paces, pieces_per_second) - paces.begin() - 1;
  const bool changed = step != 0 && next >= 0 && next < std::ssize(paces);
  pieces_per_second = changed ? paces[next] : pieces_per_second;
  return changed;
}

bool tabs(Ui& ui, const Rect& rect, int& index, std::span<const std::string_view> labels) {
  const int count = static_cast<int>(labels.size());
  const Response response = ui.widget("tabs", labels[wrapped(index, count)], rect, Takes::steps);
  const int before = index;
  Focus& focus = ui.focus();
  index =
      wrapped(std::exchange(focus.next_tab, std::nullopt).value_or(index) + response.step, count);
  card(ui, rect, response);
  const std::vector<Rect> places = tab_places(ui, rect.inset(ui.px(5)), labels);
  for (int each = 0; each < count; ++each) {
    const Rect& tab = places[each];
    if (const bool clicked = ui.pointer_target(labels[each], tab); clicked && focus.editing) {
      focus.next_tab = each; // The present tab needs this pass, to take what was typed.
    } else if (clicked) {
      index = each;
    }
    if (each == index) {
      ui.canvas.rounded(tab, ui.px(5), response.focused ? theme::accent : theme::edge);
    }
    const Colour chosen = response.focused ? theme::space : theme::text;
    fitted_text(ui.canvas, labels[each], tab.inset(ui.px(2), 0),
                display_style(ui.px(15), each == index ? chosen : theme::soft, Align::centre));
  }
  return index != before;
}

} // namespace linefall::game

#include "game/ui/ui.hpp"

namespace linefall::game {

Nav nav_for(Source source) {
  using enum Way;
  constexpr auto table = std::to_array<std::pair<Source, Nav>>({
      {key_source(Key::up), Nav::up},
      {key_source(Key::down), Nav::down},
      {key_source(Key::left), Nav::left},
      {key_source(Key::right), Nav::right},
      {key_source(Key::tab), Nav::next},
      {key_source(Key::enter), Nav::confirm},
      {key_source(Key::escape), Nav::back},
      {key_source(Key::backspace), Nav::erase},
      {key_source(Key::del), Nav::erase},
      {axis_source(Axis::pad_y, negative), Nav::up},
      {axis_source(Axis::pad_y, positive), Nav::down},
      {axis_source(Axis::pad_x, negative), Nav::left},
      {axis_source(Axis::pad_x, positive), Nav::right},
      {axis_source(Axis::y, negative), Nav::up},
      {axis_source(Axis::y, positive), Nav::down},
      {axis_source(Axis::x, negative), Nav::left},
      {axis_source(Axis::x, positive), Nav::right},
      {button_source(0), Nav::confirm},
      {button_source(1), Nav::back},
      {button_source(2), Nav::erase},
  });
  const auto found = std::ranges::find(table, source, &std::pair<Source, Nav>::first);
  return found == table.end() ? Nav::none : found->second;
}

WidgetId widget_id(std::string_view key) {
  return std::hash<std::string_view>{}(key);
}

Ui::Ui(Canvas& canvas, Focus& focus, UiEvent event, const Pointer& pointer, Device device)
    : canvas{canvas}, px{canvas.viewport()}, focus_{focus}, event_{std::move(event)},
      pointer_{pointer}, device_{device} {
  focus_.typing = false;
}

bool Ui::hovered(const Rect& rect) const {
  return rect.within(canvas.clip()).contains(pointer_.at);
}

std::optional<Point> Ui::dragged(const Rect& rect) const {
  const bool holds =
      pointer_.pressed_at && rect.within(canvas.clip()).contains(*pointer_.pressed_at);
  return holds ? std::optional{pointer_.at} : std::nullopt;
}

WidgetId Ui::id_for(std::string_view key) const {
  WidgetId id = widget_id(key);
  while (ids_.contains(id)) {
    ++id;
  }
  return id;
}

Response Ui::widget(std::string_view key, const Rect& rect, Takes takes) {
  return widget(key, key, rect, takes);
}

Response Ui::widget(std::string_view key, std::string_view name, const Rect& rect, Takes takes) {
  const WidgetId id = id_for(key);
  ids_.insert(id);
  slots_.push_back({.id = id,
                    .rect = rect,
                    .visible = rect.within(canvas.clip()),
                    .name = std::string{name},
                    .labels_before = canvas.labels().size(),
                    .role = takes == Takes::steps ? Role::stepper : Role::button});
  if (!focus_.id || clicked(rect)) {
    focus_.id = id;
  }
  Response response{.focused = focus_.id == id, .hovered = hovered(rect)};
  if (!response.focused) {
    return response;
  }
  focus_.typing = takes == Takes::text;
  response.activated = clicked(rect) || event_.nav == Nav::confirm;
  if (takes == Takes::steps && (event_.nav == Nav::left || event_.nav == Nav::right)) {
    response.step = event_.nav == Nav::left ? -1 : 1;
  }
  if (response.activated || response.step != 0) {
    sound_ = response.activated ? Sound::menu_choose : Sound::menu_move;
    event_.nav = Nav::none;
  }
  return response;
}

bool Ui::pointer_target(std::string_view name, const Rect& rect) {
  pointer_targets_.push_back({.id = ~widget_id(name),
                              .rect = rect,
                              .visible = rect.within(canvas.clip()),
                              .name = std::string{name},
                              .labels_before = canvas.labels().size(),
                              .focusable = false});
  return clicked(rect);
}

void Ui::focus_on(std::string_view key) {
  focus_.id = widget_id(key);
  focus_.moved = true;
}

void Ui::prefer(std::string_view key) {
  if (!focus_.id) {
    focus_on(key);
  }
}

void Ui::hint(std::string_view text) {
  if (!slots_.empty() && slots_.back().id == focus_.id) {
    hint_ = text;
  }
}

std::size_t Ui::next_line(int direction) const {
  const auto after = [&](std::size_t index) {
    return (index + (direction > 0 ? 1 : slots_.size() - 1)) % slots_.size();
  };
  const Rect& from = slots_[focus_.index].rect;
  std::size_t first = after(focus_.index);
  while (first != focus_.index && slots_[first].rect.y == from.y) {
    first = after(first);
  }
  const auto distance = [&](std::size_t index) { return std::abs(slots_[index].rect.x - from.x); };
  std::size_t nearest = first;
  for (std::size_t index = after(first);
       index != first && slots_[index].rect.y == slots_[first].rect.y; index = after(index)) {
    nearest = distance(index) < distance(nearest) ? index : nearest;
  }
  return nearest;
}

std::optional<Sound> Ui::finish() {
  if (slots_.empty()) {
    return sound_;
  }
  if (next_typed_) {
    focus_.editing = next_typed_->first;
    focus_.draft = std::move(next_typed_->second);
  }
  // When the focused widget has gone, the one in its place takes over.
  const auto found = std::ranges::find(slots_, focus_.id.value_or(0), &Slot::id);
  focus_.index = found != slots_.end() ? static_cast<std::size_t>(found - slots_.begin())
                                       : std::min(focus_.index, slots_.size() - 1);
  const std::size_t before = focus_.index;
  if (event_.nav == Nav::up || event_.nav == Nav::down) {
    focus_.index = next_line(event_.nav == Nav::up ? -1 : 1);
  } else if (event_.nav == Nav::next || (event_.nav == Nav::right && !focus_.typing)) {
    focus_.index = (before + 1) % slots_.size();
  } else if (event_.nav == Nav::previous || (event_.nav == Nav::left && !focus_.typing)) {
    focus_.index = (before + slots_.size() - 1) % slots_.size();
  }
  focus_.id = slots_[focus_.index].id;
  focus_.asking = focus_.asking == focus_.id ? focus_.asking : std::nullopt;
  focus_.moved = focus_.index != before;
  return focus_.moved ? Sound::menu_move : sound_;
}

} // namespace linefall::game

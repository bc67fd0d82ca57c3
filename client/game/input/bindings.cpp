#include "game/input/bindings.hpp"

namespace linefall::game {

Bindings::Bindings() {
  const auto set = [this](Control control, std::initializer_list<Key> keys,
                          std::initializer_list<Source> pad = {}) {
    for (const Key key : keys) {
      bind(control, key_source(key));
    }
    for (const Source source : pad) {
      bind(control, source);
    }
  };
  using enum Way;
  set(Control::left, {Key::left},
      {axis_source(Axis::pad_x, negative), axis_source(Axis::x, negative)});
  set(Control::right, {Key::right},
      {axis_source(Axis::pad_x, positive), axis_source(Axis::x, positive)});
  set(Control::soft_drop, {Key::down},
      {axis_source(Axis::pad_y, positive), axis_source(Axis::y, positive)});
  set(Control::hard_drop, {Key::space}, {axis_source(Axis::pad_y, negative)});
  set(Control::rotate_cw, {Key::up, Key::x}, {button_source(1)});
  // The key left of X is Y on a QWERTZ keyboard, and W on an AZERTY one.
  set(Control::rotate_ccw, {Key::z, Key::left_control, Key::y, Key::w}, {button_source(0)});
  set(Control::rotate_180, {Key::s}, {button_source(3)});
  set(Control::hold, {Key::c, Key::left_shift}, {button_source(4), button_source(5)});
  set(Control::start, {Key::enter});
  set(Control::pause, {Key::p}, {button_source(7)});
  set(Control::auto_mode, {Key::a});
  set(Control::restart, {Key::r}, {button_source(6)});
  set(Control::help, {Key::f1});
  set(Control::back, {Key::escape});
  set(Control::chat, {Key::tab});
  set(Control::next_targeting, {Key::t}, {button_source(2)});
  set(Control::target_random, {Key::num1});
  set(Control::target_attackers, {Key::num2});
  set(Control::target_knockouts, {Key::num3});
  // The 4 of an AZERTY keyboard is an apostrophe until it is shifted.
  set(Control::target_even, {Key::num4, Key::quote});
  set(Control::undo, {Key::u, Key::backspace}, {axis_source(Axis::z, positive)});
  set(Control::redo, {Key::i}, {axis_source(Axis::r, positive)});
  set(Control::coach, {Key::h}, {axis_source(Axis::v, negative)});
  set(Control::mute, {Key::m});
  set(Control::full_screen, {Key::f11});
}

std::optional<Control> Bindings::control_for(Source source) const {
  if (source.device == Device::touch) {
    return static_cast<Control>(source.code);
  }
  for (const ControlName& name : control_names) {
    if (std::ranges::count(sources_[index_of(name.control)], source) > 0) {
      return name.control;
    }
  }
  return std::nullopt;
}

std::vector<Source> Bindings::sources_of(Control control, Device device) const {
  std::vector<Source> sources = sources_[index_of(control)];
  std::erase_if(sources, [device](Source source) { return source.device != device; });
  return sources;
}

std::string Bindings::label(Control control, Device device, std::size_t most) const {
  const std::vector<Source> sources = sources_of(control, device);
  std::string label;
  for (std::size_t index = 0; index < std::min(most, sources.size()); ++index) {
    label.append(index == 0 ? "" : ", ").append(label_of(sources[index]));
  }
  return label;
}

void Bindings::bind(Control control, Source source) {
  unbind(source);
  // Keys stay ahead of buttons, so that equal bindings compare equal however they were made.
  std::vector<Source>& sources = sources_[index_of(control)];
  sources.insert(std::ranges::upper_bound(sources, source.device, {}, &Source::device), source);
}

void Bindings::unbind(Source source) {
  for (std::vector<Source>& sources : sources_) {
    std::erase(sources, source);
  }
}

void Bindings::unbind(Control control, Device device) {
  std::erase_if(sources_[index_of(control)],
                [device](Source source) { return source.device == device; });
}

} // namespace linefall::game

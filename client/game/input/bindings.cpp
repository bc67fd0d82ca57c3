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
  set(Control::left, {Key::Left},
      {axis_source(Axis::PovX, negative), axis_source(Axis::X, negative)});
  set(Control::right, {Key::Right},
      {axis_source(Axis::PovX, positive), axis_source(Axis::X, positive)});
  set(Control::soft_drop, {Key::Down},
      {axis_source(Axis::PovY, positive), axis_source(Axis::Y, positive)});
  set(Control::hard_drop, {Key::Space}, {axis_source(Axis::PovY, negative)});
  set(Control::rotate_cw, {Key::Up, Key::X}, {button_source(1)});
  // The key left of X is Y on a QWERTZ keyboard, and W on an AZERTY one.
  set(Control::rotate_ccw, {Key::Z, Key::LControl, Key::Y, Key::W}, {button_source(0)});
  set(Control::rotate_180, {Key::S}, {button_source(3)});
  set(Control::hold, {Key::C, Key::LShift}, {button_source(4), button_source(5)});
  set(Control::start, {Key::Enter});
  set(Control::pause, {Key::P}, {button_source(7)});
  set(Control::auto_mode, {Key::A});
  set(Control::restart, {Key::R}, {button_source(6)});
  set(Control::help, {Key::F1});
  set(Control::back, {Key::Escape});
  set(Control::chat, {Key::Tab});
  set(Control::next_targeting, {Key::T}, {button_source(2)});
  set(Control::target_random, {Key::Num1});
  set(Control::target_attackers, {Key::Num2});
  set(Control::target_knockouts, {Key::Num3});
  // The 4 of an AZERTY keyboard is an apostrophe until it is shifted.
  set(Control::target_even, {Key::Num4, Key::Quote});
  set(Control::mute, {Key::M});
  set(Control::full_screen, {Key::F11});
}

std::optional<Control> Bindings::control_for(Source source) const {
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

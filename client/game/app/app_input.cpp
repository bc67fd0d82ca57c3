// What the App does with each kind of input.
#include "engine/overloaded.hpp"
#include "game/app/app.hpp"
#include "game/screens/screens.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

constexpr Millis double_click_time = 400ms;
constexpr float double_click_distance = 5;

/// What a key does in a text field, beside typing and pasting.
std::optional<TextCommand> text_command_for(Source source, bool control, bool shift) {
  constexpr auto plain =
      std::to_array<std::pair<Key, TextAction>>({{Key::left, TextAction::left},
                                                 {Key::right, TextAction::right},
                                                 {Key::home, TextAction::home},
                                                 {Key::end, TextAction::end},
                                                 {Key::backspace, TextAction::erase_back},
                                                 {Key::del, TextAction::erase_forward}});
  constexpr auto with_control =
      std::to_array<std::pair<Key, TextAction>>({{Key::a, TextAction::select_all},
                                                 {Key::c, TextAction::copy},
                                                 {Key::insert, TextAction::copy},
                                                 {Key::x, TextAction::cut}});
  for (const auto& [key, action] : plain) {
    if (source == key_source(key)) {
      return TextCommand{.action = action, .by_word = control, .extends = shift};
    }
  }
  for (const auto& [key, action] : with_control) {
    if (control && source == key_source(key)) {
      return TextCommand{action};
    }
  }
  return std::nullopt;
}

} // namespace

void App::handle(const InputEvent& event) {
  for (const Stroke& stroke : devices_.read(event, context_.now)) {
    handle(stroke);
  }
  std::visit(
      Overloaded{
          [&](input::CloseAsked) { context_.quit = true; },
          [&](input::BackAsked) { context_.screens.top().browser_back(context_); },
          [&](input::FocusChanged change) {
            if (!change.focused) {
              lose_focus();
            }
          },
          [&](const input::Typed& typed) {
            if (context_.screens.top().focus().typing) {
              pass({.typed = typed.text});
            }
          },
          [&](const input::FieldEdited& edit) { pass({.edit = edit}); },
          [&](input::WidgetFocused focused) { focus_on(focused.widget); },
          [&](input::WidgetChosen chosen) { choose(chosen.widget); },
          [&](const input::FileChosen& file) { context_.screens.top().take_file(context_, file); },
          [&](input::MouseMoved move) { pointer_.at = move.at; },
          [&](input::MouseButtonChanged change) {
            if (pointer_.pressed_at && context_.screens.top().focus().typing) {
              pass({}); // A selection follows the pointer to where it was let go.
            }
            pointer_.pressed_at.reset();
            if (change.is == input::Is::down) {
              click_at(change.at);
              context_.device =
                  context_.device == Device::touch ? Device::keyboard : context_.device;
            }
          },
          [&](input::WheelTurned wheel) { pass({.wheel = wheel.steps}); },
          [&](const input::FingerChanged& finger) { handle(finger); },
          [](const auto&) {},
      },
      event);
  apply_screen_changes();
}

void App::handle(const input::FingerChanged& finger) {
  if (touch_controls_.wants(finger, touch_zones_)) {
    for (const Stroke& stroke : touch_controls_.read(finger, touch_zones_, context_.now)) {
      devices_.note(stroke);
      handle(stroke);
    }
  } else if (const auto event = menu_finger_.read(finger, pointer_, Scale{viewport_}, context_.now,
                                                  touch_zones_.drawing)) {
    pass(*event);
    pointer_.pressed_at.reset();
  }
  // The layout changes only afterwards, so that a first tap finds what was under it.
  if (finger.touch == input::Touch::ended) {
    context_.device = Device::touch;
  }
}

void App::lose_focus() {
  pointer_ = {};
  if (context_.connection && context_.connection->plays_alone()) {
    pause_if_playing(context_);
  }
}

void App::click_at(Point at) {
  const Point moved = at - pointer_.last_click;
  const bool again = context_.now - pointer_.clicked_at <= double_click_time &&
                     std::hypot(moved.x, moved.y) <= double_click_distance;
  pointer_ = {.at = at,
              .pressed_at = at,
              .clicked_at = context_.now,
              .last_click = at,
              .clicks = again ? pointer_.clicks + 1 : 1};
  pass({.click = true, .shift = holds(Key::left_shift)});
}

void App::focus_on(WidgetId widget) {
  if (Focus& focus = context_.screens.top().focus(); focus.id != widget) {
    focus.id = widget;
    focus.moved = true;
    pass({});
    pass({}); // A list has now scrolled to it.
  }
}

void App::choose(WidgetId widget) {
  const auto found = std::ranges::find(widgets_, widget, &Ui::Slot::id);
  if (found == widgets_.end()) {
    return;
  }
  if (found->focusable) {
    focus_on(widget);
    pass({.nav = Nav::confirm});
  } else {
    click_at(found->rect.centre());
    pointer_ = {};
  }
}

void App::press_held_keys(Screen& screen) {
  const client::Round* round =
      context_.connection ? context_.connection->session().round() : nullptr;
  const bool counting_down =
      round != nullptr && round->own_game() != nullptr && round->own_game()->phase() == Phase::idle;
  for (const Source source : devices_.held()) {
    const auto control = context_.settings().bindings.control_for(source);
    if (screen.live() && control &&
        (is_holdable(*control) || (control == Control::hold && counting_down))) {
      screen.take(context_, {source});
    }
  }
}

bool App::still_held(Control control) const {
  return std::ranges::any_of(devices_.held(), [&](Source source) {
    return context_.settings().bindings.control_for(source) == control;
  });
}

void App::handle(const Stroke& stroke) {
  Screen& screen = context_.screens.top();
  // A phone's keyboard has an Enter key too.
  if (stroke.edge == Edge::press && !(screen.focus().typing && context_.device == Device::touch)) {
    context_.device = stroke.source.device;
  }
  if (const auto bound = context_.settings().bindings.control_for(stroke.source);
      stroke.edge == Edge::release && bound && still_held(*bound)) {
    return;
  }
  if (screen.take(context_, stroke) || stroke.edge == Edge::release) {
    apply_screen_changes();
    if (stroke.edge == Edge::press && context_.screens.top().focus().moved) {
      pass({}); // What is typed next, even within this frame, must find the new focus.
    }
    return;
  }
  Nav nav = nav_for(stroke.source);
  const bool types = screen.focus().typing && types_text(stroke.source);
  const auto control = types || nav != Nav::none ? std::nullopt : context_.pressed(stroke);
  if (control == Control::start || control == Control::back) {
    nav = control == Control::start ? Nav::confirm : Nav::back;
  }
  if (control && handle_anywhere(*control)) {
    return apply_screen_changes();
  }
  if (types && handle_in_field(stroke.source)) {
    return;
  }
  if (nav != Nav::none &&
      (stroke.edge == Edge::press || (nav != Nav::confirm && nav != Nav::back))) {
    pass({.nav = nav == Nav::next && holds(Key::left_shift) ? Nav::previous : nav});
  }
}

bool App::handle_in_field(Source source) {
  const bool control = holds(Key::left_control) || holds(Key::left_system);
  const bool shift = holds(Key::left_shift);
  const bool pastes =
      (control && source == key_source(Key::v)) || (shift && source == key_source(Key::insert));
  if (pastes && read_clipboard) {
    pass({.typed = std::string{trimmed(read_clipboard())}});
    return true;
  }
  const auto command = text_command_for(source, control, shift);
  if (command) {
    pass({.command = command});
    if (auto copied = std::exchange(context_.screens.top().focus().field.copied, std::nullopt)) {
      context_.copied = std::move(copied);
    }
  }
  return command.has_value();
}

bool App::handle_anywhere(Control control) {
  Settings& settings = context_.settings();
  if (control == Control::help) {
    open_help(context_);
  } else if (control == Control::full_screen) {
    settings.full_screen = !settings.full_screen;
  } else if (control == Control::mute) {
    settings.mute = !settings.mute && !context_.launch.mute;
    context_.launch.mute = false;
    context_.tell(settings.mute ? tr("Sound off") : tr("Sound on"));
  } else {
    return false;
  }
  return true;
}

} // namespace linefall::game

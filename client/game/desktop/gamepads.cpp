#include "game/desktop/gamepads.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <array>

namespace linefall::game {
namespace {

/// In the order of the game's numbers.
constexpr std::array standard_buttons{SDL_CONTROLLER_BUTTON_A,
                                      SDL_CONTROLLER_BUTTON_B,
                                      SDL_CONTROLLER_BUTTON_X,
                                      SDL_CONTROLLER_BUTTON_Y,
                                      SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                      SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                      SDL_CONTROLLER_BUTTON_BACK,
                                      SDL_CONTROLLER_BUTTON_START,
                                      SDL_CONTROLLER_BUTTON_GUIDE,
                                      SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                      SDL_CONTROLLER_BUTTON_RIGHTSTICK};

/// In the order of SDL's.
constexpr std::array standard_axes{Axis::x, Axis::y, Axis::u, Axis::v, Axis::z, Axis::r};
constexpr std::array<unsigned, 4> cross_directions{SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT,
                                                   SDL_HAT_RIGHT};

/// Most such pads have their shoulders at 4 to 7, Select at 8 and Start at 9. None of their buttons
/// becomes Select, since a wrong guess would restart a game.
int number_on_unknown_pad(int button) {
  constexpr std::array guesses{0, 1, 2, 3, 4, 5, 11, 12, 13, 7};
  return button < std::ssize(guesses) ? guesses[button] : button + 4;
}

void add_button(std::vector<InputEvent>& events, int button, Uint8 state) {
  if (button < button_count) {
    events.emplace_back(
        input::ButtonChanged{button, state == SDL_PRESSED ? input::Is::down : input::Is::up});
  }
}

void add_axis(std::vector<InputEvent>& events, Axis axis, Sint16 value) {
  events.emplace_back(input::AxisMoved{axis, 100 * real(value) / SDL_JOYSTICK_AXIS_MAX});
}

void add_cross(std::vector<InputEvent>& events, unsigned down) {
  const auto tilt = [down](unsigned direction) { return (down & direction) != 0 ? 100.0F : 0.0F; };
  events.emplace_back(input::AxisMoved{Axis::pad_x, tilt(SDL_HAT_RIGHT) - tilt(SDL_HAT_LEFT)});
  events.emplace_back(input::AxisMoved{Axis::pad_y, tilt(SDL_HAT_DOWN) - tilt(SDL_HAT_UP)});
}

} // namespace

Gamepads::Gamepads() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  // The window is not SDL's, so it cannot tell whether the game has the focus.
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  // The lowest of the four buttons is A, whatever is printed on it.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  SDL_SetHint(SDL_HINT_ACCELEROMETER_AS_JOYSTICK, "0");
#ifdef __linux__
  // The kernel's drivers do all that is needed, and looking for raw devices takes long.
  SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
#endif
  started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

Gamepads::~Gamepads() {
  SDL_Quit();
}

void Gamepads::open(int device) {
  if (SDL_IsGameController(device) == SDL_TRUE) {
    SDL_GameControllerOpen(device);
  } else if (SDL_Joystick* pad = SDL_JoystickOpen(device)) {
    unknown_.insert(SDL_JoystickInstanceID(pad));
  }
}

void Gamepads::close(int pad) {
  crosses_.erase(pad);
  if (unknown_.erase(pad) > 0) {
    SDL_JoystickClose(SDL_JoystickFromInstanceID(pad));
  } else if (SDL_GameController* known = SDL_GameControllerFromInstanceID(pad)) {
    SDL_GameControllerClose(known);
  }
}

void Gamepads::read_known(const SDL_Event& event, std::vector<InputEvent>& events) {
  if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < standard_axes.size()) {
    add_axis(events, standard_axes[event.caxis.axis], event.caxis.value);
  } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
    const int button = event.cbutton.button;
    if (button >= SDL_CONTROLLER_BUTTON_DPAD_UP && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
      const unsigned direction = cross_directions[button - SDL_CONTROLLER_BUTTON_DPAD_UP];
      unsigned& down = crosses_[event.cbutton.which];
      down = event.cbutton.state == SDL_PRESSED ? down | direction : down & ~direction;
      return add_cross(events, down);
    }
    // Paddles and the like keep SDL's numbers, which are higher.
    const auto found = std::ranges::find(standard_buttons, button);
    add_button(events,
               found != standard_buttons.end() ? static_cast<int>(found - standard_buttons.begin())
                                               : button,
               event.cbutton.state);
  }
}

void Gamepads::read_unknown(const SDL_Event& event, std::vector<InputEvent>& events) const {
  if (event.type == SDL_JOYAXISMOTION && unknown_.contains(event.jaxis.which)) {
    // An Xbox controller's order, in which the left trigger comes before the right stick.
    constexpr std::array axes{Axis::x, Axis::y, Axis::z, Axis::u, Axis::v, Axis::r};
    if (event.jaxis.axis < axes.size()) {
      add_axis(events, axes[event.jaxis.axis], event.jaxis.value);
    }
  } else if (event.type == SDL_JOYHATMOTION && unknown_.contains(event.jhat.which)) {
    add_cross(events, event.jhat.value);
  } else if ((event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP) &&
             unknown_.contains(event.jbutton.which)) {
    add_button(events, number_on_unknown_pad(event.jbutton.button), event.jbutton.state);
  }
}

void Gamepads::read(std::vector<InputEvent>& events) {
  for (SDL_Event event{}; started_ && SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_JOYDEVICEADDED) {
      open(event.jdevice.which);
    } else if (event.type == SDL_JOYDEVICEREMOVED) {
      close(event.jdevice.which);
      events.emplace_back(input::GamepadLost{});
    } else {
      read_known(event, events);
      read_unknown(event, events);
    }
  }
}

} // namespace linefall::game

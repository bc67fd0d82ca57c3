// Pads of different makes, played by SDL's virtual joysticks.
#include "game/desktop/gamepads.hpp"
#include "game/input/bindings.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using game::Control;

class Pad : public testing::Test {
protected:
  /// `layout` is as in SDL's list. Without one, SDL does not know the pad.
  void plug_in(const std::string& layout) {
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 14, 1);
    ASSERT_GE(device, 0) << SDL_GetError();
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), guid.data(), guid.size());
    std::fill_n(&guid[4], 4, '0'); // The list's entries have no checksum of the name here.
    if (!layout.empty()) {
      SDL_GameControllerAddMapping((std::string{guid.data()} + ",Test pad," + layout).c_str());
    }
    std::vector<game::InputEvent> events;
    pads_.read(events);
    pad_ = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
  }

  /// What the button does by default. It is numbered as the pad's driver has it.
  std::optional<Control> control_of(int button) {
    std::vector<game::InputEvent> events;
    for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(pad_, button, state);
      pads_.read(events);
    }
    EXPECT_EQ(events.size(), 2U);
    return game::Bindings{}.control_for(
        game::button_source(std::get<game::input::ButtonChanged>(events.at(0)).button));
  }

private:
  game::Gamepads pads_;
  SDL_Joystick* pad_ = nullptr;
};

TEST_F(Pad, ShouldersHoldAndStartPausesWhereverItsMakerPutThem) {
  plug_in("a:b0,b:b1,leftshoulder:b6,rightshoulder:b7,back:b10,start:b11,");
  EXPECT_EQ(control_of(6), Control::hold);
  EXPECT_EQ(control_of(7), Control::hold);
  EXPECT_EQ(control_of(11), Control::pause);
}

TEST_F(Pad, NoButtonOfAnUnknownOneRestartsTheGame) {
  plug_in("");
  for (int button = 0; button < 14; ++button) {
    EXPECT_NE(control_of(button), Control::restart) << button;
  }
  EXPECT_EQ(control_of(4), Control::hold);
  EXPECT_EQ(control_of(9), Control::pause);
}

} // namespace
} // namespace linefall::test

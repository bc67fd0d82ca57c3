// How the page reports what a person does. Each event has the time at which it happened.
#include "browser/page.hpp"
#include "browser/platform.hpp"

namespace linefall::browser {
namespace {

namespace input = game::input;

void report(const game::InputEvent& event, double at) {
  Platform::running().act({&event, 1}, time_of(at));
}

input::Is down_if(bool down) {
  return down ? input::Is::down : input::Is::up;
}

} // namespace

LINEFALL_EXPORT("keyChanged") void key_changed(double at, int key, bool down) {
  report(input::KeyChanged{static_cast<game::Key>(key), down_if(down)}, at);
}

LINEFALL_EXPORT("buttonChanged") void button_changed(double at, int button, bool down) {
  report(input::ButtonChanged{button, down_if(down)}, at);
}

LINEFALL_EXPORT("axisMoved") void axis_moved(double at, int axis, float position) {
  report(input::AxisMoved{static_cast<game::Axis>(axis), position}, at);
}

LINEFALL_EXPORT("gamepadLost") void gamepad_lost(double at) {
  report(input::GamepadLost{}, at);
}

LINEFALL_EXPORT("focusChanged") void focus_changed(double at, bool focused) {
  report(input::FocusChanged{focused}, at);
}

LINEFALL_EXPORT("mouseMoved") void mouse_moved(double at, float x, float y) {
  report(input::MouseMoved{{x, y}}, at);
}

LINEFALL_EXPORT("mouseButtonChanged")
void mouse_button_changed(double at, float x, float y, bool down) {
  report(input::MouseButtonChanged{{x, y}, down_if(down)}, at);
}

LINEFALL_EXPORT("wheelTurned") void wheel_turned(double at, float steps) {
  report(input::WheelTurned{steps}, at);
}

LINEFALL_EXPORT("fingerChanged")
void finger_changed(double at, int finger, int touch, float x, float y) {
  report(input::FingerChanged{finger, static_cast<input::Touch>(touch), {x, y}}, at);
}

LINEFALL_EXPORT("fieldEdited") void field_edited(double at, game::WidgetId field) {
  report(input::FieldEdited{field, take_text()}, at);
}

LINEFALL_EXPORT("widgetFocused") void widget_focused(double at, game::WidgetId widget) {
  report(input::WidgetFocused{widget}, at);
}

LINEFALL_EXPORT("widgetChosen") void widget_chosen(double at, game::WidgetId widget) {
  report(input::WidgetChosen{widget}, at);
}

LINEFALL_EXPORT("fileChosen") void file_chosen(double at) {
  report(input::FileChosen{take_text(), take_text()}, at);
}

LINEFALL_EXPORT("backAsked") void back_asked(double at) {
  report(input::BackAsked{}, at);
}

} // namespace linefall::browser

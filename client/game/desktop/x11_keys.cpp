#include "game/desktop/x11_keys.hpp"

#if !defined(_WIN32) && !defined(__APPLE__)

#include <X11/keysym.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace linefall::game {
namespace {

/// From Escape on, in the order of Key. The keypad's digits go by what they are without Num Lock.
// clang-format off
constexpr auto named_symbols = std::to_array<unsigned long>({
    XK_Escape, XK_Control_L, XK_Shift_L, XK_Alt_L, XK_Super_L, XK_Control_R, XK_Shift_R, XK_Alt_R,
    XK_Super_R, XK_Menu, XK_bracketleft, XK_bracketright, XK_semicolon, XK_comma, XK_period,
    XK_apostrophe, XK_slash, XK_backslash, XK_grave, XK_equal, XK_minus, XK_space, XK_Return,
    XK_BackSpace, XK_Tab, XK_Prior, XK_Next, XK_End, XK_Home, XK_Insert, XK_Delete, XK_KP_Add,
    XK_KP_Subtract, XK_KP_Multiply, XK_KP_Divide, XK_Left, XK_Right, XK_Up, XK_Down, XK_KP_Insert,
    XK_KP_End, XK_KP_Down, XK_KP_Next, XK_KP_Left, XK_KP_Begin, XK_KP_Right, XK_KP_Home, XK_KP_Up,
    XK_KP_Prior, XK_F1, XK_F2, XK_F3, XK_F4, XK_F5, XK_F6, XK_F7, XK_F8, XK_F9, XK_F10, XK_F11,
    XK_F12, XK_F13, XK_F14, XK_F15, XK_Pause});
// clang-format on
static_assert(static_cast<int>(Key::escape) + named_symbols.size() == key_count);

Key key_after(Key first, unsigned long steps) {
  return static_cast<Key>(static_cast<unsigned long>(first) + steps);
}

} // namespace

bool is_latin_letter(unsigned long symbol) {
  return symbol >= XK_a && symbol <= XK_ydiaeresis;
}

std::optional<Key> key_with_symbol(unsigned long symbol) {
  if (symbol >= XK_a && symbol <= XK_z) {
    return key_after(Key::a, symbol - XK_a);
  }
  if (symbol >= XK_0 && symbol <= XK_9) {
    return key_after(Key::num0, symbol - XK_0);
  }
  const auto found = std::ranges::find(named_symbols, symbol == XK_KP_Enter ? XK_Return : symbol);
  if (found == named_symbols.end()) {
    return std::nullopt;
  }
  return key_after(Key::escape, static_cast<unsigned long>(found - named_symbols.begin()));
}

std::optional<Key> key_at(unsigned code) {
  constexpr unsigned first_code = 10;
  // A space stands for a key that types nothing, such as Tab.
  constexpr std::string_view places = R"(1234567890-=  qwertyuiop[]  asdfghjkl;'` \zxcvbnm,./)";
  if (code < first_code || code >= first_code + places.size() || places[code - first_code] == ' ') {
    return std::nullopt;
  }
  return key_with_symbol(static_cast<unsigned long>(places[code - first_code]));
}

} // namespace linefall::game

#endif

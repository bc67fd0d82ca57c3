#include "game/desktop/x11_keyboard.hpp"

#if defined(_WIN32) || defined(__APPLE__)

std::unique_ptr<linefall::game::X11Keyboard> linefall::game::X11Keyboard::open() {
  return nullptr;
}

#else

#include "game/desktop/x11_keys.hpp"

#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <langinfo.h>

#include <algorithm>
#include <clocale>
#include <map>
#include <utility>

namespace linefall::game {
namespace {

constexpr long wanted_events = KeyPressMask | KeyReleaseMask | FocusChangeMask;

/// No input method has this name, so SFML opens none, and does not spend time on a table of dead
/// keys.
constexpr const char* no_input_method = "@im=linefall-none";

/// Dead keys give only the letters that the locale can encode.
void use_unicode_locale() {
  if (std::setlocale(LC_CTYPE, "") == nullptr || XSupportsLocale() == False ||
      std::string_view{nl_langinfo(CODESET)} != "UTF-8") {
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
}

class XlibKeyboard final : public X11Keyboard {
public:
  explicit XlibKeyboard(Display* display) : display_{display} {
    // A held key then repeats its press, with no release between.
    XkbSetDetectableAutoRepeat(display_, True, nullptr);
    XSetLocaleModifiers(no_input_method);
  }

  ~XlibKeyboard() override {
    close_input_method();
    XCloseDisplay(display_);
  }

  void attach(unsigned long window) override {
    window_ = window;
    XSelectInput(display_, window_, wanted_events);
    XSync(display_, False);
  }

  void detach() override {
    close_input_method();
    XSync(display_, True);
    held_.clear();
    typing_ = false;
  }

  void set_typing(bool typing) override {
    if (typing == std::exchange(typing_, typing)) {
      return;
    }
    if (typing && context_ == nullptr) {
      open_input_method();
    }
    if (context_ != nullptr && typing) {
      XSetICFocus(context_);
    } else if (context_ != nullptr) {
      XFree(Xutf8ResetIC(context_));
      XUnsetICFocus(context_);
    }
  }

  void read(std::vector<InputEvent>& events) override {
    while (XPending(display_) > 0) {
      XEvent event{};
      XNextEvent(display_, &event);
      const bool is_key = event.type == KeyPress || event.type == KeyRelease;
      if (event.type == KeyRelease) {
        release(event.xkey.keycode, events);
      }
      if ((typing_ || !is_key) && XFilterEvent(&event, None) == True) {
        continue;
      }
      if (event.type == KeyPress) {
        press(event.xkey, events);
      } else if (event.type == FocusIn || event.type == FocusOut) {
        change_focus(event.type == FocusIn, events);
      } else if (event.type == MappingNotify) {
        XRefreshKeyboardMapping(&event.xmapping);
      }
    }
  }

private:
  /// The user's own, such as IBus or Fcitx, or else Xlib's, which has only dead keys.
  void open_input_method() {
    for (const char* modifiers : {"", "@im=none"}) {
      if (context_ == nullptr) {
        close_input_method();
        XSetLocaleModifiers(modifiers);
        method_ = XOpenIM(display_, nullptr, nullptr, nullptr);
        context_ = method_ == nullptr
                       ? nullptr
                       : XCreateIC(method_, XNInputStyle, XIMPreeditNothing | XIMStatusNothing,
                                   XNClientWindow, window_, XNFocusWindow, window_, nullptr);
      }
    }
    XSetLocaleModifiers(no_input_method);
    if (context_ != nullptr) {
      XIMCallback forget{reinterpret_cast<XPointer>(this), forget_input_method};
      XSetIMValues(method_, XNDestroyCallback, &forget, nullptr);
    }
  }

  /// Xlib has freed both, because the input method's program has ended.
  static void forget_input_method(XIM /*method*/, XPointer self, XPointer /*unused*/) {
    auto& keyboard = *reinterpret_cast<XlibKeyboard*>(self);
    keyboard.method_ = nullptr;
    keyboard.context_ = nullptr;
    keyboard.typing_ = false; // The next frame opens another.
  }

  void close_input_method() {
    if (context_ != nullptr) {
      XDestroyIC(std::exchange(context_, nullptr));
    }
    if (method_ != nullptr) {
      XCloseIM(std::exchange(method_, nullptr));
    }
  }

  void change_focus(bool focused, std::vector<InputEvent>& events) {
    while (!focused && !held_.empty()) {
      release(held_.begin()->first, events);
    }
    if (context_ != nullptr && typing_) {
      focused ? XSetICFocus(context_) : XUnsetICFocus(context_);
    }
  }

  std::optional<Key> key_of(XKeyEvent& event) const {
    const auto symbol = [&](unsigned code, int group, int level) {
      return XkbKeycodeToKeysym(display_, static_cast<KeyCode>(code), group, level);
    };
    // A key goes by its symbol in the first Latin layout, so that its label is right.
    for (int group = 0; group < XkbNumKbdGroups; ++group) {
      if (is_latin_letter(symbol(key_code_of_a, group, 0))) {
        for (const int level : {0, 1}) {
          if (const auto key = key_with_symbol(symbol(event.keycode, group, level))) {
            return key;
          }
        }
        return group == 0 ? std::nullopt : key_with_symbol(XLookupKeysym(&event, 0));
      }
    }
    const auto key = key_at(event.keycode);
    return key ? key : key_with_symbol(XLookupKeysym(&event, 0));
  }

  std::string text_of(XKeyEvent& event) {
    if (context_ == nullptr) {
      // No field has had the focus yet, unless a key of this same frame has moved it there.
      KeySym symbol = NoSymbol;
      XLookupString(&event, nullptr, 0, &symbol, nullptr);
      return symbol >= ' ' && symbol <= '~' ? std::string{static_cast<char>(symbol)} : "";
    }
    std::string text(64, '\0');
    int status = XLookupNone;
    const auto look_up = [&] {
      return Xutf8LookupString(context_, &event, text.data(), static_cast<int>(text.size()),
                               nullptr, &status);
    };
    int length = look_up();
    if (status == XBufferOverflow) {
      text.resize(static_cast<std::size_t>(length));
      length = look_up();
    }
    text.resize(status == XLookupChars || status == XLookupBoth ? static_cast<std::size_t>(length)
                                                                : 0);
    std::erase_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; });
    return text;
  }

  void press(XKeyEvent& event, std::vector<InputEvent>& events) {
    // What an input method has composed comes as a press of no key.
    if (const auto key = event.keycode != 0 ? key_of(event) : std::nullopt) {
      events.emplace_back(
          input::KeyChanged{held_.try_emplace(event.keycode, *key).first->second, input::Is::down});
    }
    if ((event.state & (ControlMask | Mod4Mask)) == 0 || event.keycode == 0) {
      if (std::string text = text_of(event); !text.empty()) {
        events.emplace_back(input::Typed{std::move(text)});
      }
    }
  }

  void release(unsigned code, std::vector<InputEvent>& events) {
    if (const auto held = held_.extract(code)) {
      events.emplace_back(input::KeyChanged{held.mapped(), input::Is::up});
    }
  }

  Display* display_;
  ::Window window_ = 0;
  XIM method_ = nullptr;
  XIC context_ = nullptr;
  bool typing_ = false;
  std::map<unsigned, Key> held_; ///< By key code, since the layout may change while one is down.
};

} // namespace

std::unique_ptr<X11Keyboard> X11Keyboard::open() {
  use_unicode_locale();
  Display* display = XOpenDisplay(nullptr);
  return display != nullptr ? std::make_unique<XlibKeyboard>(display) : nullptr;
}

} // namespace linefall::game

#endif

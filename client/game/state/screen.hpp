// A screen, and the stack of them whose top is shown.
#pragma once

#include "game/input/bindings.hpp"
#include "game/input/devices.hpp"
#include "game/ui/ui.hpp"

#include <memory>

namespace linefall::game {

struct Context;

/// What a screen needs in order to exist. The game stays on a server, or in a room, for just as
/// long as some screen on the stack needs that.
enum class Scope : std::uint8_t { menu, server, room, round };

class Screen {
public:
  explicit Screen(Scope scope) : scope_{scope} {}
  virtual ~Screen() = default;

  Scope scope() const { return scope_; }
  Focus& focus() { return focus_; }

  /// For the window's title.
  virtual std::string_view name() const = 0;

  virtual void draw(Context& context, Ui& ui) = 0;

  /// Gets each stroke before the menus do, and returns whether it used it.
  virtual bool take(Context& /*context*/, const Stroke& /*stroke*/) { return false; }

  /// Once a frame while it is on top, before the frame's input.
  virtual void update(Context& /*context*/) {}

  /// An event of the player's own board.
  virtual void notice(const Event& /*event*/) {}

  /// Another screen has covered it.
  virtual void suspend(Context& /*context*/) {}

  /// The program or the page is about to close, wherever this screen is in the stack.
  virtual void save_work(Context& /*context*/) {}
  virtual void back(Context& context);

  /// For a browser's Back button, which must lead out in the end.
  virtual void browser_back(Context& context) { back(context); }

  /// A file that the player has picked, after Context::wants_file.
  virtual void take_file(Context& /*context*/, const input::FileChosen& /*file*/) {}

  /// Whether it has the whole frame to itself, with no sky behind it and no messages over it.
  virtual bool bare() const { return false; }

  /// Whether it is drawn over the screen beneath.
  virtual bool see_through() const { return false; }

  /// Whether the room's chat is in view on it, so that a new line needs no toast.
  virtual bool shows_chat() const { return false; }

  /// Whether a board on it is taking keys, so that every millisecond counts.
  virtual bool live() const { return false; }

private:
  Scope scope_;
  Focus focus_;
};

using ScreenPointer = std::unique_ptr<Screen>;

/// A screen that is popped lives until sweep(), so it may pop itself.
class Screens {
public:
  void push(ScreenPointer screen) { stack_.push_back(std::move(screen)); }
  void pop();

  /// Pops the lowest screen that needs `scope` or more, and all above it.
  void leave(Scope scope);

  void sweep() { popped_.clear(); }

  bool within(Scope scope) const;
  Screen& top() const { return *stack_.back(); }
  const std::vector<ScreenPointer>& stack() const { return stack_; }

private:
  std::vector<ScreenPointer> stack_;
  std::vector<ScreenPointer> popped_;
};

} // namespace linefall::game

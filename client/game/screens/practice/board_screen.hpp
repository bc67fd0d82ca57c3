// What the screens with a practice board share: its keys, its layout, and a bar with a sentence and
// a few buttons over it.
#pragma once

#include "game/play/hud.hpp"
#include "game/practice/live_board.hpp"
#include "game/state/context.hpp"

namespace linefall::game {

class BoardScreen : public Screen {
public:
  explicit BoardScreen(practice::Board board) : Screen{Scope::menu}, live_{std::move(board)} {}

  bool live() const final { return true; }
  void update(Context& context) override;
  void suspend(Context& context) override;
  bool take(Context& context, const Stroke& stroke) final;
  void draw(Context& context, Ui& ui) final;

protected:
  struct Bar {
    std::string title;
    std::string text;
    Colour colour = theme::text;
    std::vector<HudButton> buttons;
  };

  /// Fills in the bar, the scene and the buttons beside the board.
  virtual void describe(const Context& context, Bar& bar, Scene& scene, Hud& hud) const = 0;
  /// A control that does not move the piece. Returns whether it has a use here.
  virtual bool obey(Context& context, Control control) = 0;
  /// A piece has locked.
  virtual void locked(Context& /*context*/, const ai::Move& /*move*/) {}
  /// While a verdict shows, the piece does not move.
  virtual bool frozen() const { return false; }

  LiveBoard& live_board() { return live_; }
  const LiveBoard& live_board() const { return live_; }
  practice::Board& board() { return live_.board(); }
  const practice::Board& board() const { return live_.board(); }

private:
  bool press(Context& context, Control control);
  void report_locks(Context& context);

  LiveBoard live_;
  std::vector<Control> touched_;
};

} // namespace linefall::game

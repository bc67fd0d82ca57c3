// An endless board with no server, on which handling can be felt while it is being set, and on
// which a player warms up.
#pragma once

#include "game/audio/sounds.hpp"
#include "game/effects/board_effects.hpp"
#include "game/play/scene.hpp"
#include "game/render/well.hpp"
#include "game/settings/settings.hpp"
#include "match/dealer.hpp"

namespace linefall::game {

class TestBoard {
public:
  /// A clear takes time on this one, so that buffering can be tried too.
  TestBoard();
  TestBoard(const Rules& rules, Seed seed);

  /// Its clock runs only across calls to this, and it starts afresh when it tops out.
  void run(const Settings& settings, Millis now, Cues& cues);

  void press(Control control, const Settings& settings, Cues& cues);
  void release(Control control, Cues& cues);
  void stop();
  void restart();

  /// For the play screen's layout.
  Scene scene() const;

  /// As large as fits.
  void draw(Canvas& canvas, const Rect& area, Colour walls, const Look& look) const;

private:
  void hear(const Event& event, Cues& cues);
  void act(const Actions& actions, Cues& cues);

  Draws seeds_;
  Dealer dealer_;
  Game game_;
  Controller controller_;
  BoardEffects effects_;
  std::optional<Millis> ran_at_;
};

} // namespace linefall::game

// An endless board with no server, on which handling can be felt while it is being set.
#pragma once

#include "game/audio/sounds.hpp"
#include "game/effects/board_effects.hpp"
#include "game/render/well.hpp"
#include "game/settings/settings.hpp"
#include "match/dealer.hpp"

namespace linefall::game {

class TestBoard {
public:
  TestBoard();

  /// Its clock runs only across calls to this, and it starts afresh when it tops out.
  void run(const Settings& settings, Millis now, Cues& cues);

  void press(Control control, const Settings& settings, Cues& cues);
  void release(Control control, Cues& cues);
  void stop();

  /// As large as fits.
  void draw(Canvas& canvas, const Rect& area, Colour walls, const Look& look) const;

private:
  void restart();
  void hear(const Event& event, Cues& cues);
  void act(const Actions& actions, Cues& cues);

  Dealer dealer_{Seed{7420}, Randomizer::bag};
  Game game_{Rules{}};
  Controller controller_;
  BoardEffects effects_;
  std::optional<Millis> ran_at_;
};

} // namespace linefall::game

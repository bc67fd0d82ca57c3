// What a board's events have set off. Each effect is a function of its age, in cells with y up, so
// there is nothing to step and nothing here knows of pixels.
#pragma once

#include "engine/events.hpp"
#include "game/render/theme.hpp"

#include <random>
#include <string>
#include <vector>

namespace linefall::game {

inline constexpr std::size_t most_particles = 100;

/// A stretch of time that an effect lasts.
struct Span {
  Millis from{};
  Millis length{};

  bool over(Millis now) const { return now >= from + length; }

  /// From 0 at its start to 1 at its end and after.
  float progress(Millis now) const {
    return over(now) ? 1 : std::max(real((now - from).count()) / real(length.count()), 0.0F);
  }
};

struct Particle {
  Span span;
  Point from;
  Point velocity; ///< Cells a second.
  float size = 0;
  Tile tile = Tile::empty; ///< Whose colour it has.

  Point at(Millis now) const;
};

/// A piece that has just locked, and how far it was dropped.
struct Landing {
  Span span;
  Placement placement;
  int drop_distance = 0;
  bool stays = true; ///< Its cells are still where it locked.
};

struct Shimmer {
  Span span;
  RowSet rows = 0;
};

struct CalloutLine {
  std::string text;
  Colour colour;
  bool main = false;
};

struct Callout {
  Span span;
  std::vector<CalloutLine> lines;
};

struct PopUp {
  Span span;
  std::string text;
  Point at;
};

struct Banner {
  Span span;
  std::string text;
  Colour colour;
};

class BoardEffects {
public:
  void notice(const Event& event, Millis now);
  void announce(std::string_view text, Colour colour, Millis now);
  void forget_finished(Millis now);

  /// For when the banner may not lie over the well.
  Callout callout_with_banner(Millis now) const;

  /// The alpha of the white over the well.
  float flash(Millis now) const;

  /// How far the board is thrown, in cells.
  Point shake(Millis now) const;

  std::vector<Particle> particles;
  std::vector<Landing> landings;
  std::vector<PopUp> pop_ups;
  Shimmer shimmer;
  Callout callout;
  Banner banner;

private:
  void locked(const Locked& locked, Millis now);
  void cleared(const Cleared& cleared, Millis now);
  void emit(const Particle& particle);
  void jolt(Point by, Millis now);
  float between(float least, float most);

  Span flash_;
  Span shake_;
  Point shake_by_;
  Placement last_lock_;
  std::minstd_rand random_{1};
};

/// What a clear, or a spin that clears nothing, is called.
std::vector<CalloutLine> callout_for(const Clear& clear);

} // namespace linefall::game

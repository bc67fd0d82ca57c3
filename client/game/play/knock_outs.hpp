// What knock-outs do to the view of a crowd: a feed tells who beat whom, and the boards that are
// out give their room to the rest.
#pragma once

#include "game/play/scene.hpp"
#include "game/ui/ui.hpp"

namespace linefall::game {

/// The height of a line of the feed, before scaling.
inline constexpr float feed_line_height = 20;
inline constexpr int most_feed_lines = 4;

class KnockOutFeed {
public:
  void add(KnockOut::Player out, std::optional<KnockOut::Player> by, Millis now);
  std::span<const KnockOut> lines() const { return lines_; }

private:
  std::vector<KnockOut> lines_;
};

/// The latest lines that fit, from the foot of `area` up.
void draw_feed(Ui& ui, Rect area, std::span<const KnockOut> feed, Millis now);

/// Takes boards that have been out for a moment from the scene, but never the first. They go a
/// quarter of the crowd at a time, so that the others seldom move.
void drop_knocked_out(Scene& scene);

} // namespace linefall::game

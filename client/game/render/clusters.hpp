// Cuts a line of text into the clusters that are drawn one after another, from the left.
#pragma once

#include "game/render/fonts.hpp"

#include <optional>

namespace linefall::game {

/// The direction of a paragraph that a person wrote, which is that of its first letter.
Direction direction_of(std::string_view paragraph);

class ClusterReader {
public:
  /// Without a direction, the text is right to left only if all its letters are.
  ClusterReader(std::string_view text, std::optional<Direction> direction);

  bool more() const { return !rest_.empty(); }
  std::string_view take();
  Direction direction() const { return direction_; }

private:
  std::string_view rest_;
  Direction direction_ = Direction::left_to_right;
  bool ascii_ = true;
  bool reordered_ = false;
};

} // namespace linefall::game

// What a board begins with, in place of an empty well and the seed's first pieces.
#pragma once

#include "engine/stack.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace linefall {

struct StartingBoard {
  static constexpr std::size_t longest_queue = 200;

  Stack stack;              ///< The rules' starting garbage goes under it.
  std::vector<Piece> queue; ///< The seed's pieces follow these.
  std::optional<Piece> hold;

  friend bool operator==(const StartingBoard&, const StartingBoard&) = default;
};

/// Null for the usual start. All the boards of a room share one.
using SharedStart = std::shared_ptr<const StartingBoard>;

inline bool same_start(const SharedStart& a, const SharedStart& b) {
  return a && b ? *a == *b : a == b;
}

} // namespace linefall

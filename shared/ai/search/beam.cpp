#include "ai/search/beam.hpp"

#include <limits>
#include <tuple>
#include <utility>

namespace linefall::ai {
namespace {

constexpr Worth lowest_worth = std::numeric_limits<Worth>::min();

/// A line has about this many continuations, or more. It sizes the beam for a budget.
constexpr int fewest_branches = 20;
constexpr std::int64_t widest_beam = 100'000;

constexpr int no_discount = 1024;

/// A total order, so that every standard library sorts alike.
constexpr auto better = [](const Tip& a, const Tip& b) {
  const auto rest = [](const Tip& tip) {
    return std::tuple{tip.parent, tip.piece, tip.orientation, tip.x, tip.y};
  };
  return a.score != b.score ? a.score > b.score : rest(a) < rest(b);
};

/// In a race a hole costs time, even if a line of play clears it again.
Worth cost_of_holes(const Situation& situation, const Position& position) {
  constexpr Worth per_hole = one_row / 8;
  if (situation.goal != Goal::lines) {
    return 0;
  }
  int holes = 0;
  for (const Column column : position.columns) {
    holes += static_cast<int>(std::bit_width(column)) - std::popcount(column);
  }
  return per_hole * holes;
}

} // namespace

Beam::Beam(const Situation& situation, const Values& values, Meter& meter)
    : situation_{situation}, values_{values}, meter_{meter}, generator_{situation.movement},
      reserve_in_play_{situation.hold_exists && !situation.hold && situation.queue.size() > 1},
      nodes_{{.position = position_of(situation)}}, discounts_{no_discount} {
  if (reserve_in_play_) {
    nodes_[0].position.reserve = situation.queue.front();
  }
}

std::vector<Tip> Beam::open(const Ply& ply, const std::optional<Move>& only) {
  nodes_[0].ply = ply;
  discounts_.push_back(values_.stakes().patience);
  width_ = widest_beam;
  cutoff_ = lowest_worth;
  if (only) {
    try_move(0, lock_after(situation_, 0), *only);
  } else {
    try_first_moves();
  }
  std::ranges::sort(found_, better);
  for (std::size_t index = 0; index < found_.size(); ++index) {
    found_[index].opening = static_cast<std::uint16_t>(index);
  }
  bonuses_.resize(found_.size());
  return std::exchange(found_, {});
}

void Beam::try_first_moves() {
  const Node& root = nodes_[0];
  const Terrain terrain = terrain_of(root.position.grid, root.position.height);
  const Piece in_play = situation_.queue.front();
  if (situation_.place) {
    generator_.generate(terrain, *situation_.place, landings_);
  } else {
    generator_.generate(terrain, in_play, landings_);
  }
  try_moves(0, lock_after(situation_, 0));
  const std::optional<Piece> other = reserve_in_play_ ? root.ply.piece : root.position.reserve;
  if (other && other != in_play && !situation_.hold_used) {
    generator_.generate(terrain, *other, landings_);
    try_moves(0, lock_after(situation_, 0));
  }
}

std::vector<Tip> Beam::extend(std::span<const Tip> tips, const Ply& ply, int shares) {
  if (std::ssize(discounts_) == ply.depth + 1) {
    discounts_.push_back(discounts_.back() * values_.stakes().patience / no_discount);
  }
  const std::int64_t share = meter_.left() / shares;
  width_ = std::clamp<std::int64_t>(share / fewest_branches, 4, widest_beam);
  cutoff_ = lowest_worth;
  seen_.assign(std::bit_ceil(2 * tips.size()), 0);
  const std::int64_t spent_before = meter_.spent();
  for (const Tip& tip : tips) {
    if (tip.ended) {
      found_.push_back(tip);
    } else if (const Node node = node_at(tip, ply); is_new(node.position)) {
      nodes_.push_back(node);
      branch(static_cast<std::uint32_t>(nodes_.size() - 1));
    }
    const std::int64_t spent = meter_.spent() - spent_before;
    if (spent * shares >= meter_.left() + spent && !found_.empty()) {
      break;
    }
  }
  keep_best(width_);
  std::ranges::sort(found_, better);
  return std::exchange(found_, {});
}

std::vector<Move> Beam::line_to(const Tip& tip) const {
  std::vector<Move> line{tip.move()};
  for (std::uint32_t node = tip.parent; node != 0; node = nodes_[node].tip.parent) {
    line.push_back(nodes_[node].tip.move());
  }
  std::ranges::reverse(line);
  return line;
}

Worth Beam::discounted(Worth worth, int depth) const {
  return static_cast<Worth>(std::int64_t{worth} * discounts_[depth] / no_discount);
}

Beam::Node Beam::node_at(const Tip& tip, const Ply& ply) const {
  Node node = nodes_[tip.parent];
  const int depth = node.ply.depth;
  const Effect effect = play(node.position, tip.move(), lock_after(situation_, depth));
  if (tip.piece != node.ply.piece) {
    node.position.reserve = node.ply.piece;
  }
  node.earned +=
      discounted(values_.reward(effect, node.sent) - cost_of_holes(situation_, node.position),
                 depth) +
      (depth == 0 ? bonuses_[tip.opening] : 0);
  node.sent += effect.sent;
  node.lines += effect.clear.lines;
  node.tip = tip;
  node.ply = ply;
  return node;
}

bool Beam::is_new(const Position& position) {
  const std::uint64_t hash = position.hash() | 1U;
  for (std::size_t slot = hash >> 32U;; ++slot) {
    std::uint64_t& entry = seen_[slot & (seen_.size() - 1)];
    if (entry == 0 || entry == hash) {
      return std::exchange(entry, hash) == 0;
    }
  }
}

void Beam::branch(std::uint32_t parent) {
  const Node& node = nodes_[parent];
  const Terrain terrain = terrain_of(node.position.grid, node.position.height);
  const Lock lock = lock_after(situation_, node.ply.depth);
  generator_.generate(terrain, node.ply.piece, landings_);
  try_moves(parent, lock);
  if (node.position.reserve && node.position.reserve != node.ply.piece) {
    generator_.generate(terrain, *node.position.reserve, landings_);
    try_moves(parent, lock);
  }
  if (found_.size() >= 2 * width_) {
    keep_best(width_);
  }
}

void Beam::try_moves(std::uint32_t parent, const Lock& lock) {
  landings_.for_each_move([&](const Move& move) { try_move(parent, lock, move); });
  meter_.spend(landings_.count);
}

void Beam::try_move(std::uint32_t parent, const Lock& lock, const Move& move) {
  const Node& node = nodes_[parent];
  const Ply& ply = node.ply;
  const bool time_is_up = situation_.pieces_to_go && ply.depth + 1 >= *situation_.pieces_to_go;
  Position position = node.position;
  if (move.placement.piece != ply.piece) {
    position.reserve = ply.piece;
  }
  const Effect effect = play(position, move, lock);
  const bool won = situation_.goal == Goal::lines
                       ? node.lines + effect.clear.lines >= situation_.rows_to_go
                       : situation_.goal == Goal::dig && position.rows_to_dig == 0;
  const bool lost = !won && (effect.topped_out || blocks_spawn(position, ply.outlook.next));
  Worth score = node.earned +
                discounted(values_.reward(effect, node.sent) - cost_of_holes(situation_, position),
                           ply.depth);
  if (won || lost || !time_is_up) {
    const Worth end = won ? decisive : -decisive;
    score += discounted(won || lost ? end : values_.worth(position, ply.outlook), ply.depth + 1);
  }
  if (score >= cutoff_) {
    found_.push_back({.score = score,
                      .parent = parent,
                      .opening = node.tip.opening,
                      .ended = won || lost || time_is_up,
                      .piece = move.placement.piece,
                      .orientation = move.placement.orientation,
                      .spin = move.spin,
                      .x = static_cast<std::int8_t>(move.placement.centre.x),
                      .y = static_cast<std::int8_t>(move.placement.centre.y)});
  }
}

void Beam::keep_best(std::size_t count) {
  if (found_.size() > count) {
    std::ranges::nth_element(found_, found_.begin() + static_cast<std::ptrdiff_t>(count) - 1,
                             better);
    found_.resize(count);
    cutoff_ = found_.back().score;
  }
}

} // namespace linefall::ai

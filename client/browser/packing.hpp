// An auto-player's question and answer as bytes. Both ends are the same build, so a value that has
// no pointers goes as it lies in memory.
#pragma once

#include "ai/search/effort.hpp"
#include "ai/situation.hpp"

#include <cstring>
#include <string>

namespace linefall::browser {

struct Question {
  ai::Situation situation;
  ai::Effort effort;
};

// These name every member, so they stop compiling when one is added.
template <typename Packer> void pack(Question& question, Packer& packer) {
  auto& [grid, queue, place, hold, hold_exists, hold_used, bag, streak, rules, movement, goal,
         rows_to_go, pieces_to_go, threat, incoming, attack_percent, rival, budget_percent,
         played] = question.situation;
  packer.all(grid, queue, place, hold, hold_exists, hold_used, bag, streak, rules, movement, goal,
             rows_to_go, pieces_to_go, threat, incoming, attack_percent, rival, budget_percent,
             played, question.effort);
}

template <typename Packer> void pack(ai::Advice& advice, Packer& packer) {
  auto& [moves, line, worth, played_line, played_worth, nodes] = advice;
  packer.all(moves, line, worth, played_line, played_worth, nodes);
}

enum class Packing : std::uint8_t { write, read };

class Packer {
public:
  Packer(Packing packing, std::string& bytes) : packing_{packing}, bytes_{bytes} {}

  template <typename... Values> void all(Values&... values) { (one(values), ...); }

private:
  template <typename Value> void one(Value& value) {
    static_assert(std::is_trivially_copyable_v<Value>);
    if (packing_ == Packing::write) {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else {
      std::memcpy(&value, &bytes_.at(read_), sizeof value);
      read_ += sizeof value;
    }
  }

  template <typename Item> void one(std::vector<Item>& items) {
    std::size_t count = items.size();
    one(count);
    items.resize(count);
    for (Item& item : items) {
      one(item);
    }
  }

  Packing packing_;
  std::string& bytes_;
  std::size_t read_ = 0;
};

template <typename Value> std::string packed(Value value) {
  std::string bytes;
  Packer packer{Packing::write, bytes};
  pack(value, packer);
  return bytes;
}

template <typename Value> Value unpacked(std::string bytes) {
  Value value;
  Packer packer{Packing::read, bytes};
  pack(value, packer);
  return value;
}

} // namespace linefall::browser

// One table of every value in Rules: its name in the protocol, its range, and its words. Checking,
// sending, describing, editing and sharing rules all go by it.
#pragma once

#include "engine/fixed_vector.hpp"
#include "engine/rules.hpp"
#include "wire/protocol.hpp"

#include <span>
#include <vector>

namespace linefall {

/// One number, or those of a list. A switch is 0 or 1, a choice counts from 0, a time is in
/// milliseconds, and 0 stands for a value that is absent.
using RuleValue = FixedVector<int, 12>;

inline RuleValue rule_value(int number) {
  RuleValue value;
  value.push_back(number);
  return value;
}

enum class RuleGroup : std::uint8_t { goal, pieces, speed, attack, garbage };
enum class RuleKind : std::uint8_t { number, toggle, choice, list };

struct RuleChoice {
  std::string_view name; ///< In a preset.
  std::string_view label;
};

struct RuleRange {
  int least = 0;
  int most = 1;
  int step = 1;
  std::string_view unit; ///< " s" shows milliseconds as seconds.
  std::string_view zero; ///< The word for 0, if it has one.
};

/// How to reach a field in the engine's rules and in their message.
struct RuleAccess {
  std::string_view name;
  RuleKind kind;
  RuleValue (*get)(const Rules&);
  void (*set)(Rules&, const RuleValue&);

  /// No numbers if it is left out. They have not been checked.
  std::vector<int> (*read)(const pb::Rules&);
  void (*write)(pb::Rules&, const RuleValue&);
};

struct RuleField : RuleAccess {
  RuleGroup group;
  std::string_view label;
  std::string_view hint;
  RuleRange range;
  std::span<const RuleChoice> choices;

  int most() const { return choices.empty() ? range.most : static_cast<int>(choices.size()) - 1; }

  /// Version 0.1 has this field too.
  bool in_first_release() const;
};

std::span<const RuleField> rule_fields();

} // namespace linefall

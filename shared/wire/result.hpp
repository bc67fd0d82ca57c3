// A value, or the sentence that says why there is none.
#pragma once

#include "language/sentence_parts.hpp"

#include <string>
#include <utility>
#include <variant>

namespace linefall {

struct Problem {
  std::string why;
  SentenceParts parts; ///< Of `why`, if it has a code. See problem_of().
};

template <typename Value> class [[nodiscard]] Result {
public:
  Result(Value value) : outcome_{std::move(value)} {}
  Result(Problem problem) : outcome_{std::move(problem)} {}

  explicit operator bool() const { return std::holds_alternative<Value>(outcome_); }
  Value& operator*() { return std::get<Value>(outcome_); }
  const Value& operator*() const { return std::get<Value>(outcome_); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }

  const Problem& problem() const { return std::get<Problem>(outcome_); }
  const std::string& why() const { return problem().why; }

private:
  std::variant<Value, Problem> outcome_;
};

} // namespace linefall

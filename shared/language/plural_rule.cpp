#include "language/plural_rule.hpp"

#include <array>
#include <charconv>

namespace linefall {
namespace {

using Number = std::uint64_t;

struct Operator {
  std::string_view symbol;
  int precedence;
  Number (*apply)(Number, Number);
};

constexpr Number truth(bool value) {
  return value ? 1 : 0;
}

// A symbol comes before any that it starts with. Both sides of a condition are evaluated, so
// dividing by zero gives zero.
constexpr std::array<Operator, 13> operators{{
    {"||", 1, [](Number a, Number b) { return truth(a != 0 || b != 0); }},
    {"&&", 2, [](Number a, Number b) { return truth(a != 0 && b != 0); }},
    {"==", 3, [](Number a, Number b) { return truth(a == b); }},
    {"!=", 3, [](Number a, Number b) { return truth(a != b); }},
    {"<=", 4, [](Number a, Number b) { return truth(a <= b); }},
    {">=", 4, [](Number a, Number b) { return truth(a >= b); }},
    {"<", 4, [](Number a, Number b) { return truth(a < b); }},
    {">", 4, [](Number a, Number b) { return truth(a > b); }},
    {"+", 5, [](Number a, Number b) { return a + b; }},
    {"-", 5, [](Number a, Number b) { return a - b; }},
    {"*", 6, [](Number a, Number b) { return a * b; }},
    {"/", 6, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Number a, Number b) { return b == 0 ? 0 : a % b; }},
}};

/// Bounds the depth of the recursion. The longest rule in use has about 200 characters.
constexpr std::size_t max_rule_length = 1000;

class PluralEvaluator {
public:
  PluralEvaluator(std::string_view expression, Number n) : rest_{expression}, n_{n} {}

  std::optional<Number> whole() {
    const Number value = conditional();
    skip_spaces();
    return well_formed_ && rest_.empty() ? std::optional{value} : std::nullopt;
  }

private:
  void skip_spaces() {
    while (rest_.starts_with(' ')) {
      rest_.remove_prefix(1);
    }
  }

  bool take(std::string_view symbol) {
    skip_spaces();
    const bool found = rest_.starts_with(symbol);
    rest_.remove_prefix(found ? symbol.size() : 0);
    return found;
  }

  void expect(std::string_view symbol) { well_formed_ = take(symbol) && well_formed_; }

  Number conditional() {
    const Number condition = binary(1);
    if (!take("?")) {
      return condition;
    }
    const Number if_true = conditional();
    expect(":");
    const Number if_false = conditional();
    return condition != 0 ? if_true : if_false;
  }

  const Operator* take_operator(int least_precedence) {
    for (const Operator& each : operators) {
      if (each.precedence >= least_precedence && take(each.symbol)) {
        return &each;
      }
    }
    return nullptr;
  }

  Number binary(int least_precedence) {
    Number value = operand();
    while (const Operator* next = take_operator(least_precedence)) {
      value = next->apply(value, binary(next->precedence + 1));
    }
    return value;
  }

  Number operand() {
    if (take("n")) {
      return n_;
    }
    if (take("!")) {
      return truth(operand() == 0);
    }
    if (take("(")) {
      const Number value = conditional();
      expect(")");
      return value;
    }
    Number value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    well_formed_ = well_formed_ && error == std::errc{};
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    return value;
  }

  std::string_view rest_;
  Number n_;
  bool well_formed_ = true;
};

} // namespace

std::optional<std::uint64_t> evaluate_plural_rule(std::string_view expression, std::uint64_t n) {
  if (expression.size() > max_rule_length) {
    return std::nullopt;
  }
  return PluralEvaluator{expression, n}.whole();
}

} // namespace linefall

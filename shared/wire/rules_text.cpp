#include "wire/rules_text.hpp"

#include "language/translate.hpp"
#include "wire/text.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall {
namespace {

std::string capitals(std::string_view text) {
  return boost::algorithm::to_upper_copy(std::string{trimmed(text)}, std::locale::classic());
}

constexpr std::string_view given_start = translatable("a given starting board");

/// What a phrase about the rule starts with.
std::string phrase_start(const RuleField& field) {
  return (field.label.starts_with("T-") ? std::string{field.label} : case_folded(field.label)) +
         " ";
}

} // namespace

std::string value_text(const RuleField& field, const RuleValue& value) {
  const RuleRange& range = field.range;
  switch (field.kind) {
  case RuleKind::toggle:
    return value[0] != 0 ? translatable("on") : translatable("off");
  case RuleKind::choice:
    return std::string{field.choices[value[0]].label};
  case RuleKind::list:
    return fmt::format("{}", fmt::join(value, ", "));
  case RuleKind::number:
    break;
  }
  if (value[0] == 0 && !range.zero.empty()) {
    return std::string{range.zero};
  }
  return fmt::format("{}{}", range.unit == " s" ? value[0] / 1000.0 : value[0], range.unit);
}

std::vector<std::string> differences(const Rules& before, const Rules& rules) {
  std::vector<std::string> phrases;
  for (const RuleField& field : rule_fields()) {
    if (const RuleValue value = field.get(rules); value != field.get(before)) {
      phrases.push_back(phrase_start(field) + value_text(field, value));
    }
  }
  return phrases;
}

std::vector<std::string> differences_from_mode(const Rules& rules, const SharedStart& start) {
  std::vector<std::string> phrases = differences(rules_for(rules.mode), rules);
  if (start) {
    phrases.emplace_back(given_start);
  }
  return phrases;
}

std::string translated_difference(std::string_view phrase) {
  // The longest label that fits, since "level rises" also starts "level rises after".
  const RuleField* rule = nullptr;
  for (const RuleField& field : rule_fields()) {
    if (phrase.starts_with(phrase_start(field)) &&
        (rule == nullptr || field.label.size() > rule->label.size())) {
      rule = &field;
    }
  }
  if (rule == nullptr || tr(rule->label) == rule->label) {
    return std::string{tr(phrase)};
  }
  std::string_view value = phrase.substr(phrase_start(*rule).size());
  const std::string_view unit = value.ends_with(rule->range.unit) ? rule->range.unit : "";
  value.remove_suffix(unit.size());
  // Translators: a rule and its value, such as "Previews: 3".
  return tr("{}: {}", tr(rule->label), fmt::format("{}{}", tr(value), tr(unit)));
}

Result<std::vector<int>> parse_numbers(std::string_view name, std::string_view text) {
  std::vector<int> numbers;
  for (const std::string_view word : words_of(text, ", ")) {
    const auto number = parse_whole<int>(word);
    if (!number) {
      return Problem{tr("{} has {}, which is not a whole number", name, in_quotes(word))};
    }
    numbers.push_back(*number);
  }
  return numbers;
}

StartText text_of(const SharedStart& start) {
  const pb::StartingBoard board = start ? to_wire(*start) : pb::StartingBoard{};
  return {fmt::format("{}", fmt::join(board.rows(), "/")), board.queue(), board.hold()};
}

Result<SharedStart> parse_start(const StartText& text) {
  pb::StartingBoard board;
  for (const std::string_view row : words_of(text.rows, "/ ")) {
    board.add_rows(capitals(row));
  }
  board.set_queue(capitals(fmt::format("{}", fmt::join(words_of(text.queue, ", "), ""))));
  board.set_hold(capitals(text.hold));
  return from_wire(board);
}

} // namespace linefall

#include "wire/preset.hpp"

#include "language/translate.hpp"
#include "wire/address.hpp"
#include "wire/rules_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace linefall {
namespace {

constexpr std::string_view preset_format = "1";

using Values = std::map<std::string, std::string, std::less<>>;

std::string take(Values& values, const std::string& name) {
  const auto node = values.extract(name);
  return node ? node.mapped() : std::string{};
}

Result<std::vector<int>> numbers_of(const RuleField& field, std::string_view text) {
  if (field.kind != RuleKind::choice) {
    auto numbers = parse_numbers(field.name, text);
    return numbers
               ? numbers
               // Translators: the first is a whole sentence, such as "it must be a number".
               : Problem{tr("{} from {} to {}", numbers.why(), field.range.least, field.most())};
  }
  std::vector<std::string_view> names;
  std::ranges::transform(field.choices, std::back_inserter(names), &RuleChoice::name);
  const auto found = std::ranges::find(names, case_folded(text));
  if (found == names.end()) {
    return Problem{tr("{} is {}, and must be one of {}", field.name, in_quotes(text),
                      fmt::to_string(fmt::join(names, ", ")))};
  }
  return std::vector{static_cast<int>(found - names.begin())};
}

Result<Rules> rules_from(Mode mode, const Values& values) {
  Rules rules = rules_for(mode);
  for (const auto& [name, text] : values) {
    const auto field = std::ranges::find(rule_fields(), name, &RuleField::name);
    if (field == rule_fields().end()) {
      return Problem{tr("{} is not a rule that this version knows", in_quotes(name))};
    }
    const auto numbers = numbers_of(*field, text);
    if (const auto problem = numbers ? set_rule(rules, *field, *numbers) : numbers.problem()) {
      return *problem;
    }
  }
  const auto problem = check_rules(rules);
  return problem ? Result<Rules>{*problem} : rules;
}

Result<Preset> preset_from(Values values) {
  if (const std::string format = take(values, "preset"); format != preset_format) {
    return Problem{std::string{parse_whole<int>(format) > 1
                                   ? tr("it is from a newer version of Linefall. Update this one")
                                   : tr("it does not have preset=1")}};
  }
  const std::string name = take(values, "name");
  const auto mode = parse_mode(case_folded(take(values, "mode")));
  const auto start =
      parse_start({take(values, "rows"), take(values, "queue"), take(values, "held")});
  if (const auto problem = check_text(name, preset_name_limit); problem || !mode || !start) {
    return problem ? *problem : !mode ? mode.problem() : start.problem();
  }
  const auto rules = rules_from(*mode, values);
  return rules ? Result<Preset>{Preset{name, *rules, *start}} : rules.problem();
}

} // namespace

std::string text_of(const Preset& preset) {
  std::string text = fmt::format("preset={}&name={}&mode={}", preset_format,
                                 percent_encoded(preset.name), name_of(preset.rules.mode));
  const Rules usual = rules_for(preset.rules.mode);
  for (const RuleField& field : rule_fields()) {
    if (const RuleValue value = field.get(preset.rules); value != field.get(usual)) {
      text += field.kind == RuleKind::choice
                  ? fmt::format("&{}={}", field.name, field.choices[value[0]].name)
                  : fmt::format("&{}={}", field.name, fmt::join(value, ","));
    }
  }
  const StartText start = text_of(preset.start);
  for (const auto& [name, value] :
       {std::pair{"rows", start.rows}, {"queue", start.queue}, {"held", start.hold}}) {
    text += value.empty() ? "" : fmt::format("&{}={}", name, percent_encoded(value));
  }
  return text;
}

Result<Preset> parse_preset(std::string_view text) {
  if (text.size() > preset_link_limit.longest) {
    return Problem{tr("that preset cannot be used: it is longer than {} characters",
                      preset_link_limit.longest)};
  }
  text = trimmed(text);
  text.remove_prefix(text.starts_with("preset=") ? 0 : text.find('#') + 1);
  Values values;
  for (const std::string_view pair : words_of(text, "&")) {
    const std::size_t equals = std::min(pair.find('='), pair.size());
    values[case_folded(trimmed(pair.substr(0, equals)))] =
        trimmed(percent_decoded(pair.substr(std::min(equals + 1, pair.size()))));
  }
  auto preset = preset_from(std::move(values));
  return preset ? preset : Problem{tr("that preset cannot be used: {}", preset.why())};
}

Result<Preset> parse_mode_or_preset(std::string_view text) {
  if (text.find('=') != std::string_view::npos) {
    return parse_preset(text);
  }
  const auto mode = parse_mode(case_folded(trimmed(text)));
  return mode ? Result<Preset>{Preset{.rules = rules_for(*mode)}} : mode.problem();
}

} // namespace linefall

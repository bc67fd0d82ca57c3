// Rules in messages, in words and as presets.
#include "support/random_rules.hpp"
#include "wire/preset.hpp"
#include "wire/rules_text.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(RuleFields, CoverEveryFieldOfTheMessage) {
  const auto* message = pb::Rules::descriptor();
  ASSERT_EQ(std::ssize(rule_fields()), message->field_count() - 1);
  for (const RuleField& field : rule_fields()) {
    EXPECT_EQ(field.in_first_release(),
              message->FindFieldByName(std::string{field.name})->number() <= 12);
  }
}

TEST(RuleFields, AnyRulesSurviveTheirMessageAndTheirLink) {
  for (int seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    const Preset preset{"Zoë's #1 & 100%", random_rules(dice), random_start(dice)};
    const auto rules = from_wire(to_wire(preset.rules));
    ASSERT_TRUE(rules && *rules == preset.rules) << "seed " << seed;
    const auto read = parse_preset(" http://example.test/play#" + text_of(preset) + "\r\n");
    ASSERT_TRUE(read && read->same_rules_as(preset)) << text_of(preset);
    EXPECT_EQ(read->name, preset.name);
  }
}

TEST(RuleFields, AValueOutOfRangeIsRefusedWithItsNameAndRange) {
  for (const RuleField& field : rule_fields()) {
    if (field.kind == RuleKind::toggle) {
      continue;
    }
    const int first = field.kind == RuleKind::choice ? 1 : 0;
    pb::Rules message;
    field.write(message, rule_value(field.most() + 1));
    EXPECT_EQ(from_wire(message).why(),
              std::string{field.name} + " is " + std::to_string(field.most() + 1 + first) +
                  ", and must be " + std::to_string(field.range.least + first) + " to " +
                  std::to_string(field.most() + first));
  }
}

TEST(RuleFields, WhatDiffersFromTheModeIsToldInWords) {
  Rules rules = rules_for(Mode::league);
  rules.hold = false;
  rules.level_time = 1500ms;
  rules.surge_from = 0;
  rules.spin_attack = {1, 2, 3};
  EXPECT_THAT(differences_from_mode(rules),
              ElementsAre("hold off", "level rises every 1.5 s", "surge from never",
                          "T-spins send 1, 2, 3"));
}

TEST(Preset, TheFirstFormatIsRead) {
  const auto preset = parse_preset("preset=1&name=Messy&mode=league&messiness_within=50&combos=off&"
                                   "combo_attack=0,1,2&queue=tio");
  ASSERT_TRUE(preset);
  EXPECT_THAT(differences_from_mode(preset->rules, preset->start),
              ElementsAre("combos off", "combo table 0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2",
                          "messy within attacks 50%", "a given starting board"));
}

TEST(Preset, ADamagedOneIsRefusedWithTheCause) {
  const std::string head = "preset=1&name=A&mode=league&";
  for (const auto& [text, why] : std::vector<std::pair<std::string, std::string>>{
           {"http://example.test/play", "does not have preset=1"},
           {"preset=2&name=A", "newer version"},
           {"preset=1&name=A&mode=lea", "is not a mode"},
           {"preset=1&mode=league", "preset name"},
           {head + "previews=8", "previews is 8, and must be 0 to 7"},
           {head + "previews=x", "not a whole number from 0 to 7"},
           {head + "previews", "previews has 0 numbers"},
           {head + "spins=some", "must be one of none, t_only, all"},
           {head + "spin_attack=1,2,3,4", "must have 1 to 3"},
           {head + "previe=3", "is not a rule"},
           {head + "line_goal=3", "must be 0 unless"},
           {head + "rows=IIIIIIIIII", "row is full"},
           {head + std::string(5000, 'x'), "longer than 4000"}}) {
    const auto preset = parse_preset(text);
    ASSERT_FALSE(preset) << text;
    EXPECT_THAT(preset.why(), HasSubstr(why));
  }
}

} // namespace
} // namespace linefall::test

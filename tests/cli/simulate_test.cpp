#include "cli/simulate.hpp"
#include "support/source_file.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace linefall::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

/// Objects need only the expected fields; lists need every element.
bool agrees(const json& actual, const json& expected) {
  if (expected.is_object()) {
    const auto items = expected.items();
    return std::all_of(items.begin(), items.end(), [&](const auto& item) {
      return actual.contains(item.key()) && agrees(actual[item.key()], item.value());
    });
  }
  if (expected.is_array() && actual.is_array()) {
    return std::equal(actual.begin(), actual.end(), expected.begin(), expected.end(), agrees);
  }
  return actual == expected;
}

json outcome_of(const std::string& scenario) {
  return json::parse(cli::simulate(*cli::parse_scenario(scenario)));
}

TEST(Simulate, EveryListedCaseEndsAsExpected) {
  for (const auto& [file, expected] :
       {std::pair{"tests/cli/scenarios.jsonl", 19}, {"tests/cli/league.jsonl", 7}}) {
    std::ifstream cases{source_file(file)};
    int count = 0;
    for (std::string line; std::getline(cases, line); ++count) {
      const json each = json::parse(line);
      const json outcome = outcome_of(each["scenario"].dump());
      EXPECT_TRUE(agrees(outcome, each["expect"])) << each["name"] << " gave " << outcome;
    }
    EXPECT_EQ(count, expected);
  }
}

TEST(Simulate, TakesRulesInTheFormOfTheProtocol) {
  const std::string play = R"("queue": "OO", "board": ["####..####", "####..####", "#########."],
                              "inputs": [{"at": 0, "action": "hardDrop"}]})";
  EXPECT_EQ(outcome_of(R"({"mode": "league", "rules": {"clearAttack": [0, 7]}, )" +
                       play)["locks"][0]["attack"],
            7);
  EXPECT_THAT(cli::parse_scenario(R"({"rules": {"surgeFrom": 21}, )" + play).why(),
              HasSubstr("rules: surge_from is 21, and must be 0 to 20"));
  EXPECT_THAT(cli::parse_scenario(R"({"mode": "league", "rules": {"mode": "dig"}, )" + play).why(),
              HasSubstr("its mode is not"));
}

TEST(Simulate, AScenarioWithEveryFieldGivesEveryField) {
  EXPECT_EQ(outcome_of(R"({"mode": "versus", "level": 1, "lines": 0,
      "handling": {"das": 167, "arr": 33, "softDrop": 25},
      "board": ["#..#######", "#...######", "##.#######"], "queue": "TIO", "hold": "L",
      "start": {"orientation": "east", "x": 2, "y": 1},
      "inputs": [{"at": 0, "garbage": {"rows": 1, "hole": 9}}, {"at": 5, "action": "rotateCW"},
                 {"at": 10, "action": "hardDrop"}], "until": 20})"),
            json::parse(R"({"state": "playing", "board": ["#..#######"],
      "cells": [[3,19],[4,19],[5,19],[6,19]], "hold": "L", "score": 1200, "lines": 2, "level": 1,
      "pendingGarbage": 0,
      "locks": [{"at": 10, "lines": 2, "spin": "full", "attack": 4, "sent": 3}]})"));
}

TEST(Simulate, AQueueThatRunsOutLeavesNoPiece) {
  const json outcome = outcome_of(R"({"queue": "T", "until": 60000})");
  EXPECT_EQ(outcome["cells"], nullptr);
  EXPECT_EQ(outcome["locks"].size(), 1);
}

TEST(Simulate, ReadsAScenarioAsPeopleSaveAndTypeIt) {
  EXPECT_EQ(
      outcome_of("\xEF\xBB\xBF{\r\n// why\r\n\"queue\": \" ti \", \"mode\": \"Versus\",\r\n"
                 "\"level\": 2.0, \"hold\": null, \"board\": [\"gx.......t\"]}\r\n"),
      outcome_of(R"({"queue": "TI", "mode": "versus", "level": 2, "board": ["##.......#"]})"));
}

TEST(Simulate, ABadScenarioIsRefusedWithTheFieldAndTheCause) {
  for (
      const auto& each : std::vector<std::pair<const char*, const char*>>{
          {"", "not JSON"},
          {"\xFF\xFE{", "UTF-16"},
          {"[]", "the scenario: it must be an object"},
          {"{}", "it needs \"queue\""},
          {R"({"queue": "TQ"})", "queue: \"TQ\""},
          {R"({"queue": "T", "Until": 1})", "\"Until\" is not a field"},
          {R"({"queue": "T", "mode": "zen"})", "the modes are marathon"},
          {R"({"queue": "T", "level": 1.5})", "level: it must be a whole number"},
          {R"({"queue": "T", "board": ["..#"]})", "board: row 1"},
          {R"({"queue": "T", "board": ["##########"]})", "row 1 is full"},
          {R"({"queue": "T", "start": {"orientation": "east", "x": 0, "y": 0}})", "does not fit"},
          {R"({"queue": "T", "inputs": [{"at": 0, "action": "jump"}]})", "inputs[0].action"},
          {R"({"queue": "T", "inputs": [{"at": 0, "garbage": {"rows": 1, "hole": 10}}]})",
           "inputs[0].garbage.hole"},
          {R"({"queue": "T", "inputs": [{"at": 9, "action": "hold"}, {"at": 1, "action": "hold"}]})",
           "inputs[1]: it comes before"}}) {
    EXPECT_THAT(cli::parse_scenario(each.first).why(), HasSubstr(each.second));
  }
}

} // namespace
} // namespace linefall::test

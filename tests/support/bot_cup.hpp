// A double elimination of real bots, and the checks that it must pass whatever was killed.
#pragma once

#include "support/process.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <list>
#include <set>

namespace linefall::test {

class BotCup {
public:
  using Get = std::function<nlohmann::json(const std::string&)>;
  static constexpr int size = 16;

  /// Creates it, has the bots enter it, and starts it.
  BotCup(const std::string& address, std::string admin_token, Get get)
      : admin_token_{std::move(admin_token)}, get_{std::move(get)} {
    command(address,
            {"create", "Bots", "--format", "double", "--first-to", "1", "--finals-first-to", "2",
             "--rules", R"({"attackPercent": 400, "startingGarbage": 15, "garbageDelay": 0})"});
    for (int number = 1; number <= size; ++number) {
      const std::string name = "Bot" + std::to_string(number);
      bots_.emplace_back(Arguments{program("linefall-bot"), "play", "--server", address,
                                   "--tournament", "1", "--claim", "--name", name, "--data-dir",
                                   folder_.path() / name, "--pps", std::to_string(4 + number / 4)});
    }
    EXPECT_TRUE(eventually([&] { return cup()["entrantCount"] == size; }));
    command(address, {"start", "1"});
  }

  nlohmann::json cup() const { return get_("/api/tournaments/1"); }

  /// Waits until that many series have a winner, and notes those results.
  void await_results(std::size_t count) {
    ASSERT_TRUE(eventually([&] {
      for (const nlohmann::json whole = cup(); const auto& series : whole["series"]) {
        if (!series["winner"].is_null()) {
          decided_.emplace(series["number"], series);
        }
      }
      return decided_.size() >= count;
    }));
  }

  void expect_a_whole_end() {
    for (std::size_t count = decided_.size(); count <= 2 * size - 2; ++count) {
      ASSERT_NO_FATAL_FAILURE(await_results(count));
    }
    for (Process& bot : bots_) {
      EXPECT_EQ(bot.wait(), 0) << bot.err();
    }
    const nlohmann::json whole = cup();
    EXPECT_EQ(whole["state"], "finished");
    std::vector<int> places;
    for (const auto& entrant : whole["entrants"]) {
      places.push_back(entrant["place"]);
    }
    EXPECT_EQ(places, (std::vector{1, 2, 3, 4, 5, 5, 7, 7, 9, 9, 9, 9, 13, 13, 13, 13}));
    std::set<int> counted;
    for (const auto& series : whole["series"]) {
      EXPECT_EQ(series, decided_.emplace(series["number"], series).first->second);
      expect_wins_to_be_its_matches(series, counted);
    }
    EXPECT_EQ(counted.size(), get_("/api/matches?limit=100").size());
  }

private:
  void command(const std::string& address, Arguments words) const {
    words.insert(words.begin(), {program("linefall-cli"), "tournament"});
    words.insert(words.end(), {"--server", address, "--token", admin_token_});
    Process cli{words};
    EXPECT_EQ(cli.wait(), 0) << cli.err();
  }

  void expect_wins_to_be_its_matches(const nlohmann::json& series, std::set<int>& counted) const {
    EXPECT_EQ(series["state"], "played");
    std::vector<int> wins(2);
    for (const int id : series["matchIds"]) {
      EXPECT_TRUE(counted.insert(id).second);
      if (const nlohmann::json first = get_("/api/matches/" + std::to_string(id))["players"][0];
          first["won"]) {
        ++wins[first["name"] == series["players"][0] ? 0 : 1];
      }
    }
    EXPECT_EQ(series["wins"], wins);
  }

  std::string admin_token_;
  Get get_;
  TemporaryFolder folder_;
  std::list<Process> bots_;
  std::map<int, nlohmann::json> decided_;
};

} // namespace linefall::test

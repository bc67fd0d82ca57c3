#include "store/accounts.hpp"
#include "store/results.hpp"
#include "store/stored_club.hpp"
#include "wire/replay_file.hpp"
#include "wire/secret.hpp"

namespace linefall::test {
namespace {

using namespace server;

class Stored : public testing::TestWithParam<Backend> {
protected:
  AccountId claim(const std::string& name) {
    return accounts::claim(database, {.name = name}, "print of " + name, 0ms).value().id;
  }

  MatchRecord solo(AccountId account, Mode mode, int time, int score) {
    MatchRecord record{.key = std::to_string(++games),
                       .room = "solo",
                       .listed = true,
                       .mode = mode,
                       .counts = true};
    record.lines.push_back({account});
    record.lines[0].standing.set_time(time);
    record.lines[0].standing.mutable_stats()->set_score(score);
    record.replay = replay_of(Match{Seed{1}, std::array{Entry{rules_for(mode)}}});
    return record;
  }

  std::vector<std::string> names_on(const history::LeaderboardPage& page) {
    std::vector<std::string> names;
    for (const json& line : json::parse(history::leaderboard(database, page).value())) {
      names.push_back(
          fmt::format("{} {}", line["rank"].get<int>(), line["name"].get<std::string>()));
    }
    return names;
  }

  Storage storage{GetParam()};
  std::unique_ptr<Database> connection = storage.connect();
  Database& database = *connection;
  int games = 0;
};

TEST_P(Stored, ARecordThatComesTwiceIsStoredOnce) {
  MatchRecord duel{.key = "key",
                   .listed = true,
                   .mode = Mode::versus,
                   .counts = true,
                   .lines = {{claim("Al")}, {claim("Bo")}}};
  duel.lines[0].standing.set_won(true);
  const SavedMatch first = results::save(database, duel);
  const SavedMatch second = results::save(database, duel);
  EXPECT_EQ(second.match, first.match);
  EXPECT_EQ(second.lines[0].rating_change, first.lines[0].rating_change);
  EXPECT_EQ(second.lines[0].rating.value().games, 1);
  EXPECT_EQ(json::parse(history::profile(database, "Al").value())["matches"], 1);
}

TEST_P(Stored, RacesRankByTimeAndOtherModesByScoreWithTheEarlierOfEqualsAhead) {
  const std::array players{claim("Al"), claim("Bo"), claim("Cy")};
  for (const Mode mode : {Mode::sprint, Mode::ultra}) {
    EXPECT_EQ(results::save(database, solo(players[2], mode, 50, 50)).lines[0].rank, 1);
    EXPECT_EQ(results::save(database, solo(players[1], mode, 50, 50)).lines[0].rank, 2);
    EXPECT_EQ(results::save(database, solo(players[2], mode, 50, 50)).lines[0].rank, 0);
    results::save(database, solo(players[0], mode, 40, 40));
  }
  EXPECT_THAT(names_on({Mode::sprint, false, 0, 9}), testing::ElementsAre("1 Al", "2 Cy", "3 Bo"));
  EXPECT_THAT(names_on({Mode::ultra, false, 0, 9}), testing::ElementsAre("1 Cy", "2 Bo", "3 Al"));
  EXPECT_THAT(names_on({Mode::ultra, false, 1, 1}), testing::ElementsAre("2 Bo"));
}

TEST_P(Stored, MatchesArePagedNewestFirstAndFiltered) {
  const std::array players{claim("Al"), claim("Bo")};
  for (int game = 0; game < 8; ++game) {
    results::save(database, solo(players[game % 2], game < 4 ? Mode::dig : Mode::ultra, 1, 1));
  }
  const auto ids = [&](const history::MatchesPage& page) {
    std::vector<int> found;
    for (const json& match : json::parse(history::matches(database, page).value())) {
      found.push_back(match["id"]);
    }
    return found;
  };
  EXPECT_EQ(ids({.limit = 3}), (std::vector{8, 7, 6}));
  EXPECT_EQ(ids({.before = 3, .limit = 3}), (std::vector{2, 1}));
  EXPECT_EQ(ids({.player = "bo", .before = 8, .limit = 9}), (std::vector{6, 4, 2}));
  EXPECT_EQ(ids({.mode = Mode::dig, .limit = 2}), (std::vector{4, 3}));
  EXPECT_EQ(ids({.player = "Al", .mode = Mode::ultra, .limit = 9}), (std::vector{7, 5}));
}

TEST_P(Stored, OldReplaysExpireButNotThoseOfBests) {
  const AccountId al = claim("Al");
  const std::int64_t beaten = results::save(database, solo(al, Mode::ultra, 1, 10)).match;
  const std::int64_t best = results::save(database, solo(al, Mode::ultra, 1, 20)).match;
  results::expire_replays(database, 0ms);
  EXPECT_NE(history::replay(database, beaten), std::nullopt);
  results::expire_replays(database, 1ms);
  EXPECT_EQ(history::replay(database, beaten), std::nullopt);
  EXPECT_EQ(json::parse(history::match(database, beaten).value())["replay"], false);
  EXPECT_NE(history::replay(database, best), std::nullopt);
}

TEST_P(Stored, AResultWhosePlayerWasDeletedMeanwhileIsSavedWithoutThem) {
  const AccountId al = claim("Al");
  MatchRecord duel{.key = "key",
                   .listed = true,
                   .mode = Mode::versus,
                   .counts = true,
                   .lines = {{al}, {claim("Bo")}}};
  duel.lines[0].standing.set_name("Al");
  accounts::erase(database, al, "print of Al", 0ms);
  const SavedMatch saved = results::save(database, duel);
  EXPECT_EQ(json::parse(history::match(database, saved.match).value())["players"][0]["name"],
            nullptr);
  EXPECT_EQ(saved.lines[1].rating.value().games, 1);
}

TEST_P(Stored, ANameWithSqlInItIsOnlyAName) {
  const std::string name = "'); DROP TABLE bests;--";
  results::save(database, solo(claim(name), Mode::ultra, 1, 1));
  EXPECT_THAT(names_on({Mode::ultra, false, 0, 9}), testing::ElementsAre("1 " + name));
}

TEST_P(Stored, BytesThatAreNoTextAreNobodysName) {
  claim("Al");
  for (const std::string& name : {std::string{"Al\0x", 4}, std::string{"Al\xFF"}}) {
    EXPECT_EQ(history::profile(database, name), std::nullopt);
    EXPECT_EQ(history::matches(database, {.player = name, .limit = 1}), std::nullopt);
  }
}

TEST_P(Stored, AMatchSaysHowEachBoardEnded) {
  MatchRecord run = solo(claim("Al"), Mode::sprint, 1, 1);
  run.lines[0].standing.set_ending(pb::ENDING_GOAL);
  const json match =
      json::parse(history::match(database, results::save(database, run).match).value());
  EXPECT_EQ(match["players"][0]["ending"], "ENDING_GOAL");
}

TEST_P(Stored, ATransactionThatFailsLeavesNothing) {
  const auto work = [&] {
    claim("Al");
    database.run("SELECT nonsense");
  };
  EXPECT_THROW(database.transact(work), std::exception);
  EXPECT_EQ(accounts::owner_of(database, "Al"), std::nullopt);
}

ON_BOTH_DATABASES(Stored);

} // namespace
} // namespace linefall::test

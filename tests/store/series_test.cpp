// Series in the database, and results that the database refuses.
#include "store/series.hpp"
#include "store/stored_club.hpp"

namespace linefall::test {
namespace {

class StoredSeries : public StoredClub {
protected:
  json series(std::int64_t id) { return parsed(server::history::one_series(database, id)); }
  json list(const std::string& room = {}) {
    return parsed(server::history::series_list(database, {.room = room, .limit = 50}));
  }
};

TEST_P(StoredSeries, IsStoredWithEachOfItsRoundsAndTheNextIsAnother) {
  ScriptClient& al = owner("Al").ask(join("'settings': {'firstTo': 2}"));
  ScriptClient& bo = welcomed("Bo").ask(join());
  const pb::Saved first = beat(al, bo);
  EXPECT_EQ(series(first.series_id())["winner"], nullptr);
  beat(bo, al);
  EXPECT_EQ(beat(al, bo).series_id(), first.series_id());
  EXPECT_EQ(series(first.series_id()), json::parse(R"({
    "id": 1, "date": 0, "room": "club", "firstTo": 2, "winBy": 1, "rankedSet": false,
    "scoreSet": false, "winner": 0,
    "sides": [{"team": 0, "wins": 2, "players": [{"name": "Al", "claimed": true}]},
              {"team": 0, "wins": 1, "players": [{"name": "Bo", "claimed": false}]}],
    "rounds": [{"matchId": 1, "winner": 0}, {"matchId": 2, "winner": 1}, {"matchId": 3, "winner": 0}]})"));
  EXPECT_EQ(matches()[0]["seriesId"], first.series_id());
  EXPECT_NE(beat(al, bo).series_id(), first.series_id());
  EXPECT_EQ(list("CLUB").size(), 2);
  EXPECT_EQ(list("other").size(), 0);
}

TEST_P(StoredSeries, AScoreThatTheHostSetsIsStoredAndMarked) {
  ScriptClient& al = owner("Al").ask(join("'settings': {'firstTo': 3}"));
  ScriptClient& bo = welcomed("Bo").ask(join());
  const std::int64_t id = beat(al, bo).series_id();
  al.ask("{'setOnHold': {'on': true}}").ask(about("setScore", bo, "'wins': 3"));
  await([&] { return store->unsaved() == 0; });
  EXPECT_EQ(series(id)["winner"], 1);
  EXPECT_EQ(series(id)["scoreSet"], true);
}

TEST_P(StoredSeries, ASingleRoundIsNoSeriesAndAPrivateOneIsInNoRoute) {
  ScriptClient& al = owner("Al").ask(join());
  ScriptClient& bo = welcomed("Bo").ask(join());
  EXPECT_EQ(beat(al, bo).series_id(), 0);
  al.ask("{'configure': {'firstTo': 3, 'password': 'sesame'}}");
  EXPECT_EQ(series(beat(al, bo).series_id()), nullptr);
  EXPECT_EQ(list().size(), 0);
  EXPECT_EQ(database.run("SELECT room FROM series").at(0).text("room"), "");
}

TEST_P(StoredSeries, LosesTheNameOfAPlayerWhoDeletesTheirAccount) {
  ScriptClient& al = owner("Al").ask(join("'settings': {'firstTo': 3}"));
  const std::int64_t id = beat(al, welcomed("Bo").ask(join())).series_id();
  al.ask("{'leave': {}}");
  answer_to(al, "{'deleteAccount': {'secret': '" + secret_of(al) + "'}}");
  EXPECT_EQ(series(id)["sides"][0]["players"][0]["name"], nullptr);
}

TEST_P(StoredSeries, AnEarlierRevisionThatArrivesLateChangesNothing) {
  server::SeriesRecord record{
      .key = "key", .revision = 2, .listed = true, .sides = {{.wins = 2, .players = {{}}}}};
  const std::int64_t id = server::series::save(database, record);
  record.revision = record.sides[0].wins = 1;
  EXPECT_EQ(server::series::save(database, record), id);
  EXPECT_EQ(series(id)["sides"][0]["wins"], 2);
}

ON_BOTH_DATABASES(StoredSeries);

class Refusing : public StoredClub {
protected:
  /// The database takes no second match from any room.
  Refusing() { database.run("CREATE UNIQUE INDEX once ON matches (room)"); }

  static server::MatchRecord match_in(const std::string& room, const std::string& key) {
    return {.key = key, .room = room, .listed = true, .mode = Mode::versus, .lines = {{}, {}}};
  }
};

TEST_P(Refusing, AResultThatCanNeverBeStoredIsSetAsideAndBlocksNoOther) {
  server::MatchRecord impossible = match_in("c", "impossible");
  impossible.counts = true;
  impossible.lines.clear();
  server::Backlog backlog{{}};
  std::vector<bool> stored;
  for (const server::MatchRecord& record :
       {match_in("a", "first"), match_in("a", "refused"), impossible, match_in("b", "last")}) {
    backlog.add(record, [&](const auto& saved) { stored.push_back(static_cast<bool>(saved)); });
  }
  backlog.flush(database);
  EXPECT_THAT(stored, testing::ElementsAre(true, false, false, true));
  EXPECT_FALSE(backlog.failing());
  EXPECT_EQ(matches().size(), 2);
  const server::ResultRows kept =
      database.run("SELECT token, details FROM set_aside ORDER BY token");
  ASSERT_EQ(kept.size(), 2);
  EXPECT_EQ(kept[1].text("token"), "refused");
  EXPECT_EQ(json::parse(kept[1].text("details"))["room"], "a");
}

TEST_P(Refusing, ThatIsLoggedAndItsPlayersAreTold) {
  ScriptClient& al = owner("Al").ask(join());
  ScriptClient& bo = welcomed("Bo").ask(join());
  beat(al, bo);
  ready({&al, &bo});
  await_start(al);
  top_out(bo);
  await([&] { return last_chat(al).find("could not be stored") != std::string::npos; });
  EXPECT_TRUE(logged("has been set aside"));
  EXPECT_EQ(store->unsaved(), 0);
}

TEST_P(Refusing, AResultWaitsWhileTheFaultIsTheDatabasesOwn) {
  server::Backlog backlog{{}};
  backlog.add(match_in("a", "first"), [](const auto&) {});
  database.run("ALTER TABLE entries RENAME TO misplaced");
  backlog.flush(database);
  EXPECT_TRUE(backlog.failing());
  database.run("ALTER TABLE misplaced RENAME TO entries");
  backlog.flush(database);
  EXPECT_EQ(backlog.saved(), 1);
}

ON_BOTH_DATABASES(Refusing);

} // namespace
} // namespace linefall::test

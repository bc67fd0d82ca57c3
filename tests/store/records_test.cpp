#include "store/glicko.hpp"
#include "store/stored_club.hpp"
#include "wire/replay_file.hpp"

namespace linefall::test {
namespace {

using Records = StoredClub;
using QuickMatch = StoredClub;
using testing::HasSubstr;

const std::string marathon = "'settings': {'rules': {'mode': 'marathon'}}";

TEST(Glicko, ReproducesTheExampleInGlickmansPaper) {
  const std::array bouts{server::Bout{{1400, 30}, 1}, server::Bout{{1550, 100}, 0},
                         server::Bout{{1700, 300}, 0}};
  const server::Rating after = server::rated({1500, 200, 0.06}, bouts);
  EXPECT_NEAR(after.value, 1464.05, 0.005);
  EXPECT_NEAR(after.deviation, 151.52, 0.005);
  EXPECT_NEAR(after.volatility, 0.059996, 0.0000005);
}

TEST(Glicko, RestMakesARatingLessCertainUpToANewcomers) {
  EXPECT_NEAR(server::rested({1500, 200, 0.06}, 1).deviation, 200.2714, 0.0001);
  EXPECT_EQ(server::rested({1500, 200, 0.06}, 10'000).deviation, 350);
}

TEST_P(Records, AStandardSoloGameOfAClaimedNameRanks) {
  const pb::Saved saved = play_alone(owner("Al"), marathon);
  EXPECT_EQ(saved.rank(), 1);
  const json line = ladder(Mode::marathon).at(0);
  EXPECT_EQ(line["name"], "Al");
  EXPECT_EQ(line["score"], world.finished()[0].result.standings(0).stats().score());
  EXPECT_EQ(line["matchId"], saved.match_id());
  EXPECT_EQ(profile("AL")["records"]["marathon"], line);
}

TEST_P(Records, BotsHaveLeaderboardsOfTheirOwn) {
  play_alone(owner("Tin", "'kind': 'CLIENT_KIND_BOT'"), marathon);
  EXPECT_EQ(ladder(Mode::marathon).size(), 0);
  EXPECT_EQ(ladder(Mode::marathon, true).at(0)["bot"], true);
}

TEST_P(Records, OtherGamesAreToldWhyTheyDoNotRank) {
  ScriptClient& al = owner("Al");
  EXPECT_THAT(play_alone(welcomed("Guest"), marathon).unranked_because(),
              HasSubstr("claimed name"));
  EXPECT_THAT(play_alone(al, marathon + ", 'seed': 7").unranked_because(), HasSubstr("seed"));
  EXPECT_THAT(play_alone(al, "'settings': {'rules': {'mode': 'marathon', 'startLevel': 5}}")
                  .unranked_because(),
              HasSubstr("standard"));
  EXPECT_THAT(play_alone(al, "'settings': {'rules': {'mode': 'sprint'}}").unranked_because(),
              HasSubstr("goal"));
  EXPECT_EQ(ladder(Mode::marathon).size() + ladder(Mode::sprint).size(), 0);
}

class SoloRun : public StoredClub {
protected:
  /// Plays ultra in the real client, with something done on the way.
  std::string why_unranked(const std::function<void(RealClient&)>& meddle) {
    RealClient& al = world.add<RealClient>(person("Al")).ask("{'claim': {'name': 'Al'}}");
    await([&] { return al.session().account().claimed(); });
    al.ask(join("'settings': {'rules': {'mode': 'ultra'}}")).ask("{'setReady': {'ready': true}}");
    await_play();
    world.run(1s);
    meddle(al);
    world.run_until([&] {
      al.command(Action::hard_drop);
      return !world.finished().empty();
    });
    await([&] { return !al.heard<pb::Saved>().empty(); });
    return al.heard<pb::Saved>()[0].unranked_because();
  }
};

TEST_P(SoloRun, RanksIfItIsLeftAlone) {
  EXPECT_EQ(why_unranked([](RealClient&) {}), "");
}

TEST_P(SoloRun, DoesNotRankIfItIsTimedAndWasPaused) {
  EXPECT_EQ(why_unranked([&](RealClient& al) {
              al.command(Pause{});
              world.run(1s);
              al.command(Resume{});
            }),
            "a timed run was paused");
}

TEST_P(SoloRun, DoesNotRankIfAutoModeWasEverOn) {
  EXPECT_EQ(why_unranked([&](RealClient& al) {
              al.session().set_auto_player(ai::AutoPlayer{});
              world.run(1s);
              al.session().set_auto_player(std::nullopt);
            }),
            "auto mode was on");
}

TEST_P(Records, UnlistedAndPasswordRoomsShowNowhere) {
  ScriptClient& al = owner("Al");
  for (const char* secrecy : {"'unlisted': true", "'password': 'pw'"}) {
    const std::int64_t id =
        play_alone(al, fmt::format("'settings': {{'rules': {{'mode': 'marathon'}}, {}}}", secrecy))
            .match_id();
    EXPECT_EQ(server::history::match(database, id), std::nullopt);
    EXPECT_EQ(server::history::replay(database, id), std::nullopt);
  }
  EXPECT_EQ(matches().size() + matches("Al").size(), 0);
  EXPECT_EQ(profile("Al")["matches"], 0);
  EXPECT_EQ(ladder(Mode::marathon).at(0)["matchId"], nullptr);
}

TEST_P(Records, PlayersWhoAskGetAReplayThatVerifies) {
  ScriptClient& al = welcomed("Al", "'wantsReplays': true").ask(join());
  ScriptClient& bo = welcomed("Bo").ask(join());
  const pb::Saved saved = beat(al, bo);
  const std::string file = al.last(Kind::kReplayFile).replay_file().file();
  EXPECT_EQ(first_difference(*decode_replay(file)), std::nullopt);
  EXPECT_EQ(server::history::replay(database, saved.match_id()), file);
  EXPECT_TRUE(bo.all(Kind::kReplayFile).empty());
}

TEST_P(Records, WithTheDatabaseLockedGamesGoOnAndAreSavedOnceAfterwards) {
  ScriptClient& al = welcomed("Al").ask(join());
  ScriptClient& bo = welcomed("Bo").ask(join());
  database.transact([&] {
    if (GetParam() == Backend::postgres) {
      database.run("LOCK TABLE matches");
    }
    for (int round = 0; round < 2; ++round) {
      ready({&al, &bo});
      await_start(al);
      top_out(bo);
    }
    await([&] {
      if (GetParam() == Backend::postgres) { // It would wait for much longer than SQLite.
        database.run("SELECT pg_cancel_backend(pid) FROM pg_locks WHERE NOT granted");
      }
      return logged("cannot save results");
    });
    EXPECT_EQ(al.all(Kind::kRoundEnded).size(), 2);
    EXPECT_TRUE(al.all(Kind::kSaved).empty());
  });
  await(al, Kind::kSaved, 2);
  await([&] { return logged("being saved again"); });
  EXPECT_EQ(matches().size(), 2);
}

TEST_P(Records, ADrainWaitsForTheResultsThatAreNotSavedYet) {
  ScriptClient& al = welcomed("Al").ask(join());
  ScriptClient& bo = welcomed("Bo").ask(join());
  ready({&al, &bo});
  await_start(al);
  world.perform([&](server::Lobby& lobby) { lobby.drain(world.now() + 1h); });
  top_out(bo);
  world.run(10s); // The store's answers are delivered only by await().
  EXPECT_FALSE(world.lobby().drained());
  await([&] { return world.lobby().drained(); });
  EXPECT_EQ(al.all(Kind::kSaved).size(), 1);
}

TEST_P(QuickMatch, ARoundBetweenClaimedNamesIsRated) {
  ScriptClient& al = owner("Al");
  ScriptClient& bo = owner("Bo");
  pair(al, bo);
  EXPECT_TRUE(al.room().quick_match());
  const pb::Saved saved = beat(al, bo);
  EXPECT_NEAR(saved.rating().rating(), 1662.31, 0.01);
  EXPECT_NEAR(await(bo, Kind::kSaved).saved().rating_change(), -162.31, 0.01);
  EXPECT_EQ(ladder(Mode::versus)[0]["name"], "Al");
  EXPECT_EQ(profile("Bo")["rating"]["rank"], 2);
  EXPECT_EQ(matches()[0]["rated"], true);
}

TEST_P(QuickMatch, OtherRoundsAreNotRated) {
  ScriptClient& al = owner("Al");
  ScriptClient& guest = welcomed("Guest");
  pair(al, guest);
  EXPECT_THAT(beat(al, guest).unranked_because(), HasSubstr("claimed names"));
  EXPECT_FALSE(beat(al.ask(join()), owner("Bo").ask(join())).has_rating());
  EXPECT_EQ(ladder(Mode::versus).size(), 0);
}

TEST_P(QuickMatch, LeavingLosesEvenInTheCountdown) {
  ScriptClient& al = owner("Al");
  ScriptClient& bo = owner("Bo");
  pair(al, bo);
  ASSERT_EQ(al.room().phase(), pb::ROOM_PHASE_COUNTDOWN);
  bo.hang_up(server::Disconnect::goodbye);
  world.run(4s);
  EXPECT_FALSE(await(al, Kind::kSaved).saved().has_rating());
  EXPECT_LT(profile("Bo")["rating"]["rating"], 1500);
}

TEST_P(QuickMatch, AWideGapIsPairedOnlyAfterWaiting) {
  ScriptClient& al = owner("Al");
  ScriptClient& bo = owner("Bo");
  pair(al, bo);
  beat(al, bo); // They are now 325 apart, which takes 9 seconds.
  await(bo, Kind::kSaved);
  const std::size_t rounds = al.all(Kind::kRoundStarted).size();
  pair(al, bo);
  world.run(7s);
  EXPECT_EQ(al.all(Kind::kRoundStarted).size(), rounds);
  world.run(2s);
  EXPECT_GT(al.all(Kind::kRoundStarted).size(), rounds);
}

TEST_P(QuickMatch, BotsMeetOnlyBotsAndHaveTheirOwnLadder) {
  ScriptClient& al = owner("Al");
  ScriptClient& tin = owner("Tin", "'kind': 'CLIENT_KIND_BOT'");
  pair(al, tin);
  world.run(60s);
  EXPECT_TRUE(al.all(Kind::kRoomState).empty());
  beat(tin, owner("Zinc", "'kind': 'CLIENT_KIND_BOT'").ask("{'quickMatch': {}}"));
  EXPECT_EQ(ladder(Mode::versus).size(), 0);
  EXPECT_EQ(ladder(Mode::versus, true).size(), 2);
}

TEST_P(QuickMatch, AutoModeAndAThirdSeatAreRefused) {
  ScriptClient& al = owner("Al");
  pair(al, owner("Bo"));
  EXPECT_THAT(al.refusal("{'setAutoMode': {'on': true}}"),
              Refused(pb::ERROR_CODE_FORBIDDEN, "auto mode"));
  ScriptClient& cy = welcomed("Cy").ask("{'join': {'room': '" + al.room().name() + "'}}");
  EXPECT_THAT(cy.refusal("{'sit': {}}"), Refused(pb::ERROR_CODE_FORBIDDEN, "quick match"));
}

TEST_P(QuickMatch, ASessionThatTheServerHasForgottenQueuesAgain) {
  RealClient& al = world.add<RealClient>(person("Al")).ask("{'quickMatch': {}}");
  await([&] { return al.session().queued(); });
  al.route.down_until = world.now() + resume_window + 2s;
  al.cut(Wire::Cut::noticed);
  world.run(resume_window + 4s);
  welcomed("Bo").ask("{'quickMatch': {}}");
  await([&] { return al.session().room().has_value(); });
  EXPECT_FALSE(al.session().queued());
}

ON_BOTH_DATABASES(Records);
ON_BOTH_DATABASES(SoloRun);
ON_BOTH_DATABASES(QuickMatch);

} // namespace
} // namespace linefall::test

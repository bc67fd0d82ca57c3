// Watching: arriving at any moment, following, the host's delay, and slow readers.
#include "fake/club.hpp"
#include "simulation/audit.hpp"

namespace linefall::test {
namespace {

class Spectators : public Club {
protected:
  RealClient& watch(const Route& route = {}) {
    client::SessionOptions options = person("Watcher");
    options.kind = pb::CLIENT_KIND_VIEWER;
    return world.add<RealClient>(options, route).ask(join());
  }

  void start_bots(int count, const std::string& settings = {}) {
    for (int index = 0; index < count; ++index) {
      player(bot(fmt::format("bot {}", index), 3), {}, settings);
    }
    await_play();
  }

  static Stack stack_seen(const RealClient& client, std::size_t index) {
    const client::Round& round = *client.session().round();
    return round.view(round.entrants()[index]).stack;
  }

  static std::ptrdiff_t updates_of(const ScriptClient& client, std::uint32_t id) {
    return std::ranges::count(client.all(Kind::kBoardUpdate), id, [](const Kind& message) {
      return message.board_update().player_id();
    });
  }
};

TEST_F(Spectators, CannotPlay) {
  ScriptClient& watcher = spectator("Watcher");
  start_bots(2);
  EXPECT_THAT(watcher.refusal("{'act': {'actions': ['hardDrop']}}"),
              Refused(pb::ERROR_CODE_NOT_PLAYING, "spectator"));
  EXPECT_THAT(watcher.refusal("{'inputs': {'round': 1, 'inputs': [{'action': 'hardDrop'}]}}"),
              Refused(pb::ERROR_CODE_NOT_PLAYING, "spectator"));
  EXPECT_EQ(board(0).game.state().stats.pieces + board(1).game.state().stats.pieces, 0);
}

TEST_F(Spectators, WhoJoinInMidRoundSeeTheTrueBoardsAndNoCountdown) {
  ScriptClient& ann = guest("Ann");
  ScriptClient& bob = guest("Bob");
  ready({&ann, &bob});
  await_play();
  ann.ask("{'act': {'actions': ['hardDrop', 'hardDrop', 'hardDrop']}}");
  world.run(5s);
  RealClient& watcher = watch();
  world.run(300ms);
  const client::Round& round = *watcher.session().round();
  EXPECT_LT(round.starts_at() + 5s, watcher.session().server_time(watcher.now()));
  EXPECT_EQ(stack_seen(watcher, 0), board(0).game.state().stack);
  EXPECT_EQ(round.view(round.entrants()[0]).stats, board(0).game.state().stats);
}

TEST_F(Spectators, WhoJoinAroundTheLastMillisecondGetTheResultAndTheFinalBoards) {
  ScriptClient& ann = guest("Ann");
  ScriptClient& bob = guest("Bob");
  ready({&ann, &bob});
  await_play();
  std::vector<RealClient*> watchers;
  for (int step = 0; step < 8; ++step) {
    watchers.push_back(&watch({.delay = 10ms}));
    world.step();
  }
  top_out(bob);
  world.run(1s);
  for (const RealClient* watcher : watchers) {
    const auto results = watcher->heard<pb::RoundEnded>();
    ASSERT_EQ(results.size(), 1);
    ASSERT_NE(watcher->session().round(), nullptr);
    EXPECT_EQ(audit_client(watcher->session(), results[0], world.finished()[0]), std::nullopt);
  }
}

TEST_F(Spectators, AskingToWatchAtTheInstantOfTheStartGivesOneRoleAndACleanNextRound) {
  ScriptClient& host = spectator("Host");
  player(bot("A", 2));
  player(bot("B", 2));
  RealClient& wavering = player(bot("Wavering", 2));
  for (const Millis offset : {-20ms, -10ms, 0ms, 10ms}) {
    world.run(1s);
    ASSERT_EQ(match().boards().size(), 3);
    const Millis starts_at = wavering.session().round()->starts_at();
    world.run_until([&] { return world.now() + World::step_time >= starts_at + offset; });
    wavering.ask("{'stand': {}}");
    world.run(1s);
    EXPECT_EQ(host.member("Wavering").role(), pb::ROLE_SPECTATOR);
    EXPECT_FALSE(wavering.playing());
    EXPECT_TRUE(match().boards().size() == 2 || board(2).game.over());
    wavering.ask("{'sit': {}}");
    host.ask("{'abortRound': {}}");
    world.run(server::intermission);
  }
  EXPECT_THAT(wavering.heard<pb::Error>(), testing::IsEmpty());
  EXPECT_EQ(world.finished().size(), 4);
}

TEST_F(Spectators, CanWatchASoloGame) {
  player(bot("Solo", 3), {}, "'settings': {'rules': {'mode': 'sprint'}}");
  RealClient& watcher = watch();
  EXPECT_EQ(await_result().standings(0).ending(), pb::ENDING_GOAL);
  EXPECT_GE(watcher.heard<pb::RoundEnded>().at(0).standings(0).stats().lines(), 40);
  EXPECT_GE(watcher.heard<client::BoardEvent>().size(), 100) << "a lock for each piece";
}

TEST_F(Spectators, GetTheFollowedBoardFasterThanTheRest) {
  ScriptClient& watcher = spectator("Watcher");
  start_bots(6);
  const auto entrants = watcher.last(Kind::kRoundStarted).round_started().entrants();
  watcher.ask(fmt::format("{{'follow': {{'playerId': {}}}}}", entrants[2].player_id()));
  const auto before = updates_of(watcher, entrants[3].player_id());
  world.run(10s);
  EXPECT_THAT(updates_of(watcher, entrants[2].player_id()),
              testing::AllOf(testing::Gt(70), testing::Le(110)));
  EXPECT_THAT(updates_of(watcher, entrants[3].player_id()) - before,
              testing::AllOf(testing::Ge(20), testing::Le(40)));
}

TEST_F(Spectators, SeeNothingSoonerThanTheHostsDelay) {
  ScriptClient& ann = guest("Ann", "'settings': {'spectatorDelay': 5000}");
  ScriptClient& bob = guest("Bob");
  ScriptClient& early = spectator("Early");
  ready({&ann, &bob});
  await_play();
  world.run(10s);
  ScriptClient& late = spectator("Late");
  top_out(bob);
  world.run(4500ms);
  for (const ScriptClient* watcher : {&early, &late}) {
    EXPECT_EQ(watcher->last(Kind::kBoardUpdate).board_update().snapshot().stats().pieces(), 0);
    EXPECT_THAT(watcher->all(Kind::kRoundEnded), testing::IsEmpty());
  }
  world.run(1s);
  EXPECT_EQ(late.all(Kind::kRoundEnded).size(), 1);
}

TEST_F(Spectators, SeeAJitteryBoardAtThePaceAtWhichItWasPlayed) {
  const Route jittery{.delay = 100ms, .jitter = 30ms};
  const PlayerId watched = player(bot("A", 2), jittery).session().id();
  player(bot("B", 2));
  RealClient& watcher = watch(jittery);
  std::vector<Millis> delays;
  watcher.listener = [&](const client::Notice& notice) {
    const auto* seen = std::get_if<client::BoardEvent>(&notice);
    if (seen != nullptr && seen->player == watched && seen->event.at > 3s) {
      delays.push_back(world.now() - seen->event.at);
    }
  };
  world.run(30s);
  ASSERT_GT(delays.size(), 40);
  const auto [least, most] = std::ranges::minmax(delays);
  // An event waits for its snapshot. Unbuffered, 120 ms of jitter on two links would add to that.
  EXPECT_LE(most - least, server::spectator_period + 80ms);
}

class SlowSpectator : public Club {
protected:
  SlowSpectator() : Club{{.slow_reader_bytes = 2000}} {}
};

TEST_F(SlowSpectator, IsSparedStaleSnapshotsAndStillEndsOnTheTruth) {
  RealClient& watcher = world.add<RealClient>(person("Slow")).ask(join("'spectate': true"));
  ScriptClient& quick = spectator("Quick");
  player(bot("A", 5));
  player(bot("B", 5));
  await_play();
  watcher.bytes_down = 0;
  watcher.route.stalled_until = world.now() + 3s;
  world.run(3s + World::step_time);
  EXPECT_LT(watcher.bytes_down, 2600);
  EXPECT_GT(quick.all(Kind::kBoardUpdate).size(), 40);
  watcher.ask("{'abortRound': {}}");
  await_result();
  EXPECT_EQ(audit_client(watcher.session(), watcher.heard<pb::RoundEnded>().at(0),
                         world.finished().at(0)),
            std::nullopt);
}

TEST_F(Spectators, OfAnOverloadedServerSeeFewerMovesButEveryLockAtOnce) {
  ScriptClient& al = guest("Al");
  ScriptClient& bo = guest("Bo");
  ready({&al, &bo});
  await_play();
  const auto updates_in_two_seconds = [&] {
    const auto before = updates_of(bo, al.id());
    for (const Millis end = world.now() + 2s; world.now() < end;) {
      al.ask("{'act': {'actions': ['rotateCW']}}");
    }
    return updates_of(bo, al.id()) - before;
  };
  EXPECT_GT(updates_in_two_seconds(), 20);
  for (int tick = 0; tick < 3; ++tick) {
    world.leap(2 * server::tick_interval);
  }
  EXPECT_LE(updates_in_two_seconds(), 4);
  al.ask("{'act': {'actions': ['hardDrop']}}");
  world.run(server::player_period);
  EXPECT_EQ(bo.last(Kind::kBoardUpdate).board_update().snapshot().stats().pieces(), 1);
  world.run(8s);
  EXPECT_FALSE(world.lobby().services().overloaded);
}

} // namespace
} // namespace linefall::test

// A room's cycle: seats, ready, countdown, result, series, and those who would hold it up.
#include "fake/club.hpp"

namespace linefall::test {
namespace {

using Rounds = Club;

TEST_F(Rounds, ACountdownOfThreeSecondsStartsWhenTwoAreSeatedAndAllAreReady) {
  ScriptClient& ann = guest("Ann");
  ready({&ann});
  EXPECT_EQ(ann.room().phase(), pb::ROOM_PHASE_WAITING);
  ScriptClient& bob = guest("Bob");
  EXPECT_EQ(ann.room().phase(), pb::ROOM_PHASE_WAITING);
  const Millis asked_at = world.now() + World::step_time;
  ready({&bob});
  EXPECT_EQ(ann.room().phase(), pb::ROOM_PHASE_COUNTDOWN);
  EXPECT_EQ(ann.last(Kind::kRoundStarted).round_started().starts_at(), (asked_at + 3s).count());
  EXPECT_THAT(ann.refusal("{'act': {'actions': ['left']}}"),
              Refused(pb::ERROR_CODE_WRONG_STATE, "countdown"));
}

TEST_F(Rounds, WhoeverSitsInTheCountdownPlaysAndLaterArrivalsPlayNext) {
  ScriptClient& ann = guest("Ann");
  ScriptClient& bob = guest("Bob");
  ready({&ann, &bob});
  ScriptClient& cy = guest("Cy");
  await_play();
  guest("Di");
  EXPECT_EQ(match().boards().size(), 3);
  EXPECT_EQ(ann.member("Di").role(), pb::ROLE_WAITING);
  top_out(bob);
  top_out(cy);
  EXPECT_EQ(ann.member("Di").role(), pb::ROLE_SEATED);
}

TEST_F(Rounds, TheResultGoesByBoardTimeAndTheNextRoundFollows) {
  ScriptClient& ann = guest("Ann");
  ScriptClient& bob = guest("Bob");
  ScriptClient& cy = guest("Cy");
  ready({&ann, &bob, &cy});
  await_play();
  top_out(ann);
  top_out(cy);
  const pb::RoundEnded result = ann.last(Kind::kRoundEnded).round_ended();
  ASSERT_EQ(result.standings_size(), 3);
  for (int index = 0; const char* name : {"Bob", "Cy", "Ann"}) {
    EXPECT_EQ(result.standings(index).name(), name);
    EXPECT_EQ(result.standings(index).place(), index + 1);
    ++index;
  }
  EXPECT_EQ(ann.all(Kind::kKnockedOut).size(), 2) << "a knocked-out player watches on";
  ready({&ann, &bob, &cy});
  await_play();
  EXPECT_EQ(ann.last(Kind::kRoundStarted).round_started().round(), 2);
}

TEST_F(Rounds, ASeriesGoesOnByItselfToTheWinsThatItNeeds) {
  ScriptClient& ann = guest("Ann", "'settings': {'firstTo': 2}");
  ScriptClient& bob = guest("Bob");
  ready({&ann, &bob});
  for (ScriptClient* loser : {&bob, &ann, &bob}) {
    await_play();
    top_out(*loser);
  }
  const auto results = ann.all(Kind::kRoundEnded);
  ASSERT_EQ(results.size(), 3);
  EXPECT_FALSE(results[1].round_ended().series_over());
  EXPECT_TRUE(results[2].round_ended().series_over());
  EXPECT_EQ(ann.member("Ann").wins(), 2);
  world.run(10s);
  EXPECT_EQ(ann.room().phase(), pb::ROOM_PHASE_WAITING);
}

TEST_F(Rounds, ATeamWinsTogether) {
  ScriptClient& ann = guest("Ann", "'settings': {'teams': 2}");
  ScriptClient& bob = guest("Bob");
  ScriptClient& cy = guest("Cy");
  EXPECT_THAT(bob.refusal("{'setTeam': {'team': 3}}"), Refused(pb::ERROR_CODE_INVALID, "1 to 2"));
  EXPECT_THAT(bob.refusal(about("setTeam", cy, "'team': 2")),
              Refused(pb::ERROR_CODE_NOT_HOST, "host"));
  EXPECT_EQ(ann.member("Cy").team(), ann.member("Ann").team());
  ready({&ann, &bob, &cy});
  await_play();
  top_out(ann);
  top_out(bob);
  const pb::RoundEnded result = cy.last(Kind::kRoundEnded).round_ended();
  for (const pb::Standing& standing : result.standings()) {
    EXPECT_EQ(standing.won(), standing.name() != "Bob") << standing.name();
  }
}

TEST_F(Rounds, LeavingARoundForfeitsIt) {
  ScriptClient& ann = guest("Ann");
  ScriptClient& bob = guest("Bob");
  ready({&ann, &bob});
  await_play();
  bob.hang_up(server::Disconnect::goodbye);
  const pb::RoundEnded result = ann.last(Kind::kRoundEnded).round_ended();
  EXPECT_EQ(result.standings(0).name(), "Ann");
  EXPECT_EQ(result.standings(1).ending(), pb::ENDING_FORFEIT);
}

TEST_F(Rounds, AFullRoomQueuesForItsSeats) {
  ScriptClient& ann = guest("Ann", "'settings': {'seats': 2}");
  ScriptClient& bob = guest("Bob");
  guest("Cy");
  EXPECT_EQ(ann.member("Cy").role(), pb::ROLE_WAITING);
  bob.ask("{'stand': {}}");
  EXPECT_EQ(ann.member("Cy").role(), pb::ROLE_SEATED);
}

TEST_F(Rounds, AnIdlePlayerCannotBlockARoom) {
  ScriptClient& ann = guest("Ann");
  ScriptClient& bob = guest("Bob");
  guest("Sleeper");
  ready({&ann, &bob});
  world.run(server::idle_player_limit + 1s);
  EXPECT_EQ(ann.member("Sleeper").role(), pb::ROLE_SPECTATOR);
  EXPECT_EQ(ann.room().phase(), pb::ROOM_PHASE_COUNTDOWN);
}

TEST_F(Rounds, AnIdleHostCannotBlockARoom) {
  guest("Sleeper", "'spectate': true, 'settings': {'autoStart': 'AUTO_START_OFF'}");
  ScriptClient& ann = guest("Ann");
  ScriptClient& bob = guest("Bob");
  ready({&ann, &bob});
  world.run(server::idle_host_limit - 1s);
  EXPECT_EQ(ann.room().phase(), pb::ROOM_PHASE_WAITING);
  world.run(2s);
  EXPECT_EQ(ann.room().host_id(), ann.id());
  EXPECT_EQ(ann.room().phase(), pb::ROOM_PHASE_COUNTDOWN);
}

TEST_F(Rounds, ATimedStartWaitsForNobody) {
  ScriptClient& ann = guest("Ann", "'settings': {'autoStart': 'AUTO_START_TIMED'}");
  guest("Bob");
  world.run(Millis{ann.room().auto_start_at()} - world.now() - 100ms);
  EXPECT_EQ(ann.room().phase(), pb::ROOM_PHASE_WAITING);
  world.run(200ms);
  EXPECT_EQ(ann.room().phase(), pb::ROOM_PHASE_COUNTDOWN);
}

TEST_F(Rounds, OnlyASoloGameRestartsAndItKeepsAGivenSeed) {
  ScriptClient& ann = guest("Ann", "'settings': {'rules': {'mode': 'sprint'}}, 'seed': 7");
  ready({&ann});
  await_play();
  const Queue first = board(0).game.state().queue;
  ann.ask("{'act': {'actions': ['hardDrop']}}").ask("{'restart': {}}");
  await_play();
  EXPECT_EQ(board(0).game.state().queue, first);
  EXPECT_THAT(visitor("Bob").ask("{'join': {'room': 'duel'}}").refusal("{'restart': {}}"),
              Refused(pb::ERROR_CODE_FORBIDDEN, "solo"));
}

TEST_F(Rounds, ARestartIsRefusedIfTheEndOfTheRoundTakesThePlayersSeat) {
  ScriptClient& ann = guest("Ann", "'settings': {'rules': {'mode': 'sprint'}}");
  ready({&ann});
  await_play();
  ann.ask("{'configure': {'reserved': {'names': ['Bob']}}}");
  EXPECT_THAT(ann.refusal("{'restart': {}}"), Refused(pb::ERROR_CODE_WRONG_STATE, "seat"));
  EXPECT_EQ(ann.room().phase(), pb::ROOM_PHASE_WAITING);
}

TEST_F(Rounds, AThinSeatPlaysByBareActionsAndSeesItsOwnBoardWhole) {
  ScriptClient& ann = guest("Ann");
  ScriptClient& bob = guest("Bob");
  ready({&ann, &bob});
  await_play();
  EXPECT_THAT(ann.refusal("{'act': {'actions': ['hardDrop', 'jump']}}"),
              Refused(pb::ERROR_CODE_UNKNOWN_ACTION, "jump"));
  EXPECT_EQ(board(0).game.state().stats.pieces, 0) << "a refused message has no effect";
  ann.ask("{'act': {'actions': ['hardDrop', 'left', 'stopDas', 'hardDrop']}}");
  const pb::BoardUpdate update = ann.last(Kind::kBoardUpdate).board_update();
  EXPECT_EQ(update.player_id(), ann.id());
  EXPECT_EQ(update.snapshot().stats().pieces(), 2);
  EXPECT_EQ(update.snapshot().kept_rows(), 0);
  EXPECT_EQ(update.events_size(), 2);
  EXPECT_THAT(bob.all(Kind::kError), testing::IsEmpty());
}

TEST_F(Rounds, ALoneThinSeatIsShownEachFallInTheTickThatItIsDue) {
  ScriptClient& ann = guest("Ann", "'settings': {'rules': {'mode': 'marathon', 'startLevel': 3}}");
  ready({&ann});
  await_play();
  std::set<Millis> shown_at;
  for (int falls = 0; falls < 6; ++falls) {
    const std::size_t before = ann.all(Kind::kBoardUpdate).size();
    ASSERT_TRUE(world.run_until([&] { return ann.all(Kind::kBoardUpdate).size() > before; }, 1s));
    const Millis fell_at = board(0).game.state().falling.value().fall_from;
    shown_at.insert(world.now() - fell_at);
  }
  EXPECT_LE(*shown_at.rbegin() - *shown_at.begin(), server::tick_interval);
}

} // namespace
} // namespace linefall::test

// The score of a series: who keeps it, when it starts afresh, and what the host can do to it.
#include "fake/named_club.hpp"

namespace linefall::test {
namespace {

using testing::HasSubstr;

/// Ann, a claimed name, leads the guest Bob 2–0 in a first to 3. The host only watches.
class Leading : public NamedClub {
protected:
  Leading() {
    beat(ann, bob);
    beat(ann, bob);
  }

  ScriptClient& host = guest("Ref", "'spectate': true, 'settings': {'firstTo': 3}");
  ScriptClient& ann = owner("Ann").ask(join());
  ScriptClient& bob = guest("Bob");
};

TEST_F(Leading, ANewOpponentStartsANewSeriesAndThatIsAnnounced) {
  const std::uint32_t series = host.room().series();
  bob.ask("{'leave': {}}");
  EXPECT_EQ(host.member("Ann").wins(), 2);
  ScriptClient& cy = guest("Cy");
  EXPECT_EQ(cy.all(Kind::kRoomState).at(0).room_state().members(1).wins(), 0);
  EXPECT_NE(host.room().series(), series);
  EXPECT_EQ(lines_with(host, "a new series starts at 0–0"), 1);
  beat(ann, cy);
  EXPECT_FALSE(ann.last(Kind::kRoundEnded).round_ended().series_over());
  EXPECT_EQ(host.member("Ann").wins(), 1);
}

TEST_F(Leading, LoweringFirstToNeverGivesTheSeriesToTheSideThatIsBehind) {
  host.ask("{'configure': {'firstTo': 1}}");
  beat(bob, ann);
  EXPECT_FALSE(bob.last(Kind::kRoundEnded).round_ended().series_over());
  beat(ann, bob);
  EXPECT_TRUE(bob.last(Kind::kRoundEnded).round_ended().series_over());
}

TEST_F(Leading, AChangeOfFirstToInARoundDoesNotDecideWhatThatRoundIsWorth) {
  await_play();
  host.ask("{'configure': {'firstTo': 9}}");
  top_out(bob);
  EXPECT_TRUE(bob.last(Kind::kRoundEnded).round_ended().series_over());
}

TEST_F(Leading, SomeoneWhoseOnlyRoundWasAbortedIsStillANewOpponent) {
  ScriptClient& cy = guest("Cy");
  ready({&cy});
  await_play();
  host.ask("{'abortRound': {}}");
  bob.ask("{'stand': {}}");
  EXPECT_EQ(host.member("Ann").wins(), 0);
}

TEST(Series, TheNameOfADeletedAccountIsNotStoredAgain) {
  const server::Identity claimed{.account = server::AccountId{7}};
  server::Series series;
  series.begin_round({{.id = PlayerId{1}, .identity = claimed, .name = "Al"}});
  series.change_identity(claimed, {.guest_key = "key"}, "Al");
  const server::Series moved{series.stored()};
  EXPECT_EQ(moved.record("club", {3}, 0ms).sides.at(0).players.at(0).account, claimed.account);
}

TEST_F(Leading, AStrangerWhoSitsDownAndGoesAgainCostsNobodyTheirScore) {
  bob.ask("{'leave': {}}");
  guest("Cy").ask("{'leave': {}}");
  bob.ask(join());
  EXPECT_EQ(host.member("Ann").wins(), 2);
  EXPECT_EQ(lines_with(host, "their series goes on"), 1);
}

TEST_F(Leading, AThirdPlayerStartsAtZeroAndTheOthersKeepTheirWins) {
  guest("Cy");
  EXPECT_EQ(host.member("Ann").wins(), 2);
  EXPECT_EQ(host.member("Cy").wins(), 0);
  EXPECT_EQ(lines_with(host, "new series"), 0);
}

TEST_F(Leading, ACrashInARoundAndAFreshSignInKeepTheBoardAndTheScore) {
  await_play();
  ann.ask("{'act': {'actions': ['hardDrop']}}");
  crash(ann);
  world.run(1s);
  ScriptClient& back = again(ann);
  EXPECT_EQ(back.member("Ann").player_id(), back.id());
  EXPECT_EQ(back.member("Ann").wins(), 2);
  EXPECT_EQ(back.last(Kind::kRoundStarted).round_started().entrants(0).player_id(), back.id());
  EXPECT_THAT(back.refusal(join()), Accepted());
  back.ask("{'act': {'actions': ['hardDrop']}}");
  EXPECT_EQ(board(0).game.state().stats.pieces, 2);

  top_out(bob);
  const pb::RoundEnded result = back.last(Kind::kRoundEnded).round_ended();
  EXPECT_TRUE(result.series_over());
  EXPECT_EQ(result.standings(0).player_id(), back.id());
  EXPECT_EQ(result.standings(0).wins(), 3);
  EXPECT_EQ(back.all(Kind::kSaved).size(), 1);
  EXPECT_EQ(bob.last(Kind::kRoundEnded).round_ended().standings(0).player_id(), ann.id())
      << "for the others, the board keeps the id that it began with";
}

TEST_F(Leading, APredictingClientTakesOverAThinSeatAndIsNotCorrected) {
  await_play();
  crash(ann);
  client::SessionOptions options = person("Ann");
  options.secret_for = [&](auto) { return ann.all(Kind::kAccount).at(0).account().secret(); };
  RealClient& back = world.add<RealClient>(options);
  ASSERT_TRUE(world.run_until([&] { return back.playing(); }, 1s));
  back.command(Action::hard_drop);
  world.run(2s);
  EXPECT_EQ(board(0).game.state().stats.pieces, 1);
  EXPECT_THAT(back.heard<client::Corrected>(), testing::IsEmpty());
}

TEST_F(Leading, TheScoreOutlastsFiveMinutesAwayForANameAndForAGuest) {
  beat(bob, ann);
  crash(ann);
  crash(bob);
  world.run(5min);
  again(ann).ask(join());
  visitor("Bob", resuming(bob)).ask(join());
  EXPECT_EQ(host.member("Ann").wins(), 2);
  EXPECT_EQ(host.member("Bob").wins(), 1);
}

TEST_F(Leading, ARoomThatEveryoneHasDroppedOutOfKeepsItsScoreForAWhile) {
  host.ask("{'leave': {}}");
  crash(ann);
  crash(bob);
  world.run(5min);
  ScriptClient& back = again(ann).ask(join());
  EXPECT_EQ(back.member("Ann").wins(), 2);
  crash(back);
  world.run(server::series_kept_for + 1min);
  EXPECT_EQ(world.lobby().rooms().find("club"), nullptr);
}

TEST_F(Leading, WinsFollowAGuestWhoClaimsANameAndANameThatIsRenamed) {
  beat(bob, ann);
  bob.ask("{'claim': {'name': 'Robert'}}");
  ann.ask("{'rename': {'name': 'Anna'}}");
  EXPECT_EQ(host.member("Anna").wins(), 2);
  EXPECT_EQ(host.member("Robert").wins(), 1);
  EXPECT_EQ(lines_with(host, "new series"), 0);
}

TEST_F(Leading, AChangeOfRulesIsAnnouncedAndAsksEveryoneToBeReadyAgainButKeepsTheScore) {
  for (const auto& [change, words] :
       {std::pair{"'firstTo': 5", "first to 5"},
        {"'rules': {'previews': 1, 'hold': false}", "previews 1, hold off"}}) {
    ready({&ann, &bob});
    host.ask(fmt::format("{{'configure': {{{}}}}}", change));
    world.run(5s);
    EXPECT_THAT(last_chat(ann), HasSubstr(words));
    EXPECT_FALSE(host.member("Ann").ready() || host.member("Bob").ready());
    EXPECT_EQ(host.room().phase(), pb::ROOM_PHASE_WAITING);
    EXPECT_EQ(host.member("Ann").wins(), 2);
  }
}

TEST_F(Leading, AChangeOfRulesInARoundStopsTheNextFromStartingByItself) {
  await_play();
  host.ask("{'configure': {'rules': {'previews': 1}}}");
  top_out(ann);
  world.run(10s);
  EXPECT_EQ(host.room().phase(), pb::ROOM_PHASE_WAITING);
}

TEST_F(Leading, AHandicapIsAChangeOfRulesToo) {
  host.ask(about("setHandicap", bob, "'handicap': {'extraGarbage': 3}"));
  EXPECT_THAT(last_chat(bob), HasSubstr("handicap of Bob"));
  EXPECT_FALSE(host.member("Bob").ready());
}

TEST_F(Leading, ADraggedSliderIsAnnouncedInFewLinesThatEndWithItsLastValue) {
  for (int first_to = 4; first_to <= 20; ++first_to) {
    host.ask(fmt::format("{{'configure': {{'firstTo': {}}}}}", first_to));
  }
  world.run(2s);
  EXPECT_EQ(lines_with(ann, "changed the rules"), 2);
  EXPECT_THAT(last_chat(ann), HasSubstr("first to 20"));
}

TEST_F(Leading, TheHostSetsTheScoreBetweenRoundsOnly) {
  EXPECT_THAT(ann.refusal(about("setScore", ann, "'wins': 3")),
              Refused(pb::ERROR_CODE_NOT_HOST, "host"));
  EXPECT_THAT(host.refusal(about("setScore", bob, "'wins': 4")),
              Refused(pb::ERROR_CODE_INVALID, "0 to 3"));
  EXPECT_THAT(host.refusal(about("setScore", host)), Refused(pb::ERROR_CODE_WRONG_STATE, "seated"));
  host.ask(about("setScore", bob, "'wins': 2"));
  EXPECT_THAT(last_chat(ann), HasSubstr("wins of Bob to 2"));
  await_play();
  EXPECT_THAT(host.refusal(about("setScore", bob)),
              Refused(pb::ERROR_CODE_WRONG_STATE, "between rounds"));
  top_out(ann);
  EXPECT_TRUE(bob.last(Kind::kRoundEnded).round_ended().series_over());
}

TEST_F(Leading, TheHostCanAwardTheSeriesAndTakeThatBack) {
  host.ask(about("setScore", bob, "'wins': 3"));
  EXPECT_THAT(last_chat(ann), HasSubstr("gave the series to Bob"));
  host.ask(about("setScore", bob, "'wins': 1"));
  beat(ann, bob);
  EXPECT_EQ(ann.last(Kind::kRoundEnded).round_ended().standings(0).wins(), 3);
}

TEST_F(Leading, OnHoldNoRoundStartsAndNobodyIsIdleUntilTheHostGoesOn) {
  guest("Sleeper");
  host.ask("{'setOnHold': {'on': true}}");
  world.run(5min);
  EXPECT_TRUE(ann.room().on_hold());
  EXPECT_EQ(ann.room().phase(), pb::ROOM_PHASE_WAITING);
  EXPECT_EQ(ann.member("Sleeper").role(), pb::ROLE_SEATED);
  host.ask("{'startRound': {}}");
  EXPECT_EQ(ann.room().phase(), pb::ROOM_PHASE_COUNTDOWN);
  EXPECT_FALSE(ann.room().on_hold());
}

TEST_F(Leading, AHoldCallsOffACountdownButLetsARoundFinish) {
  world.run(server::intermission + 1s);
  host.ask("{'setOnHold': {'on': true}}");
  EXPECT_EQ(ann.room().phase(), pb::ROOM_PHASE_WAITING);
  host.ask("{'setOnHold': {}}");
  await_play();
  host.ask("{'setOnHold': {'on': true}}");
  top_out(ann);
  world.run(1min);
  EXPECT_EQ(host.member("Bob").wins(), 1);
  EXPECT_EQ(ann.room().phase(), pb::ROOM_PHASE_WAITING);
}

TEST_F(Leading, AHostWhoWalksAwayCannotHoldTheRoomForEver) {
  host.ask("{'setOnHold': {'on': true}}");
  world.run(server::idle_hold_limit + 1s);
  EXPECT_FALSE(ann.room().on_hold());
}

TEST_F(Leading, AResultThatComesAgainAfterAResumeIsMarked) {
  EXPECT_FALSE(bob.last(Kind::kRoundEnded).round_ended().repeat());
  crash(bob);
  ScriptClient& between_rounds = visitor("Bob", resuming(bob));
  EXPECT_TRUE(between_rounds.last(Kind::kRoundEnded).round_ended().repeat());
  await_play();
  crash(between_rounds);
  ScriptClient& in_round_three = visitor("Bob", resuming(bob));
  EXPECT_EQ(in_round_three.last(Kind::kRoundEnded).round_ended().round(), 2);
  EXPECT_TRUE(in_round_three.last(Kind::kRoundEnded).round_ended().repeat());
  top_out(ann);
  EXPECT_FALSE(in_round_three.last(Kind::kRoundEnded).round_ended().repeat());
}

class Teams : public NamedClub {
protected:
  Teams() {
    ready({&cy});
    beat(ann, bob);
  }

  ScriptClient& ann = guest("Ann", "'settings': {'firstTo': 3, 'teams': 2}");
  ScriptClient& bob = guest("Bob");
  ScriptClient& cy = guest("Cy");
};

TEST_F(Teams, AChangeOfTeamsStartsANewSeries) {
  EXPECT_EQ(ann.member("Cy").wins(), 1);
  cy.ask("{'setTeam': {'team': 2}}");
  EXPECT_EQ(ann.member("Ann").wins() + ann.member("Cy").wins(), 0);
  EXPECT_EQ(lines_with(bob, "new series"), 1);
}

TEST_F(Teams, SomeoneWhoComesBackSitsInTheirOldTeam) {
  cy.ask("{'leave': {}}");
  guest("Di");
  cy.ask(join());
  EXPECT_EQ(ann.member("Di").team(), 1);
  EXPECT_EQ(ann.member("Cy").team(), 1) << "although team 2 is the smaller";
  EXPECT_EQ(ann.member("Di").wins(), 1);
  EXPECT_EQ(lines_with(bob, "new series"), 0);
}

using DelayedRoom = NamedClub;

TEST_F(DelayedRoom, ASpectatorsStateComesAtOnceButTellsNoResultBeforeTheBoards) {
  ScriptClient& ann = guest("Ann", "'settings': {'firstTo': 2, 'spectatorDelay': 20000}");
  ScriptClient& bob = guest("Bob");
  ScriptClient& fan = spectator("Fan");
  beat(ann, bob);
  beat(ann, bob);
  EXPECT_EQ(bob.member("Ann").wins(), 2);
  ScriptClient& late = spectator("Late");
  EXPECT_EQ(fan.member("Late").name(), "Late");
  EXPECT_EQ(late.member("Ann").wins(), 0);
  EXPECT_EQ(late.room().phase(), pb::ROOM_PHASE_PLAYING);
  world.run(30s);
  std::set<int> scores_seen;
  int results = 0;
  for (const Kind& message : fan.messages()) {
    results += message.has_round_ended() ? 1 : 0;
    if (message.has_room_state()) {
      EXPECT_EQ(message.room_state().members(0).wins(), results);
      scores_seen.insert(results);
    }
  }
  EXPECT_THAT(scores_seen, testing::ElementsAre(0, 1, 2));
  EXPECT_EQ(fan.room().phase(), pb::ROOM_PHASE_WAITING);
}

} // namespace
} // namespace linefall::test

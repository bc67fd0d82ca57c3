// Ranked sets, and what keeps a rating from being farmed.
#include "store/glicko.hpp"
#include "store/stored_club.hpp"

namespace linefall::test {
namespace {

using testing::HasSubstr;

class Ratings : public StoredClub {
protected:
  void pair_for_a_set(ScriptClient& one, ScriptClient& other) {
    one.ask("{'quickMatch': {'rankedSet': true}}");
    other.ask("{'quickMatch': {'rankedSet': true}}");
    world.run(1s);
  }

  pb::Saved saved_for(const ScriptClient& client, std::size_t count = 1) {
    return await(client, Kind::kSaved, count).saved();
  }

  ScriptClient& al = owner("Al");
  ScriptClient& bo = owner("Bo");
};

TEST_P(Ratings, ASetIsFirstToThreeUnderLeagueAndIsRatedOnce) {
  pair_for_a_set(al, bo);
  EXPECT_TRUE(al.room().ranked_set());
  EXPECT_EQ(al.room().settings().rules().mode(), "league");
  EXPECT_FALSE(beat(al, bo).has_rating());
  EXPECT_THAT(bo.refusal("{'setReady': {'ready': false}}"),
              Refused(pb::ERROR_CODE_FORBIDDEN, "ranked set"));
  EXPECT_FALSE(beat(bo, al).has_rating());
  EXPECT_FALSE(beat(al, bo).has_rating());
  const pb::Saved last = beat(al, bo);
  EXPECT_NEAR(last.rating_change(), 162.31, 0.01);
  EXPECT_EQ(last.rating().matches(), 1);
  EXPECT_EQ(ladder(Mode::league), ladder(Mode::versus));
  const json series = parsed(server::history::one_series(database, last.series_id()));
  EXPECT_EQ(series["rankedSet"], true);
  EXPECT_EQ(series["rounds"].size(), 4);
}

TEST_P(Ratings, IfOnlyOneAsksForASetTheyPlayOneRoundOfVersus) {
  al.ask("{'quickMatch': {'rankedSet': true}}");
  bo.ask("{'quickMatch': {}}");
  world.run(1s);
  EXPECT_EQ(al.room().settings().rules().mode(), "versus");
  EXPECT_TRUE(beat(al, bo).has_rating());
}

TEST_P(Ratings, WhoeverLeavesASetBetweenRoundsLosesItWhateverTheScore) {
  pair_for_a_set(al, bo);
  beat(al, bo);
  beat(al, bo);
  ASSERT_EQ(al.room().phase(), pb::ROOM_PHASE_WAITING);
  al.ask("{'leave': {}}");
  EXPECT_GT(saved_for(bo, 3).rating_change(), 100);
  EXPECT_EQ(bo.last(Kind::kRoundEnded).round_ended().series_winner_id(), bo.id());
  EXPECT_LT(profile("Al")["rating"]["rating"], 1400);
}

TEST_P(Ratings, WhoeverDropsOutOfASetAndStaysAwayLosesIt) {
  pair_for_a_set(al, bo);
  beat(al, bo);
  al.hang_up(server::Disconnect::dropped);
  world.run(resume_window + 1s);
  EXPECT_GT(saved_for(bo, 2).rating_change(), 100);
}

TEST_P(Ratings, ASetGoesOnAfterAnAbortedRound) {
  pair_for_a_set(al, bo);
  beat(al, bo);
  await_start(al);
  world.perform([](server::Lobby& lobby) { lobby.rooms().abort_rounds(); });
  world.run(100ms);
  ASSERT_TRUE(al.last(Kind::kRoundEnded).round_ended().aborted());
  await_start(al);
  EXPECT_EQ(al.member("Al").wins(), 1);
}

TEST_P(Ratings, ASetThatBothDropOutOfBetweenRoundsIsNotRated) {
  pair_for_a_set(al, bo);
  beat(al, bo);
  al.hang_up(server::Disconnect::dropped);
  bo.hang_up(server::Disconnect::dropped);
  world.run(resume_window + 1s);
  EXPECT_EQ(world.finished().size(), 1);
}

TEST_P(Ratings, ASetThatHadAGuestIsNotRatedAlthoughTheyClaimANameInIt) {
  ScriptClient& cy = welcomed("Cy");
  pair_for_a_set(al, cy);
  beat(cy, al);
  answer_to(cy, "{'claim': {'name': 'Cy'}}");
  beat(cy, al);
  EXPECT_THAT(beat(cy, al).unranked_because(), HasSubstr("claimed names"));
}

TEST_P(Ratings, LeavingBeforeTenPiecesCostsTheLeaverAndGivesNothing) {
  pair(al, bo);
  ASSERT_EQ(al.room().phase(), pb::ROOM_PHASE_COUNTDOWN);
  bo.ask("{'stand': {}}");
  EXPECT_LT(saved_for(bo).rating_change(), -100);
  EXPECT_THAT(saved_for(al).unranked_because(), HasSubstr("10 pieces"));
  EXPECT_EQ(profile("Al")["rating"], nullptr);
}

TEST_P(Ratings, LeavingAfterTenPiecesRatesBoth) {
  pair(al, bo);
  await_start(al);
  for (int piece = 0; piece < 10; ++piece) {
    al.ask(piece % 2 == 0
               ? "{'act': {'actions': ['left', 'left', 'left', 'stopDas', 'hardDrop']}}"
               : "{'act': {'actions': ['right', 'right', 'right', 'stopDas', 'hardDrop']}}");
  }
  bo.ask("{'leave': {}}");
  EXPECT_GT(saved_for(al).rating_change(), 100);
}

TEST_P(Ratings, TheFirstToLeaveLosesWhoeverLeavesNext) {
  for (const Millis wait : {0ms, 4000ms}) {
    pair(al, bo);
    world.run_until([&] { return al.room().phase() == pb::ROOM_PHASE_COUNTDOWN; });
    world.run(wait);
    const std::size_t saved = al.all(Kind::kSaved).size();
    al.put(R"({"leave": {}})", Encoding::json);
    bo.put(R"({"leave": {}})", Encoding::json); // In the same millisecond.
    EXPECT_LT(saved_for(al, saved + 1).rating_change(), -50);
    EXPECT_EQ(profile("Bo")["rating"], nullptr);
  }
}

TEST_P(Ratings, RepeatedWinsOverOneNameCountForLess) {
  pair(al, bo);
  const pb::Saved first = beat(al, bo);
  const pb::Rating loser = saved_for(bo).rating();
  const server::Rating before{first.rating().rating(), first.rating().deviation()};
  const double in_full =
      server::rated(before, std::array{server::Bout{{loser.rating(), loser.deviation()}, 1}})
          .value -
      before.value;
  EXPECT_NEAR(beat(al, bo).rating_change(), in_full / 2, 0.01);
}

TEST_P(Ratings, AProvisionalRatingIsMarkedAndListedAfterTheOthers) {
  pair(al, bo);
  EXPECT_TRUE(beat(al, bo).rating().provisional());
  database.run("UPDATE ratings SET deviation = 110 WHERE rating < 1500");
  const json lines = ladder(Mode::versus);
  EXPECT_EQ(lines[0]["name"], "Bo");
  EXPECT_EQ(lines[0]["provisional"], false);
  EXPECT_EQ(lines[1]["provisional"], true);
  EXPECT_EQ(profile("Al")["rating"], lines[1]);
  EXPECT_EQ(profile("Bo")["rating"], lines[0]);
}

TEST_P(Ratings, DeletingANameLeavesItsRacesAndLeagueRoundsToTheOthers) {
  beat(al.ask(join("'settings': {'rules': {'mode': 'league'}}")), bo.ask(join()));
  answer_to(al, "{'deleteAccount': {'secret': '" + secret_of(al) + "'}}");
  EXPECT_EQ(matches("Bo").at(0)["objective"], "outlast");
}

TEST_P(Ratings, ANodeOfTheFirstReleaseCannotDeleteOthersLeagueRounds) {
  if (GetParam() == Backend::sqlite) {
    GTEST_SKIP() << "a SQLite file has one server";
  }
  beat(al.ask(join("'settings': {'rules': {'mode': 'league'}}")), bo.ask(join()));
  database.run("DELETE FROM matches WHERE mode <> 'versus'");
  EXPECT_EQ(matches("Bo").size(), 1);
}

ON_BOTH_DATABASES(Ratings);

} // namespace
} // namespace linefall::test

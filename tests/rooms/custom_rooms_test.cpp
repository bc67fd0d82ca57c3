// Races, winning by two, winner stays on, and clients that are too old for a room's rules.
#include "fake/named_club.hpp"

namespace linefall::test {
namespace {

using CustomRoom = NamedClub;
using testing::HasSubstr;

const std::string old_game = "'predicts': true";
const std::string league = "'settings': {'rules': {'mode': 'league'}}";

TEST_F(CustomRoom, ASoloModeIsARaceOnlyIfThatIsAskedFor) {
  EXPECT_EQ(visitor("Cy")
                .ask("{'join': {'settings': {'rules': {'mode': 'sprint'}}}}")
                .room()
                .settings()
                .seats(),
            1);
  ScriptClient& al = guest("Al", "'settings': {'rules': {'mode': 'dig18'}, 'race': true}");
  ScriptClient& bo = guest("Bo");
  ready({&al, &bo});
  await_play();
  EXPECT_EQ(board(0).game.state(), board(1).game.state());
  EXPECT_FALSE(board(0).game.rules().pausable);
  top_out(al);
  EXPECT_EQ(bo.room().phase(), pb::ROOM_PHASE_PLAYING) << "a race waits for everyone";
  bo.ask("{'stand': {}}");
  EXPECT_TRUE(world.finished().at(0).result.standings(0).won());
  EXPECT_EQ(world.finished().at(0).result.standings(0).name(), "Al");
}

TEST_F(CustomRoom, ChangesBetweenADuelAndARaceButNeverToSolo) {
  ScriptClient& al = guest("Al", "'settings': {'teams': 2}");
  EXPECT_THAT(al.refusal("{'configure': {'race': true}}"),
              Refused(pb::ERROR_CODE_INVALID, "a race needs"));
  EXPECT_EQ(
      al.ask("{'configure': {'rules': {'mode': 'ultra'}, 'race': true}}").room().settings().teams(),
      0);
  EXPECT_THAT(al.refusal("{'configure': {'teams': 2}}"),
              Refused(pb::ERROR_CODE_INVALID, "a race's teams"));
  EXPECT_THAT(al.refusal("{'configure': {'race': false}}"),
              Refused(pb::ERROR_CODE_INVALID, "solo"));
  EXPECT_FALSE(al.ask("{'configure': {'rules': {'mode': 'league', 'surgeFrom': 2}}}")
                   .room()
                   .settings()
                   .race());
  world.run(2s);
  EXPECT_EQ(last_chat(al), "The host changed the rules: league, surge from 2");
}

TEST_F(CustomRoom, WinningByTwoGoesOnPastFirstTo) {
  ScriptClient& al = guest("Al", "'settings': {'firstTo': 2, 'winBy': 2}");
  ScriptClient& bo = guest("Bo");
  for (const bool al_wins : {true, false, true, false, false}) {
    al_wins ? beat(al, bo) : beat(bo, al);
    ASSERT_FALSE(world.finished().back().result.series_over());
  }
  beat(bo, al);
  EXPECT_TRUE(world.finished().back().result.series_over());
  EXPECT_EQ(world.finished().back().result.series_winner_id(), bo.id());
  EXPECT_EQ(al.member("Bo").wins(), 4);
}

TEST_F(CustomRoom, WhereTheWinnerStaysOnTheLoserGoesToTheBackOfTheQueue) {
  ScriptClient& al = guest("Al", "'settings': {'seats': 2, 'winnerStays': true}");
  ScriptClient& bo = guest("Bo");
  ScriptClient& cy = guest("Cy");
  guest("Di");
  EXPECT_EQ(al.member("Di").queue_place(), 2);
  beat(bo, al);
  EXPECT_EQ(al.member("Cy").role(), pb::ROLE_SEATED);
  EXPECT_EQ(al.member("Di").queue_place(), 1);
  EXPECT_EQ(al.member("Al").queue_place(), 2);
  beat(cy, bo);
  EXPECT_EQ(al.member("Di").role(), pb::ROLE_SEATED);
  EXPECT_EQ(al.member("Al").queue_place(), 1);
}

TEST_F(CustomRoom, SeatsDoNotTellDelayedSpectatorsWhoHasWon) {
  ScriptClient& al =
      guest("Al", "'settings': {'seats': 2, 'winnerStays': true, 'spectatorDelay': 5000}");
  ScriptClient& bo = guest("Bo");
  const ScriptClient& cy = guest("Cy");
  beat(bo, al);
  world.run(3s);
  EXPECT_EQ(cy.member("Al").role(), pb::ROLE_SEATED);
  world.run(3s);
  EXPECT_EQ(cy.member("Al").role(), pb::ROLE_WAITING);
}

TEST_F(CustomRoom, AnOldGameIsGivenTheLinkInPlaceOfRulesThatItWouldMispredict) {
  ScriptClient& old = visitor("Old", old_game);
  const auto turned_away = Refused(pb::ERROR_CODE_PROTOCOL_MISMATCH, "/play/club");
  EXPECT_THAT(old.refusal(join(league)), turned_away);
  ScriptClient& thin = guest("Thin", league);
  EXPECT_THAT(old.refusal(join("'spectate': true")), turned_away);
  EXPECT_THAT(visitor("New", old_game + ", 'features': ['rules']").refusal(join()), Accepted());

  thin.ask("{'configure': {'rules': {'previews': 2}}}");
  EXPECT_THAT(old.refusal(join()), Accepted());
  thin.ask("{'configure': {'rules': {'randomizer': 'RANDOMIZER_DOUBLE_BAG'}}}");
  EXPECT_THAT(old.last(Kind::kLeft).left().reason(), HasSubstr("/play/club"));
}

TEST_F(CustomRoom, AnOldGameCannotTakeOverASeatUnderNewRules) {
  ScriptClient& al = owner("Al").ask(join(league));
  crash(al);
  EXPECT_THAT(visitor("", old_game).refusal(sign_in_as(al)),
              Refused(pb::ERROR_CODE_PROTOCOL_MISMATCH, "/play/club"));
}

TEST_F(CustomRoom, AnOldGameIsKeptFromARoundThatBeganBeforeTheRulesWentBack) {
  ScriptClient& host = guest("Host", league);
  ScriptClient& al = owner("Al").ask(join());
  ready({&host, &al});
  await_play();
  host.ask("{'configure': {'rules': {'mode': 'versus'}}}");
  ScriptClient& old = visitor("Old", old_game);
  EXPECT_THAT(old.refusal(join()), Accepted());
  EXPECT_THAT(old.all(Kind::kRoundStarted), testing::IsEmpty());
  crash(al);
  EXPECT_THAT(visitor("", old_game).refusal(sign_in_as(al)),
              Refused(pb::ERROR_CODE_PROTOCOL_MISMATCH, "/play/club"));
}

TEST_F(CustomRoom, AnOldClientThatSendsTheRulesBackWithAnotherModeGetsThatMode) {
  ScriptClient& old =
      visitor("Old", old_game).ask(join("'settings': {'rules': {'mode': 'sprint'}}"));
  pb::ClientMessage message;
  *message.mutable_configure() = old.room().settings();
  message.mutable_configure()->mutable_rules()->set_mode("ultra");
  const pb::Rules rules =
      old.send(encode(message, Encoding::json), Encoding::json).room().settings().rules();
  EXPECT_EQ(rules.line_goal(), 0);
  EXPECT_EQ(rules.time_goal(), 120'000);
}

TEST_F(CustomRoom, TheQueueIsToldHowManyAreOnlineIfItAsks) {
  const ScriptClient& al = visitor("Al", "'features': ['queue_status']").ask("{'quickMatch': {}}");
  const ScriptClient& tin = visitor("Tin", "'kind': 'CLIENT_KIND_BOT'").ask("{'quickMatch': {}}");
  visitor("Page", "'kind': 'CLIENT_KIND_VIEWER'");
  world.run(3s);
  EXPECT_EQ(al.last(Kind::kQueueStatus).queue_status().online(), 2);
  EXPECT_TRUE(tin.all(Kind::kQueueStatus).empty());
}

} // namespace
} // namespace linefall::test

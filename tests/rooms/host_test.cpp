// What a room's host can do, and chat.
#include "fake/club.hpp"

namespace linefall::test {
namespace {

class Host : public Club {
protected:
  ScriptClient& host = guest("Host");
  ScriptClient& bob = guest("Bob");
};

TEST_F(Host, NobodyElseMayUseTheControls) {
  for (const std::string& request :
       {std::string{"{'configure': {}}"}, std::string{"{'startRound': {}}"},
        std::string{"{'abortRound': {}}"}, std::string{"{'addBot': {}}"}, about("kick", host),
        about("mute", host), about("passHost", bob), about("setHandicap", host)}) {
    EXPECT_THAT(bob.refusal(request), Refused(pb::ERROR_CODE_NOT_HOST, "host")) << request;
  }
}

TEST_F(Host, SetsTheRulesAndHandicapsOfTheNextRound) {
  host.ask("{'configure': {'rules': {'startingGarbage': 2, 'hold': false}}}");
  host.ask(about("setHandicap", bob, "'handicap': {'extraGarbage': 3, 'attackPercent': 50}"));
  host.ask("{'startRound': {}}");
  await_play();
  EXPECT_EQ(height_of(board(0).game.state().stack.grid()), 2);
  EXPECT_EQ(height_of(board(1).game.state().stack.grid()), 5);
  EXPECT_EQ(board(1).game.rules().attack_percent, 50);
  EXPECT_FALSE(board(1).game.rules().hold);
}

TEST_F(Host, ABadSettingIsNamedAndChangesNothing) {
  EXPECT_THAT(host.refusal("{'configure': {'firstTo': 5, 'teams': 9}}"),
              Refused(pb::ERROR_CODE_INVALID, "teams"));
  EXPECT_THAT(host.refusal("{'configure': {'rules': {'previews': 8}}}"),
              Refused(pb::ERROR_CODE_INVALID, "previews"));
  EXPECT_THAT(host.refusal("{'configure': {'rules': {'mode': 'sprint'}}}"),
              Refused(pb::ERROR_CODE_INVALID, "solo"));
  EXPECT_THAT(host.refusal("{'kick': {'playerId': 77}}"),
              Refused(pb::ERROR_CODE_WRONG_STATE, "77"));
  EXPECT_EQ(bob.room().settings().first_to(), 1);
}

TEST_F(Host, AnAbortedRoundHasOneResultAndNoWinner) {
  EXPECT_THAT(host.refusal("{'abortRound': {}}"), Refused(pb::ERROR_CODE_WRONG_STATE, "no round"));
  host.ask("{'startRound': {}}");
  await_play();
  host.ask("{'abortRound': {}}");
  ASSERT_EQ(bob.all(Kind::kRoundEnded).size(), 1);
  EXPECT_TRUE(bob.last(Kind::kRoundEnded).round_ended().aborted());
  EXPECT_EQ(bob.member("Host").wins() + bob.member("Bob").wins(), 0);
}

TEST_F(Host, AKickedPlayerIsToldAndMayComeBack) {
  host.ask(about("kick", bob));
  EXPECT_THAT(bob.last(Kind::kLeft).left().reason(), testing::HasSubstr("kicked"));
  EXPECT_THAT(bob.refusal(join()), Accepted());
}

TEST_F(Host, ABanHoldsByAddressUnlessTheHostSharesIt) {
  ScriptClient& eve = visitor("Eve", "", "10.6.6.6").ask(join());
  host.ask(about("kick", eve, "'ban': true")).ask(about("kick", bob, "'ban': true"));
  EXPECT_THAT(bob.refusal(join()), Refused(pb::ERROR_CODE_BANNED, "banned"));
  EXPECT_THAT(visitor("Not Eve", "", "10.6.6.6").refusal(join()),
              Refused(pb::ERROR_CODE_BANNED, "banned"));
  EXPECT_THAT(visitor("Same LAN").refusal(join()), Accepted());
}

TEST_F(Host, TheRolePassesToAPersonWhenTheHostLeaves) {
  ScriptClient& robot = visitor("Robot", "'kind': 'CLIENT_KIND_BOT'").ask(join());
  ScriptClient& cy = guest("Cy");
  EXPECT_THAT(host.refusal(about("passHost", robot)), Refused(pb::ERROR_CODE_INVALID, "person"));
  host.ask("{'leave': {}}");
  EXPECT_EQ(cy.room().host_id(), bob.id());
  bob.ask("{'leave': {}}");
  EXPECT_EQ(cy.room().host_id(), cy.id());
}

TEST_F(Host, ABotYieldsTheRoleToAPersonWhoSitsButNotToOneWhoWatches) {
  ScriptClient& robot =
      visitor("Robot", "'kind': 'CLIENT_KIND_BOT'").ask("{'join': {'room': 'pit'}}");
  ScriptClient& cy = visitor("Cy").ask("{'join': {'room': 'pit', 'spectate': true}}");
  EXPECT_EQ(cy.room().host_id(), robot.id());
  cy.ask("{'sit': {}}");
  EXPECT_EQ(cy.room().host_id(), cy.id());
}

TEST_F(Host, AServerRunBotPlaysAtItsSpeed) {
  EXPECT_THAT(host.refusal("{'addBot': {'autoPlayer': 'tbp:rm'}}"),
              Refused(pb::ERROR_CODE_INVALID, "classic"));
  EXPECT_THAT(host.refusal("{'addBot': {'piecesPerSecond': 99}}"),
              Refused(pb::ERROR_CODE_INVALID, "0.2 to 20"));
  host.ask("{'addBot': {'autoPlayer': 'classic', 'piecesPerSecond': 3}}").ask("{'startRound': {}}");
  await_play();
  world.run(10s + 100ms);
  EXPECT_EQ(board(2).game.state().stats.pieces, 30);
  EXPECT_TRUE(bob.member("classic 1").bot());
}

TEST_F(Host, AutoModeShowsToTheRoomMarksTheRoundAndCanBeForbidden) {
  host.ask("{'startRound': {}}");
  await_play();
  bob.ask("{'setAutoMode': {'on': true}}");
  EXPECT_TRUE(host.member("Bob").auto_mode());
  host.ask("{'configure': {'allowAutoMode': false}}");
  EXPECT_FALSE(host.member("Bob").auto_mode());
  EXPECT_THAT(bob.refusal("{'setAutoMode': {'on': true}}"),
              Refused(pb::ERROR_CODE_FORBIDDEN, "auto mode"));
  top_out(host);
  const pb::RoundEnded result = host.last(Kind::kRoundEnded).round_ended();
  EXPECT_TRUE(result.standings(0).auto_mode());
  EXPECT_FALSE(result.standings(1).auto_mode());
}

TEST_F(Host, ChatReachesTheRoomAsTyped) {
  bob.ask("{'say': {'text': ' <i>привет</i> '}}");
  EXPECT_EQ(last_chat(host), "<i>привет</i>");
  EXPECT_EQ(host.last(Kind::kChat).chat().name(), "Bob");
  EXPECT_THAT(bob.refusal("{'say': {'text': 'a\\u001b[0m'}}"),
              Refused(pb::ERROR_CODE_INVALID, "control"));
  EXPECT_THAT(bob.refusal("{'say': {'text': '" + std::string(201, 'a') + "'}}"),
              Refused(pb::ERROR_CODE_INVALID, "200"));
}

TEST_F(Host, ChatHasARateLimitAndAMute) {
  const std::string say = "{'say': {'text': 'hi'}}";
  for (int count = 0; count < server::chat_rate.count; ++count) {
    EXPECT_THAT(bob.refusal(say), Accepted());
  }
  EXPECT_THAT(bob.refusal(say), Refused(pb::ERROR_CODE_TOO_FAST, "chat"));
  world.run(server::chat_rate.period / server::chat_rate.count);
  EXPECT_THAT(bob.refusal(say), Accepted());
  host.ask(about("mute", bob, "'muted': true"));
  EXPECT_THAT(bob.refusal(say), Refused(pb::ERROR_CODE_FORBIDDEN, "muted"));
}

TEST_F(Host, AMuteOutlastsLeavingAndComingBack) {
  host.ask(about("mute", bob, "'muted': true"));
  bob.ask("{'leave': {}}").ask(join());
  EXPECT_THAT(bob.refusal("{'say': {'text': 'hi'}}"), Refused(pb::ERROR_CODE_FORBIDDEN, "muted"));
  host.ask(about("mute", bob));
  bob.ask("{'leave': {}}").ask(join());
  EXPECT_THAT(bob.refusal("{'say': {'text': 'hi'}}"), Accepted());
}

} // namespace
} // namespace linefall::test

#include "fake/club.hpp"

namespace linefall::test {
namespace {

class Limited : public Club {
protected:
  Limited()
      : Club{{.rooms = 3,
              .rooms_per_address = 2,
              .bots = 3,
              .bots_per_address = 2,
              .messages_per_second = 10,
              .actions_per_second = 20,
              .wrong_passwords_per_minute = 2,
              .idle_time = 60s}} {}
};

TEST_F(Limited, RoomsAreCountedForEachAddressAndInAllAndGivenBack) {
  ScriptClient& first = visitor("a").ask("{'join': {'room': 'one'}}");
  visitor("b").ask("{'join': {'room': 'two'}}");
  ScriptClient& third = visitor("c");
  EXPECT_THAT(third.refusal(join()),
              Refused(pb::ERROR_CODE_FULL, "your address has its limit of 2 rooms"));
  EXPECT_THAT(visitor("d", "", "10.0.0.2").refusal("{'join': {}}"), Accepted());
  EXPECT_THAT(visitor("e", "", "10.0.0.3").refusal(join()),
              Refused(pb::ERROR_CODE_FULL, "this server has its limit of 3 rooms"));
  first.ask("{'leave': {}}");
  world.run(100ms);
  EXPECT_THAT(third.refusal(join()), Accepted());
}

TEST_F(Limited, ServerRunBotsAreCountedForEachAddress) {
  ScriptClient& host = guest("Al").ask("{'addBot': {}}").ask("{'addBot': {}}");
  EXPECT_THAT(host.refusal("{'addBot': {}}"), Refused(pb::ERROR_CODE_FULL, "2 server-run bots"));
}

TEST_F(Limited, AFloodOfMessagesEndsTheConnection) {
  ScriptClient& al = guest("Al");
  for (int count = 0; count < 200 && !al.is_closed(); ++count) {
    al.ask("{'sit': {}}");
  }
  EXPECT_THAT(al.last(Kind::kError).error(),
              Refused(pb::ERROR_CODE_TOO_FAST, "10 messages a second"));
  EXPECT_TRUE(al.is_closed());
}

TEST_F(Limited, AFloodOfActionsEndsTheConnection) {
  const std::vector<std::string> actions(101, "'left'");
  std::string list = actions[0];
  for (const std::string& action : actions) {
    list += ", " + action;
  }
  EXPECT_THAT(guest("Al").refusal("{'act': {'actions': [" + list + "]}}"),
              Refused(pb::ERROR_CODE_TOO_FAST, "20 actions a second"));
}

TEST_F(Limited, DeepJsonIsRefusedBeforeItIsParsed) {
  EXPECT_THAT(guest("Al").refusal(std::string(5000, '[')),
              Refused(pb::ERROR_CODE_MALFORMED, "nests more than 16"));
}

TEST_F(Limited, GuessingPasswordsStopsWorkingForThatAddressForAWhile) {
  guest("Al", "'password': 'right'");
  ScriptClient& guesser = visitor("Eve", "", "10.0.0.9");
  guesser.ask(join("'password': 'a'")).ask(join("'password': 'b'"));
  EXPECT_THAT(guesser.refusal(join("'password': 'right'")),
              Refused(pb::ERROR_CODE_TOO_FAST, "2 wrong passwords a minute"));
  EXPECT_THAT(visitor("Bo").refusal(join("'password': 'right'")), Accepted());
  world.run(31s);
  EXPECT_THAT(guesser.refusal(join("'password': 'right'")), Accepted());
}

TEST_F(Limited, AConnectionThatDoesNothingIsClosedUnlessItIsInARoom) {
  const ScriptClient& idler = visitor("Al");
  const ScriptClient& watcher = spectator("Bo");
  world.run(62s);
  EXPECT_THAT(idler.last(Kind::kError).error(), Refused(pb::ERROR_CODE_TIMED_OUT, "60 seconds"));
  EXPECT_FALSE(watcher.is_closed());
}

TEST_F(Limited, ANameThatNoLinkCouldLeadToIsRefused) {
  EXPECT_THAT(visitor("Al").refusal("{'join': {'room': '..'}}"),
              Refused(pb::ERROR_CODE_INVALID, "no link"));
  EXPECT_TRUE(visitor(".").is_closed());
}

using Defaults = Club;

TEST_F(Defaults, ALanPartyOf200BehindOneAddressMeetsNoLimit) {
  for (int number = 0; number < 200; ++number) {
    ScriptClient& player =
        visitor("Guest").ask("{'listRooms': {}}").ask("{'join': {}}").ask("{'addBot': {}}");
    ASSERT_TRUE(player.all(Kind::kError).empty()) << number;
  }
}

class Private : public Club {
protected:
  Private() : Club{{}, "sesame"} {}
};

TEST_F(Private, OnlyThoseWithTheServersPasswordGetIn) {
  EXPECT_THAT(visitor("Al").last(Kind::kError).error(),
              Refused(pb::ERROR_CODE_WRONG_PASSWORD, "needs a password"));
  EXPECT_TRUE(visitor("Al", "'serverPassword': 'Sesame'").is_closed());
  EXPECT_THAT(visitor("Al", "'serverPassword': 'sesame'").refusal(join()), Accepted());
  const RealClient& bo = world.add<RealClient>(person("Bo"));
  world.run(1s);
  EXPECT_TRUE(bo.session().needs_password());
}

class Drain : public Club {
protected:
  void start_round_and_drain(Millis time) {
    ready({&al, &bo});
    await_play();
    world.perform([&](server::Lobby& lobby) { lobby.drain(world.now() + time); });
    world.run(5s);
  }

  ScriptClient& al = guest("Al");
  ScriptClient& bo = guest("Bo");
};

TEST_F(Drain, LetsARoundFinishStartsNoOtherAndTellsEveryone) {
  const ScriptClient& idler = visitor("Cy");
  start_round_and_drain(60s);
  EXPECT_THAT(last_chat(idler), testing::HasSubstr("60 seconds to finish"));
  EXPECT_THAT(visitor("Di").refusal("{'quickMatch': {}}"),
              Refused(pb::ERROR_CODE_UNAVAILABLE, "shutting down"));
  EXPECT_FALSE(world.lobby().drained());
  top_out(bo);
  ready({&al, &bo});
  ASSERT_TRUE(world.run_until([&] { return al.is_closed(); }, 5s));
  EXPECT_EQ(al.all(Kind::kRoundStarted).size(), 1);
  EXPECT_FALSE(al.last(Kind::kRoundEnded).round_ended().aborted());
  EXPECT_THAT(idler.last(Kind::kError).error(),
              Refused(pb::ERROR_CODE_UNAVAILABLE, "shutting down"));
}

TEST_F(Drain, AbortsWhatStillRunsAtTheDeadline) {
  start_round_and_drain(4s);
  EXPECT_TRUE(world.lobby().drained());
  EXPECT_TRUE(al.last(Kind::kRoundEnded).round_ended().aborted());
}

} // namespace
} // namespace linefall::test

// The real client against the real rooms over slow, stalled and drifting links.
#include "fake/cheats.hpp"
#include "fake/club.hpp"
#include "support/attacking.hpp"

namespace linefall::test {
namespace {

using Lag = Club;

TEST_F(Lag, AKeyTakesEffectAtOnceAndTheServerPlaysTheSameGame) {
  RealClient& ann = player(person("Ann"), {.delay = 150ms, .jitter = 40ms});
  player(person("Bob"));
  world.run_until([&] { return ann.playing(); });
  ann.command(Action::hard_drop);
  EXPECT_EQ(ann.game().state().stats.pieces, 1);
  EXPECT_EQ(board(0).game.state().stats.pieces, 0);
  world.run(300ms);
  EXPECT_EQ(board(0).game.state().stack, ann.game().state().stack);
  world.run(10s);
  EXPECT_NEAR(ann.session().ping().value().count(), 300, 80);
  EXPECT_THAT(ann.heard<client::Corrected>(), testing::IsEmpty());
}

TEST_F(Lag, AClockThatDriftsByOnePercentIsNeverCorrected) {
  const std::string calm = "'settings': {'rules': {'attackPercent': 0}}";
  std::vector<RealClient*> clients;
  for (const int drift : {10'000, -10'000}) {
    clients.push_back(&world.add<RealClient>(bot("Bot", 2), Route{100ms, 30ms}).ask(join(calm)));
    clients.back()->drift = drift;
  }
  world.run(150s);
  ASSERT_TRUE(world.finished().empty());
  for (const RealClient* client : clients) {
    EXPECT_THAT(client->heard<client::Corrected>(), testing::IsEmpty());
    const Millis room_time = world.now() - client->session().round()->starts_at();
    EXPECT_NEAR((room_time - client->game().time()).count(), 100, 120);
  }
}

TEST_F(Lag, AStallOfTheServerIsBlamedOnNobody) {
  RealClient& fast = player(bot("Fast", 9), {.delay = 200ms});
  player(bot("Slow", 1));
  await_play();
  world.run(2s);
  world.stall_server(3s);
  world.run(2500ms);
  EXPECT_EQ(fast.session().trouble(fast.now()), client::Trouble::stalled);
  world.run(3s);
  EXPECT_THAT(fast.heard<client::Corrected>(), testing::IsEmpty());
}

TEST_F(Lag, OnePlayersLagNeverTouchesAnother) {
  RealClient& unlucky = player(bot("Unlucky", 2));
  RealClient& steady = player(bot("Steady", 2));
  await_play();
  unlucky.route.stalled_until = world.now() + 3s;
  world.run(3100ms);
  EXPECT_EQ(unlucky.heard<client::Corrected>().at(0).reason, pb::SYNC_REASON_LAGGED);
  EXPECT_EQ(unlucky.session().trouble(unlucky.now()), client::Trouble::corrected);
  EXPECT_EQ(steady.game().state().stats.pieces, 6);
  EXPECT_THAT(steady.heard<client::Corrected>(), testing::IsEmpty());
}

TEST_F(Lag, ASilentClientsPieceKeepsFallingAndItsGarbageKeepsArriving) {
  RealClient& silent = player(person("Silent"));
  RealClient& attacker = player(person("Attacker"));
  world.run_until([&] { return attacker.playing(); });
  silent.tamper = go_silent();
  const int rows = wind_up(attacker.game(), [&](Action action) {
    attacker.command(action);
    world.step();
  });
  attacker.command(Action::hard_drop);
  const int height = board(0).game.state().falling->placement.centre.y;
  world.run(10s);
  EXPECT_LE(board(0).game.state().falling->placement.centre.y, height - 8);
  EXPECT_EQ(total_rows(board(0).game.state().pending), rows);
}

TEST_F(Lag, AWronglyPredictedTopOutIsCorrectedAndThePlayerPlaysOn) {
  RealClient& ann = player(person("Ann"), {.delay = 50ms});
  player(person("Bob"));
  world.run_until([&] { return ann.playing(); });
  ann.tamper = [](pb::ClientMessage& message) {
    if (message.has_inputs()) {
      for (pb::Input& input : *message.mutable_inputs()->mutable_inputs()) {
        input.set_action("stopDas");
      }
    }
    return true;
  };
  while (!ann.game().over()) {
    ann.command(Action::hard_drop);
  }
  ann.tamper = {};
  world.run(1s);
  EXPECT_TRUE(world.finished().empty());
  ASSERT_TRUE(ann.playing());
  ann.command(Action::hard_drop);
  world.run(200ms);
  EXPECT_EQ(board(0).game.state().stack, ann.game().state().stack);
}

/// The parameter is the seat whose attack leaves first, by a step.
class CrossingAttacks : public Club, public testing::WithParamInterface<int> {};

TEST_P(CrossingAttacks, OfFourRowsBothVanishAtTwoHundredMillisecondsOfLag) {
  const std::string settings = "'settings': {'rules': {'attackPercent': 400}}";
  const std::array clients{&player(person("Ann"), {.delay = 100ms}, settings),
                           &player(person("Bob"), {.delay = 100ms})};
  world.run_until([&] { return clients[0]->playing() && clients[1]->playing(); });
  for (RealClient* client : clients) {
    ASSERT_EQ(wind_up(client->game(),
                      [&](Action action) {
                        client->command(action);
                        world.run(action == Action::hard_drop ? 30ms : 0ms);
                      }),
              4);
  }
  clients[GetParam()]->command(Action::hard_drop);
  world.step();
  clients[1 - GetParam()]->command(Action::hard_drop);
  world.run(1s);
  for (std::size_t seat = 0; seat < clients.size(); ++seat) {
    EXPECT_EQ(board(seat).game.state().stats.attack, 4);
    EXPECT_EQ(total_rows(board(seat).game.state().pending) + board(seat).ledger.entered, 0);
    EXPECT_THAT(clients[seat]->game().state().pending, testing::IsEmpty());
    EXPECT_THAT(clients[seat]->heard<client::Corrected>(), testing::IsEmpty());
  }
}

INSTANTIATE_TEST_SUITE_P(EitherSeat, CrossingAttacks, testing::Values(0, 1));

TEST_F(Lag, PlacesGoByBoardTimeAndNotByArrival) {
  RealClient& far = player(person("Far"), {.delay = 240ms});
  RealClient& near = player(person("Near"));
  world.run_until([&] { return far.playing() && far.game().time() >= 5s; });
  for (RealClient* client : {&far, &near}) {
    while (!client->game().over()) {
      client->command(Action::hard_drop);
    }
  }
  EXPECT_EQ(await_result().standings(0).name(), "Near") << "its top-out is heard first, but later";
}

} // namespace
} // namespace linefall::test

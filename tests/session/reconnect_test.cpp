// Dropped connections: the seat is kept, the board falls on, and every round has one result.
#include "fake/club.hpp"
#include "simulation/audit.hpp"

namespace linefall::test {
namespace {

class Reconnect : public Club {
protected:
  void drop(RealClient& client, Millis duration, Wire::Cut cut = Wire::Cut::noticed) {
    client.route.down_until = world.now() + duration;
    client.cut(cut);
  }

  Finding audit(const RealClient& client) const {
    return audit_client(client.session(), client.heard<pb::RoundEnded>().at(0),
                        world.finished().at(0));
  }

  static void drop_to_the_top(RealClient& client) {
    while (client.playing()) {
      client.command(Action::hard_drop);
    }
  }
};

TEST_F(Reconnect, ADroppedPlayerComesBackByItselfToABoardThatKeptFalling) {
  RealClient& ann = player(person("Ann"));
  RealClient& bob = player(person("Bob"));
  await_play();
  const PlayerId id = ann.session().id();
  drop(ann, 17s);
  world.run(10s);
  EXPECT_EQ(ann.session().trouble(ann.now()), client::Trouble::reconnecting);
  EXPECT_TRUE(bob.session().member(id)->away());
  EXPECT_GT(board(0).game.time(), 8s);
  world.run(9s);
  EXPECT_EQ(ann.session().id(), id);
  EXPECT_FALSE(bob.session().member(id)->away());
  ann.command(Action::hard_drop);
  world.run(100ms);
  EXPECT_EQ(board(0).game.state().stats.pieces, 1);
}

TEST_F(Reconnect, ASilentCutIsFoundOutByTheClient) {
  RealClient& ann = player(bot("Ann", 1));
  player(bot("Bob", 1));
  await_play();
  drop(ann, 0s, Wire::Cut::silent);
  world.run(7s);
  EXPECT_EQ(ann.heard<client::Corrected>().at(0).reason, pb::SYNC_REASON_RECONNECTED);
  EXPECT_TRUE(ann.playing());
}

TEST_F(Reconnect, AfterTwentySecondsTheSeatIsLostAndTheClientJoinsAfresh) {
  RealClient& ann = player(person("Ann"));
  player(person("Bob"));
  await_play();
  const PlayerId id = ann.session().id();
  drop(ann, 22s);
  EXPECT_EQ(await_result().standings(1).ending(), pb::ENDING_FORFEIT);
  world.run(4s);
  EXPECT_NE(ann.session().id(), id);
  EXPECT_EQ(ann.session().member(ann.session().id())->role(), pb::ROLE_SEATED);
}

TEST_F(Reconnect, AClientThatCannotGetBackSaysSo) {
  RealClient& ann = player(person("Ann"));
  drop(ann, 1h);
  world.run(35s);
  EXPECT_EQ(ann.session().status(), client::Status::failed);
  EXPECT_THAT(ann.session().failure(), testing::HasSubstr("lost the connection to server:7420"));
}

TEST_F(Reconnect, ASpectatorComesBackAsASpectator) {
  player(bot("A", 2));
  player(bot("B", 2));
  RealClient& watcher = world.add<RealClient>(person("Watcher")).ask(join("'spectate': true"));
  await_play();
  for (const Millis away : {3000ms, 23'000ms}) {
    drop(watcher, away);
    world.run(away + 3s);
    EXPECT_EQ(watcher.session().member(watcher.session().id())->role(), pb::ROLE_SPECTATOR);
    const client::Round& round = *watcher.session().round();
    EXPECT_NEAR(round.view(round.entrants()[0]).stats.pieces, board(0).game.state().stats.pieces,
                1);
  }
}

/// The parameter is the milliseconds from the top-out to the drop. Its frame takes 20.
class LoserDrops : public Reconnect, public testing::WithParamInterface<int> {};

TEST_P(LoserDrops, AtTheInstantOfTheTopOutAndThereIsExactlyOneResult) {
  RealClient& loser = player(person("Loser"), {.delay = 20ms});
  RealClient& winner = player(person("Winner"));
  world.run_until([&] { return loser.playing(); });
  drop_to_the_top(loser);
  world.run(Millis{GetParam()});
  drop(loser, 1h);
  world.run(40s);
  EXPECT_EQ(world.finished().size(), 1);
  ASSERT_EQ(winner.heard<pb::RoundEnded>().size(), 1);
  EXPECT_EQ(winner.heard<pb::RoundEnded>()[0].standings(0).name(), "Winner");
}

INSTANTIATE_TEST_SUITE_P(Around, LoserDrops, testing::Values(0, 10, 20, 30));

TEST_F(Reconnect, AResultThatWasMissedComesOnceAndWithoutStaleBoards) {
  RealClient& ann = player(bot("Ann", 2));
  ScriptClient& bob = visitor("Bob", "'kind': 'CLIENT_KIND_BOT'").ask(join());
  visitor("Cy", "'kind': 'CLIENT_KIND_BOT'").ask(join()).ask("{'stand': {}}").ask("{'sit': {}}");
  await_play();
  bob.ask("{'say': {'text': 'good luck'}}");
  ann.ask("{'configure': {'spectatorDelay': 9000}}");
  world.run(100ms);
  ann.ask("{'abortRound': {}}");
  world.step();
  drop(ann, 5s);
  world.run(7s);
  ASSERT_EQ(ann.heard<pb::RoundEnded>().size(), 1);
  EXPECT_EQ(audit(ann), std::nullopt);
}

TEST_F(Reconnect, APlayerWhoStoodUpStillSeesTheirBoardAfterADrop) {
  RealClient& ann = player(bot("Ann", 2));
  player(bot("B", 2));
  player(bot("C", 2));
  await_play();
  world.run(2s);
  ann.ask("{'stand': {}}");
  world.run(100ms);
  drop(ann, 1s);
  world.run(3s);
  ann.ask("{'abortRound': {}}");
  await_result();
  EXPECT_EQ(audit(ann), std::nullopt);
}

} // namespace
} // namespace linefall::test

// Solo games through a room: pause, and auto mode.
#include "fake/club.hpp"

namespace linefall::test {
namespace {

class Solo : public Club {
protected:
  explicit Solo(const server::Limits& limits = {}) : Club{limits} {
    world.run_until([&] { return ann.playing(); });
  }

  int pieces() const { return ann.game().state().stats.pieces; }

  RealClient& ann =
      player(person("Ann"), {.delay = 80ms}, "'settings': {'rules': {'mode': 'marathon'}}");
};

TEST_F(Solo, APauseStopsTheClockForAsLongAsItLasts) {
  world.run(2s);
  ann.command(Pause{});
  const Millis paused_at = ann.game().time();
  world.run(5min);
  EXPECT_EQ(board(0).game.time(), paused_at);
  ann.command(Resume{});
  world.run(5s);
  EXPECT_NEAR((ann.game().time() - paused_at).count(), 5000, 20);
  EXPECT_NEAR((ann.game().time() - board(0).game.time()).count(), 0, 300);
  EXPECT_THAT(ann.heard<client::Corrected>(), testing::IsEmpty());
}

TEST_F(Solo, AutoModeIgnoresManualActionsButNotPause) {
  ann.session().set_auto_player(ai::AutoPlayer{.pieces_per_second = 1});
  ann.command(Action::hard_drop);
  EXPECT_EQ(pieces(), 0);
  world.run(3100ms);
  EXPECT_EQ(pieces(), 3);
  EXPECT_TRUE(ann.session().member(ann.session().id())->auto_mode());
  ann.command(Pause{});
  world.run(10s);
  EXPECT_EQ(pieces(), 3);
  ann.command(Resume{});
  world.run(1s);
  EXPECT_EQ(pieces(), 4);
  ann.session().set_auto_player(std::nullopt);
  ann.command(Action::hard_drop);
  EXPECT_EQ(pieces(), 5);
}

TEST_F(Solo, AutoModeGoesOffWhenTheRoomForbidsIt) {
  ann.ask("{'configure': {'allowAutoMode': false}}");
  ann.session().set_auto_player(ai::AutoPlayer{});
  world.run(1s);
  EXPECT_EQ(ann.session().controls().auto_player, std::nullopt);
  EXPECT_EQ(ann.heard<pb::Error>().at(0).code(), pb::ERROR_CODE_FORBIDDEN);
}

TEST_F(Solo, OnAServerAFrozenGameIsMovedOn) {
  ann.frozen_until = world.now() + 4s;
  world.run(3500ms);
  EXPECT_GT(board(0).game.time(), 2s);
}

class EmbeddedSolo : public Solo {
protected:
  EmbeddedSolo() : Solo{{.force_solo_games = false}} {}
};

TEST_F(EmbeddedSolo, IsNeverForcedForward) {
  ann.frozen_until = world.now() + 4s;
  world.run(3500ms);
  EXPECT_LT(board(0).game.time(), 100ms);
  world.run(2s);
  EXPECT_THAT(ann.heard<client::Corrected>(), testing::IsEmpty());
}

} // namespace
} // namespace linefall::test

// What a modified client cannot do, and the bounds on what it can. docs/architecture.md states
// them.
#include "fake/cheats.hpp"
#include "fake/club.hpp"
#include "support/attacking.hpp"

namespace linefall::test {
namespace {

class Cheat : public Club {
protected:
  Cheat() { ready({&cheat}); }

  void start() {
    world.run_until([&] { return honest.playing(); });
    world.run(100ms);
  }

  /// A batch on the basis that the server last gave.
  std::string batch(const std::string& inputs, Millis reached) const {
    const pb::Sync sync = cheat.last(Kind::kSync).sync();
    return fmt::format("{{'inputs': {{'round': 1, 'epoch': {}, 'revision': {}, 'inputs': [{}], "
                       "'reached': {}}}}}",
                       sync.epoch(), sync.revision(), inputs, reached.count());
  }

  Millis room_time() const { return world.now() - honest.session().round()->starts_at(); }
  const GameState& state() const { return board(0).game.state(); }

  ScriptClient& cheat = visitor("Cheat", "'predicts': true").ask(join());
  RealClient& honest = player(person("Honest"));
};

TEST_F(Cheat, HasNoWordsForAnIllegalMove) {
  start();
  EXPECT_THAT(cheat.refusal(batch("{'at': 50, 'action': 'teleport'}", 50ms)),
              Refused(pb::ERROR_CODE_UNKNOWN_ACTION, "teleport"));
  EXPECT_THAT(cheat.refusal(batch("{'at': 60, 'handling': {'das': -5}}", 60ms)),
              Refused(pb::ERROR_CODE_INVALID, "das"));
  EXPECT_THAT(
      cheat.refusal(batch("{'at': 90, 'action': 'left'}, {'at': 80, 'action': 'left'}", 90ms)),
      Refused(pb::ERROR_CODE_INVALID, "order"));
  cheat.ask(batch("{'at': 100, 'paused': true}", 100ms));
  EXPECT_EQ(board(0).game.phase(), Phase::playing);
  EXPECT_EQ(state().falling->placement.centre.x, 4);
}

TEST_F(Cheat, MayKeepItsBeatThroughTheCountdown) {
  ASSERT_TRUE(world.run_until([&] { return !cheat.all(Kind::kSync).empty(); }));
  for (const Millis reached : {-2500ms, 0ms}) {
    EXPECT_EQ(cheat.refusal(batch("", reached)).code(), pb::ERROR_CODE_UNSPECIFIED);
  }
  EXPECT_EQ(cheat.all(Kind::kSync).size(), 1);
}

TEST_F(Cheat, SeesTheRevisionRiseByOneWithEachSync) {
  start();
  cheat.ask(batch("{'at': 50, 'action': 'teleport'}", 50ms));
  world.run(10s);
  const auto syncs = cheat.all(Kind::kSync);
  ASSERT_GE(syncs.size(), 2);
  for (std::size_t index = 1; index < syncs.size(); ++index) {
    EXPECT_EQ(syncs[index].sync().revision(), syncs[index - 1].sync().revision() + 1);
  }
}

TEST_F(Cheat, CannotRunAheadOfTheRoom) {
  start();
  cheat.ask(batch("{'at': 1500, 'action': 'hardDrop'}", 1500ms));
  while (state().stats.pieces == 0) {
    ASSERT_LE(state().time, room_time());
    world.step();
  }
  EXPECT_GE(room_time(), 1500ms);
  EXPECT_THAT(cheat.refusal(batch("", 9s)), Refused(pb::ERROR_CODE_TOO_FAST, "ahead"));
}

TEST_F(Cheat, CannotGoBackInTime) {
  start();
  cheat.ask(batch("", 100ms));
  cheat.ask(batch("{'at': 10, 'action': 'hardDrop'}", 120ms));
  EXPECT_EQ(state().stats.pieces, 0);
}

TEST_F(Cheat, SeesFourteenPiecesAheadAndNotTheSeed) {
  start();
  cheat.ask(batch("{'at': 50, 'action': 'hardDrop'}, {'at': 50, 'action': 'hardDrop'}", 50ms));
  world.run(2s);
  std::string known = cheat.last(Kind::kSync).sync().state().queue();
  for (const Kind& message : cheat.all(Kind::kDealt)) {
    known += message.dealt().pieces();
  }
  EXPECT_EQ(known.size(), 2 + 1 + 14) << "two placed, one in play";
  const std::string seed = std::to_string(static_cast<std::uint64_t>(match().seed()));
  for (const Kind& message : cheat.messages()) {
    EXPECT_THAT(message.DebugString(), testing::Not(testing::HasSubstr(seed)));
  }
  cheat.ask("{'stand': {}}");
  world.run(1s);
  EXPECT_THAT(cheat.last(Kind::kRoundEnded).DebugString(), testing::HasSubstr(seed));
}

TEST_F(Cheat, DelaysGarbageByOneSecondAtMostAndShedsNone) {
  start();
  const int rows = wind_up(honest.game(), [&](Action action) {
    honest.command(action);
    cheat.ask(batch("", room_time()));
  });
  honest.command(Action::hard_drop);
  const Millis sent_at = world.now();
  while (state().pending.empty() && world.now() < sent_at + 5s) {
    cheat.ask(batch(fmt::format("{{'at': {}, 'accept': 7}}", room_time().count()), room_time()));
  }
  EXPECT_LE(world.now() - sent_at, 1s + 100ms);
  EXPECT_EQ(total_rows(state().pending), rows);
}

class SlowMotion : public Club {
protected:
  /// The furthest that the first board trails the room in that time.
  Millis worst_lag(const RealClient& client, Millis duration) {
    Millis worst{};
    for (const Millis end = world.now() + duration; world.now() < end; world.step()) {
      const Millis room_time = world.now() - client.session().round()->starts_at();
      worst = std::max(worst, room_time - board(0).game.time());
    }
    return worst;
  }
};

TEST_F(SlowMotion, TrailsByOneAndAHalfSecondsAtMostEvenWithAFakedPing) {
  RealClient& cheat = player(person("Cheat"));
  cheat.tamper = [slow = scale_time(50), late = fake_lag(900ms)](pb::ClientMessage& message) {
    return slow(message) && late(message);
  };
  player(person("Honest"));
  await_play();
  const Millis worst = worst_lag(cheat, 30s);
  EXPECT_GT(worst, 1300ms);
  EXPECT_LE(worst, 1500ms + server::tick_interval);
}

TEST_F(SlowMotion, InBurstsRunsOutOfQuota) {
  RealClient& cheat = player(person("Cheat"));
  player(person("Honest"));
  await_play();
  cheat.tamper = [](const pb::ClientMessage& message) { return !message.has_pong(); };
  // With no usual lag, each freeze of 900 ms grows the lag by at least 600 ms more than is free.
  int freezes = 0;
  for (; cheat.heard<client::Corrected>().empty() && freezes < 20; ++freezes) {
    cheat.frozen_until = world.now() + 900ms;
    world.run(1s);
  }
  EXPECT_THAT(freezes, testing::AllOf(testing::Ge(4), testing::Le(6)));
}

} // namespace
} // namespace linefall::test

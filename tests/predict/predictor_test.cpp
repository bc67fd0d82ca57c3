#include "predict/predictor.hpp"
#include "support/table.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

class Predicting : public testing::Test {
protected:
  static Sync sync_of(const Table& server, Basis basis, std::uint32_t inputs_applied = 0) {
    return {basis, inputs_applied, server.game().rules(), server.state(), {}};
  }

  void press(Millis time, const Command& command) {
    predictor.advance(time, listener);
    predictor.apply(command, listener);
  }

  int locks_heard() const {
    return static_cast<int>(std::ranges::count_if(
        heard, [](const Event& event) { return std::holds_alternative<Locked>(event.what); }));
  }

  Table server{{.rules = rules_for(Mode::versus), .queue = "OIT"}};
  Predictor predictor{sync_of(server, {})};
  std::vector<Event> heard;
  std::function<void(const Event&)> listener = [this](const Event& event) {
    heard.push_back(event);
  };
};

TEST_F(Predicting, ABatchHasTheStampedInputsAndTheHashThatTheServerReaches) {
  press(10ms, Action::rotate_cw);
  EXPECT_FALSE(predictor.urgent());
  press(30ms, Action::hard_drop);
  EXPECT_TRUE(predictor.urgent());
  predictor.advance(45ms, {});
  const Batch batch = predictor.take_batch();
  for (const Stamped& input : batch.inputs) {
    server.at(input.at).apply(std::get<Action>(input.command));
  }
  EXPECT_EQ(batch.hash, hash_of(server.at(batch.reached).state()));
  EXPECT_EQ(server.stats().pieces, 1);
  EXPECT_TRUE(predictor.take_batch().inputs.empty());
}

TEST_F(Predicting, ACorrectionReplaysUnconfirmedInputsAndNoSoundPlaysTwice) {
  press(10ms, Action::hard_drop);
  predictor.take_batch();
  press(900ms, Action::hard_drop);
  ASSERT_EQ(locks_heard(), 2);

  server.at(10ms).press("hardDrop").apply(ReceiveGarbage{.rows = 2, .hole = 0});
  predictor.correct(sync_of(server, {.revision = 1}, 1), listener);

  EXPECT_EQ(hash_of(predictor.game().state()), hash_of(server.at(900ms).press("hardDrop").state()));
  EXPECT_EQ(locks_heard(), 2);
}

TEST_F(Predicting, ANewEpochDropsUnconfirmedInputs) {
  press(10ms, Action::hard_drop);
  predictor.correct(sync_of(server.at(2s), {.epoch = 1}), listener);
  EXPECT_EQ(predictor.game().state(), server.state());
  const Batch batch = predictor.take_batch();
  EXPECT_EQ(batch.basis.epoch, 1);
  EXPECT_TRUE(batch.inputs.empty());
}

TEST_F(Predicting, GarbageThatTheServerStampedIsNotTakenTwice) {
  const ReceiveGarbage garbage{.rows = 3, .hole = 4};
  predictor.deliver({.number = 1, .what = garbage});
  predictor.advance(50ms, listener);
  EXPECT_EQ(total_rows(predictor.game().state().pending), 3);
  predictor.correct(sync_of(server.apply(garbage), {.revision = 1}), listener);
  EXPECT_EQ(total_rows(predictor.game().state().pending), 3);
}

TEST_F(Predicting, ABoardThatRunsOutOfPiecesWaitsAndTakesNoInput) {
  Game short_of_pieces{rules_for(Mode::versus)};
  short_of_pieces.deal(Piece::t);
  predictor = Predictor{{.rules = short_of_pieces.rules(), .state = short_of_pieces.state()}};
  press(10ms, Action::hard_drop);
  press(500ms, Action::left);
  const Batch batch = predictor.take_batch();
  EXPECT_EQ(batch.inputs.size(), 1);
  EXPECT_EQ(batch.reached, 10ms);
  EXPECT_FALSE(batch.hash);
  predictor.deal(Piece::o, listener);
  EXPECT_TRUE(predictor.takes_commands());
}

TEST_F(Predicting, MorePiecesThanTheQueueHoldsAreKeptInOrder) {
  for (const Piece piece : {Piece::s, Piece::z, Piece::l}) {
    predictor.deal(piece, listener);
  }
  press(1ms, Action::hard_drop);
  press(2ms, Action::hard_drop);
  predictor.advance(3ms, listener);
  const Queue& queue = predictor.game().state().queue;
  EXPECT_THAT(std::vector(queue.end() - 3, queue.end()),
              testing::ElementsAre(Piece::s, Piece::z, Piece::l));
}

} // namespace
} // namespace linefall::test

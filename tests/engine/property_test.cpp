#include "support/random_play.hpp"
#include "wire/frames.hpp"
#include "wire/state_wire.hpp"

#include <gtest/gtest.h>

namespace linefall::test {
namespace {

constexpr int property_seeds = 60;
constexpr int property_steps = 400;

TEST(Property, OneLongAdvanceEqualsManyShortOnes) {
  for (int seed = 0; seed < property_seeds; ++seed) {
    Dice dice(seed);
    Table in_one{random_position(dice)};
    Table in_many = in_one;
    for (int step = 0; step < property_steps && !in_one.game().over(); ++step) {
      const Millis from = in_one.game().time();
      const Millis to = from + random_wait(dice);
      for (Millis part = from; part < to; part += dice.time(0ms, 1ms + (to - from) / 8)) {
        in_many.at(part);
      }
      const Input input = random_input(dice, in_one.at(to).game());
      ASSERT_EQ(in_one.apply(input).state(), in_many.at(to).apply(input).state())
          << "seed " << seed;
    }
    ASSERT_EQ(in_one.events(), in_many.events()) << "seed " << seed;
  }
}

TEST(Property, CellsAreConserved) {
  int lines = 0;
  int garbage = 0;
  for (int seed = 0; seed < property_seeds; ++seed) {
    Dice dice(seed);
    Table table{random_position(dice)};
    for (int step = 0; step < property_steps && !table.game().over(); ++step) {
      table.at(table.game().time() + random_wait(dice)).apply(random_input(dice, table.game()));
    }
    int entered = 0;
    for (const GarbageEntered& each : table.all<GarbageEntered>()) {
      entered += each.rows;
    }
    EXPECT_EQ(count_cells(table.state().stack),
              4 * table.stats().pieces + 9 * entered - 10 * table.stats().lines)
        << "seed " << seed;
    lines += table.stats().lines;
    garbage += entered;
  }
  EXPECT_GT(lines, 100) << "the games must exercise clears";
  EXPECT_GT(garbage, 50) << "the games must exercise garbage";
}

Game through_protobuf(const Game& game, Encoding encoding) {
  pb::ServerFrame frame;
  write(game.state(), *frame.add_messages()->mutable_sync()->mutable_state());
  const auto decoded = decode_server_frame(encode(frame, encoding), encoding);
  return Game{game.rules(), *from_wire(decoded->messages(0).sync().state())};
}

TEST(Property, AStateSentThroughProtobufPlaysOnIdentically) {
  for (int seed = 0; seed < property_seeds; ++seed) {
    Dice dice(seed);
    Game original = Table{random_position(dice)}.game();
    Game copy = original;
    for (int step = 0; step < property_steps && !original.over(); ++step) {
      if (dice.one_in(8)) {
        copy = through_protobuf(copy, dice.one_in(10) ? Encoding::json : Encoding::binary);
      }
      const Millis to = original.time() + random_wait(dice);
      const Input input = random_input(dice, original);
      const Piece piece = all_pieces[dice.between(0, 6)];
      for (Game* game : {&original, &copy}) {
        game->advance(to);
        game->apply(input);
        if (game->state().queue.size() < 3) {
          game->deal(piece);
        }
      }
      ASSERT_EQ(copy.state(), original.state()) << "seed " << seed << ", step " << step;
    }
  }
}

TEST(Property, StatesThatDifferHaveDifferentHashes) {
  Dice dice(1);
  Table table{{.rules = rules_for(Mode::versus), .queue = "IOTSZJL"}};
  GameState before = table.state();
  for (int step = 0; step < 2000 && !table.game().over(); ++step) {
    table.at(table.game().time() + dice.time(0ms, 1ms)).apply(random_input(dice, table.game()));
    EXPECT_EQ(hash_of(table.state()) == hash_of(before), table.state() == before);
    before = table.state();
  }
}

} // namespace
} // namespace linefall::test

#include "support/random_play.hpp"
#include "wire/board_wire.hpp"
#include "wire/frames.hpp"
#include "wire/request_names.hpp"
#include "wire/rules_wire.hpp"
#include "wire/state_wire.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Snapshots, AViewerWhoAppliesEachInTurnSeesTheBoardAndItsEvents) {
  for (int seed = 0; seed < 15; ++seed) {
    Dice dice(seed);
    Table table{random_position(dice)};
    Stack known;
    for (int step = 0; step < 300; ++step) {
      table.at(table.game().time() + random_wait(dice)).apply(random_input(dice, table.game()));
      pb::Snapshot snapshot;
      write(view_of(table.game()), known, snapshot);
      ASSERT_EQ(*from_wire(snapshot, known), view_of(table.game())) << "seed " << seed;
      known = table.state().stack;
    }
    for (const Event& event : table.events()) {
      if (pb::BoardEvent sent; is_for_viewers(event)) {
        write(event, sent);
        ASSERT_EQ(from_wire(sent), event) << "seed " << seed;
      }
    }
  }
}

TEST(Snapshots, CarryOnlyTheRowsThatChanged) {
  Table table{{.board = {"####.#####", "#########."}, .queue = "O"}};
  const Stack before = table.state().stack;
  pb::Snapshot snapshot;
  write(view_of(table.press("hardDrop").game()), before, snapshot);
  EXPECT_THAT(snapshot.rows(), ElementsAre("....OO....", "....OO...."));
  EXPECT_EQ(snapshot.kept_rows(), 2);
}

TEST(Snapshots, InJsonShowZeroValuesAndRowsAsText) {
  pb::Snapshot snapshot;
  write(view_of(Table{{.board = {"#.......LL"}}}.game()), {}, snapshot);
  const std::string json = encode(snapshot, Encoding::json);
  EXPECT_THAT(json, HasSubstr(R"("rows":["#.......LL"])"));
  EXPECT_THAT(json, HasSubstr(R"("lines":0)"));
}

TEST(States, OneThatTheEngineCouldNotPlayFromIsRefused) {
  const auto refusal = [](const std::function<void(pb::GameState&)>& damage) {
    pb::GameState state;
    write(Table{{}}.state(), state);
    damage(state);
    return from_wire(state).why();
  };
  EXPECT_THAT(refusal([](auto& state) { state.add_rows("short"); }), HasSubstr("not a row"));
  EXPECT_THAT(refusal([](auto& state) { state.add_rows("##########"); }), HasSubstr("full row"));
  EXPECT_THAT(refusal([](auto& state) { state.set_queue("TQ"); }), HasSubstr("\"Q\""));
  EXPECT_THAT(refusal([](auto& state) { state.set_queue(std::string(17, 'T')); }), HasSubstr("17"));
  EXPECT_THAT(refusal([](auto& state) { state.mutable_falling()->mutable_placement()->set_x(0); }),
              HasSubstr("outside the field"));
}

TEST(RulesOnTheWire, EveryModeReadsBackAndAFieldLeftOutIsTheModes) {
  for (const Mode mode : all_modes) {
    EXPECT_EQ(*from_wire(to_wire(rules_for(mode))), rules_for(mode));
  }
  pb::Rules partial;
  partial.set_previews(0);
  Rules expected = rules_for(Mode::versus);
  expected.previews = 0;
  EXPECT_EQ(*from_wire(partial), expected);
  partial.set_garbage_cap(0);
  EXPECT_EQ(from_wire(partial).why(), "garbage_cap is 0, and must be 1 to 20");
}

TEST(Frames, OneBuiltFromEncodedMessagesIsAServerFrame) {
  pb::ServerMessage chat;
  chat.mutable_chat()->set_text(std::string(300, 'x'));
  for (const Encoding encoding : {Encoding::binary, Encoding::json}) {
    FrameBuilder builder{encoding};
    builder.add(encode(chat, encoding));
    builder.add(encode(chat, encoding));
    const auto frame = decode_server_frame(builder.take(), encoding);
    ASSERT_EQ(frame->messages_size(), 2);
    EXPECT_EQ(frame->messages(1).chat().text(), chat.chat().text());
    EXPECT_TRUE(builder.empty());
  }
}

TEST(Requests, AreNamedAsTheProtocolNamesThem) {
  const auto& descriptor = *pb::ClientMessage::descriptor();
  for (int index = 0; index < descriptor.field_count(); ++index) {
    pb::ClientMessage message;
    pb::ClientMessage::GetReflection()->MutableMessage(&message, descriptor.field(index));
    EXPECT_EQ(name_of_request(message), descriptor.field(index)->name());
  }
}

} // namespace
} // namespace linefall::test

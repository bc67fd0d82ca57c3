#include "ai/boards.hpp"
#include "bot/tbp/messages.hpp"
#include "bot/tbp/moves.hpp"
#include "bot/tbp/serve.hpp"
#include "scripts.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace linefall::bot::tbp {
namespace {

struct Talk {
  std::vector<Json> replies;
  std::string problem;
};

Talk talk(const std::vector<std::string>& lines) {
  std::stringstream in;
  std::stringstream out;
  for (const std::string& line : lines) {
    in << line << '\n';
  }
  const Outcome outcome = serve({.player = ai::Player::expert, .budget = ai::Budget{500}}, in, out);
  Talk talk{.problem = outcome ? outcome->why : ""};
  for (std::string line; std::getline(out, line);) {
    talk.replies.push_back(Json::parse(line));
  }
  return talk;
}

std::string start_with(const ai::Picture& rows, std::string_view queue) {
  return start_message({.queue = ai::pieces_from(queue), .bag = ai::Bag{}}, ai::stack_from(rows))
      .dump();
}

const std::string suggest = R"({"type":"suggest"})";

TEST(Serving, GreetsAgreesAndSuggestsTheBestMoveFirst) {
  const Talk result = talk({R"({"type":"rules"})", start_with(ai::Picture(4, "#########."), "IOT"),
                            R"({"type":"unheard of"})", suggest, R"({"type":"quit"})", suggest});
  EXPECT_EQ(result.problem, "");
  ASSERT_EQ(result.replies.size(), 3);
  EXPECT_EQ(result.replies[0]["name"], "Linefall expert");
  EXPECT_EQ(result.replies[1]["type"], "ready");
  EXPECT_EQ(result.replies[2]["moves"][0], Json::parse(move_text('I', "east", 9, 2)));
}

TEST(Serving, FollowsPlayAndNewPieceInEitherOrder) {
  const std::string play = R"({"type":"play","move":)" + move_text('O', "north", 4, 0) + "}";
  const std::string piece = R"({"type":"new_piece","piece":"I"})";
  const std::string start =
      start_with({"####..###.", "####..###.", "#########.", "#########."}, "O");
  const std::string high = R"({"type":"play","move":)" + move_text('O', "north", 4, 2) + "}";
  for (const Talk& result :
       {talk({start, high, piece, suggest}), talk({start, piece, high, suggest})}) {
    EXPECT_EQ(result.replies.at(1)["moves"][0], Json::parse(move_text('I', "east", 9, 2)));
  }
  EXPECT_THAT(talk({start, play}).problem,
              testing::StartsWith("line 2, play: O north at (4, 0) overlaps"));
}

TEST(Serving, SaysNothingWhileStopped) {
  EXPECT_EQ(talk({suggest, start_with({}, "IO"), R"({"type":"stop"})", suggest}).replies.size(), 1);
}

TEST(Serving, ABadMessageEndsItWithTheLineAndTheCause) {
  for (const auto& [line, why] : std::vector<std::pair<std::string, std::string>>{
           {"hello", "line 1: \"hello\" is not a JSON object with a type"},
           {std::string(100'000, '['), "is not a JSON object"},
           {R"({"type":"start","queue":["I"]})", "board is missing"},
           {R"({"type":"start","queue":["I"],"board":[[null]]})", "row 0 of the board"},
           {R"({"type":"start","queue":["X"],"board":[]})", "in queue, a piece is \"X\""},
           {R"({"type":"start","queue":["I"],"board":[],"hold":3})", "in hold"}}) {
    EXPECT_THAT(talk({line}).problem, testing::HasSubstr(why));
  }
}

TEST(Serving, CopesWithAnyQueueAndWithFullRows) {
  for (const std::string& queue : {std::string{}, std::string(500, 'S')}) {
    const Talk result = talk({start_with({}, queue), suggest});
    EXPECT_EQ(result.replies.at(1)["moves"].empty(), queue.empty());
  }
  Json start = Json::parse(start_with({}, "TIO"));
  start["board"][0] = std::vector<std::string>(field_width, "G");
  EXPECT_FALSE(talk({start.dump(), suggest}).replies.at(1)["moves"].empty());
}

TEST(Messages, AStartHasFortyRowsFromTheFloorAndReadsBackTheSame) {
  ai::Situation situation{.grid = ai::grid_from({"T.........", "#########."}),
                          .queue = ai::pieces_from("SZ"),
                          .hold = Piece::l,
                          .bag = ai::Bag{},
                          .streak = {.combo = 2, .back_to_back = true}};
  situation.bag->take(Piece::z);
  const Json start = start_message(situation, ai::stack_from({"T.........", "#########."}));
  EXPECT_EQ(start["board"].size(), 40);
  EXPECT_EQ(start["board"][0][0], "G");
  EXPECT_EQ(start["board"][1][0], "T");
  EXPECT_EQ(start["randomizer"]["bag_state"], Json::parse(R"(["I","O","T","S","J","L"])"));
  const ai::Situation read = *read_start(start);
  EXPECT_EQ(std::tie(read.grid, read.queue, read.hold, read.bag, read.streak.combo,
                     read.streak.back_to_back),
            std::tie(situation.grid, situation.queue, situation.hold, situation.bag,
                     situation.streak.combo, situation.streak.back_to_back));
}

TEST(Messages, TheFirstHoldTakesTwoPiecesFromTheQueue) {
  ai::Situation situation{.queue = ai::pieces_from("SOTI")};
  ASSERT_FALSE(apply(situation, {{Piece::o, Orientation::north, {0, 0}}}));
  EXPECT_EQ(situation.hold, Piece::s);
  EXPECT_EQ(situation.queue, ai::pieces_from("TI"));
}

} // namespace
} // namespace linefall::bot::tbp

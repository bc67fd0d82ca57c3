#include "ai/boards.hpp"
#include "bot/tbp/cpu_budget.hpp"
#include "bot/tbp/external_bot.hpp"
#include "bot/tbp/messages.hpp"
#include "scripts.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

namespace linefall::bot::tbp {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Guests : public testing::Test {
protected:
  /// The clock runs only in the pause after an empty list, and once the bot is sent `late_for`.
  void launch(const std::string& command, const std::string& late_for = "nothing") {
    const auto trace = [this, late_for](std::string_view line) {
      if (line.starts_with("> ")) {
        sent.push_back(text_at(*parse_message(line.substr(2)), "type"));
        speed = sent.back() == late_for ? 1s : 0s;
      } else if (line.ends_with("[]}")) {
        speed = 1ms;
      } else if (line.starts_with("! process ")) {
        processes.push_back(std::stoi(std::string{line.substr(10)}));
      }
    };
    speed = 0ms;
    guest = launch_external_bot({.command = command,
                                 .think = 1ms,
                                 .clock = [this] { return now += speed; },
                                 .trace = trace});
  }

  std::optional<ai::Move> move_for(const ai::Picture& rows, std::string_view queue) {
    guest->ask({.grid = ai::grid_from(rows),
                .queue = ai::pieces_from(queue),
                .bag = ai::Bag{},
                .movement = {.spins = Spins::t_only}},
               ai::stack_from(rows));
    guest->wait();
    const auto advice = guest->answer();
    return advice ? std::optional{advice->moves.at(0)} : std::nullopt;
  }

  std::string forfeit_of(const std::string& command, const ai::Picture& rows = {}) {
    launch(command);
    EXPECT_FALSE(move_for(rows, "OTS"));
    return guest->failure().value_or("it has not failed");
  }

  Millis now{};
  Millis speed{};
  std::vector<std::string> sent;
  std::vector<int> processes;
  std::shared_ptr<ExternalBot> guest;
};

const std::string o_in_the_corner = move_text('O', "north", 0, 0);
const ai::Picture t_slot{"##........", "#...######", "##.#######"};

TEST_F(Guests, KeepsItsSearchUntilTheBoardChangesByItself) {
  launch(scripted_bot(suggesting(o_in_the_corner + "," + move_text('T', "north", 5, 0) + "," +
                                 move_text('S', "north", 5, 3))));
  EXPECT_EQ(move_for({}, "OI")->placement.piece, Piece::o);
  EXPECT_EQ(move_for({"##........", "##........"}, "IT")->placement.piece, Piece::t);
  EXPECT_EQ(move_for(ai::Picture(3, "#########."), "SZ")->placement.piece, Piece::s);
  EXPECT_THAT(sent, ElementsAre("rules", "start", "suggest", "new_piece", "play", "suggest", "stop",
                                "start", "suggest"));
  EXPECT_EQ(guest->name(), "script");
}

TEST_F(Guests, OneLocationListedWithEverySpinGetsTheSpinThatItEarns) {
  std::string moves;
  for (const char* spin : {"full", "none", "mini"}) {
    moves += (moves.empty() ? "" : ",") + move_text('T', "south", 2, 1, spin);
  }
  launch(scripted_bot(suggesting(moves)));
  EXPECT_EQ(move_for(t_slot, "TO")->spin, Spin::full);
}

TEST_F(Guests, AWrongSpinAndAnotherSpellingOfTheCellsAreForgiven) {
  launch(scripted_bot(suggesting(move_text('O', "south", 1, 1, "full"))));
  const ai::Move move = move_for({}, "OT").value();
  EXPECT_EQ(move.spin, Spin::none);
  EXPECT_EQ(ai::corner_of(move.placement), (Cell{0, 0}));
}

TEST_F(Guests, UnknownMessagesAreSkippedAndAnEmptyListIsAskedAgain) {
  launch(scripted_bot(R"(echo; echo '{"type":"weather"}'; if [ "$asked" ]; then )" +
                      suggesting(o_in_the_corner) + "; else asked=1; " + suggesting("") + "; fi"));
  EXPECT_TRUE(move_for({}, "OT")) << guest->failure().value_or("");
  EXPECT_THAT(sent, ElementsAre("rules", "start", "suggest", "suggest"));
}

TEST_F(Guests, ACrashForfeitsWithItsLastWords) {
  EXPECT_EQ(forfeit_of(scripted_bot("echo 'out of ideas' >&2; exit 3")),
            "exited with code 3, after saying: out of ideas");
  EXPECT_THAT(forfeit_of(scripted_bot("kill -s KILL $$")), HasSubstr("was ended by signal 9"));
  EXPECT_THAT(forfeit_of("./no-such-bot"), HasSubstr("not found"));
}

TEST_F(Guests, RubbishForfeitsAndIsShownSafely) {
  const std::string why = forfeit_of(scripted_bot(R"(printf 'oops\033[2J\n')"));
  EXPECT_THAT(why, HasSubstr("printed rubbish: \"oops"));
  EXPECT_THAT(why, testing::Not(HasSubstr("\x1b")));
  EXPECT_THAT(forfeit_of("yes | tr -d '\\n'"), HasSubstr("printed rubbish"));
  EXPECT_THAT(forfeit_of(scripted_bot(R"(echo '{"type":"suggestion"}')")), HasSubstr("no list"));
  EXPECT_THAT(forfeit_of(R"(echo '{"type":"error","reason":"unsupported_rules"}'; cat >&2)"),
              HasSubstr("unsupported_rules"));
}

TEST_F(Guests, AnIllegalMoveForfeitsWithWhatIsWrong) {
  const ai::Picture cave{"#########.", "..########", "..########"};
  for (const auto& [move, why] : std::vector<std::pair<std::string, std::string>>{
           {move_text('I', "north", 4, 3), "I north at (4, 3) is not the piece in play"},
           {move_text('O', "north", 4, 1), "overlaps the stack"},
           {move_text('O', "north", -900, 1), "overlaps the stack or a wall"},
           {move_text('O', "north", 4, 9), "is in mid-air"},
           {o_in_the_corner, "cannot be reached"},
           {move_text('O', "up", 4, 3), "must be north, east, south or west"},
           {"7", "location is missing"}}) {
    EXPECT_THAT(forfeit_of(scripted_bot(suggesting(move)), cave), HasSubstr(why));
  }
}

TEST_F(Guests, AHangForfeitsAndLeavesNoProcessBehind) {
  launch(R"(sleep 300 & echo "process $!" >&2; setsid sleep 300 & echo "process $!" >&2; )"
         R"(echo "process $$" >&2; )" +
             scripted_bot("sleep 300"),
         "suggest");
  EXPECT_FALSE(move_for({}, "OT"));
  EXPECT_EQ(guest->failure(), "sent no suggestion within 10000 ms");
  ASSERT_EQ(processes.size(), 3);
  EXPECT_TRUE(test::eventually([&] { return std::ranges::all_of(processes, has_ended); }));
}

TEST(CpuBudget, WhatOneMoveOverspendsComesOffTheNext) {
  CpuBudget allowance{20ms};
  const auto busy_until = [](Millis time) { return ProcessTree{.cpu_time = time, .busy = true}; };
  allowance.open(busy_until(500ms));
  EXPECT_FALSE(allowance.is_over(busy_until(519ms)));
  EXPECT_TRUE(allowance.is_over(busy_until(520ms)));
  allowance.close_move(busy_until(524ms));
  EXPECT_FALSE(allowance.is_over(busy_until(539ms)));
  EXPECT_TRUE(allowance.is_over(busy_until(540ms)));
  EXPECT_EQ(allowance.used(), 24ms);
}

} // namespace
} // namespace linefall::bot::tbp

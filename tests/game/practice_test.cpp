// Practice and review as a person meets them, by keys, pad, mouse and finger.
#include "game/screens/screens.hpp"
#include "game/state/backup.hpp"
#include "game/state/sparring.hpp"
#include "practice/fumen.hpp"
#include "rig/readable.hpp"
#include "support/table.hpp"
#include "trials/trials.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using game::input::Touch;
using testing::HasSubstr;
using testing::Not;

class Practice : public testing::Test {
protected:
  game::Launch at_home() const { return {.folders = {home.path(), home.path()}, .seed = 1}; }
  game::Context& context() { return harness->app().context(); }
  GameHarness& open(std::string_view way) { return harness->click("Practice").click(way); }

  GameHarness& restart_game() {
    harness.reset();
    return harness.emplace(world, at_home());
  }

  /// By the board's menu, which must be closed.
  practice::FumenPage position() {
    harness->press(Key::escape).click("Copy position").press(Key::escape);
    return practice::decode_fumen(context().copied.value())->front();
  }

  void review(const BotGame& game) {
    game::watch_replay(context(), replay_of(game));
    ASSERT_TRUE(harness->wait(20ms).press(Key::h).reaches("Review"));
    ASSERT_TRUE(harness->comes_to_show("finesse faults"));
  }

  World world;
  TemporaryFolder home;
  std::optional<GameHarness> harness{std::in_place, world, at_home()};
};

TEST_F(Practice, TheBoardUndoesByKeyAndPadAndIsAsItWasLeft) {
  open("Practice board").press(Key::space, 3).press(Key::u);
  EXPECT_EQ(count_cells(position().stack), 8);
  harness->tilt(game::Axis::z, game::Way::positive).tilt(game::Axis::r, game::Way::positive);
  const practice::FumenPage left = position();
  EXPECT_EQ(count_cells(left.stack), 8);
  restart_game();
  open("Practice board");
  EXPECT_TRUE(position() == left);
  harness->press(Key::i);
  EXPECT_EQ(count_cells(position().stack), 12);
  EXPECT_TRUE(context().profile.records().empty());
}

TEST_F(Practice, AHintSaysWhatToPlayUntilAPieceLocks) {
  ASSERT_TRUE(open("Practice board").press(Key::h).comes_to_show(" at 1. It "));
  EXPECT_THAT(harness->press(Key::space).text(), Not(HasSubstr(" at 1.")));
}

TEST_F(Practice, AFingerPaintsAStrokeAndKeysPaintACell) {
  open("Practice board").press(Key::escape).click("Paint");
  const game::Point from{harness->size.x / 2 - 100, 500};
  harness->finger(0, Touch::began, from).finger(0, Touch::moved, from + game::Point{0, -100});
  harness->finger(0, Touch::ended, from + game::Point{0, -100})
      .press(Key::tab)
      .press(Key::left)
      .press(Key::enter);
  harness->click("Play");
  const Rows rows = rows_of(position().stack);
  EXPECT_GE(count_cells(stack_of(rows)), 5);
  EXPECT_THAT(rows.front(), HasSubstr("I#"));
}

TEST_F(Practice, ALinksFumenOverwritesNothingUntilItIsKeptAndABadOneChangesNothing) {
  open("Practice board").press(Key::space);
  const practice::FumenPage own = position();
  const practice::FumenPage shared{.stack = stack_of({"###...####"}), .comment = "#Q=[](T)"};
  game::Launch launch = at_home();
  launch.fumen = "#" + practice::encode_fumen(
                           std::vector{practice::FumenPage{.comment = "First <b>"}, shared});
  harness.reset();
  harness.emplace(world, launch);
  ASSERT_TRUE(harness->comes_to_show("First <b>"));
  harness->press(Key::right).click("Play from here");
  EXPECT_TRUE(position().stack == shared.stack);
  EXPECT_TRUE(practice::Board{**context().saved_board.load()}.state().stack == own.stack);

  harness->press(Key::escape).click("Open a fumen").type("v115@vh").press(Key::enter);
  EXPECT_THAT(harness->text(), HasSubstr("page 1 is cut short"));
  harness->press(Key::escape).click("Keep as my practice board");
  restart_game();
  open("Practice board");
  EXPECT_TRUE(position().stack == shared.stack);
  harness->press(Key::u);
  EXPECT_TRUE(position().stack == own.stack);
}

TEST_F(Practice, ADamagedBoardFileIsLeftAlone) {
  ASSERT_FALSE(write_atomically(context().saved_board.path(), "LFPRACTICE9\n"));
  EXPECT_THAT(open("Practice board").press(Key::space).text(), HasSubstr("newer version"));
  restart_game();
  EXPECT_EQ(*read_file(context().saved_board.path()), "LFPRACTICE9\n");
}

TEST_F(Practice, TheLessonCanBeDoneAsItsWordsSay) {
  const auto step = [&](std::string_view title) -> GameHarness& {
    EXPECT_TRUE(harness->comes_to_show(title)) << title << " in " << harness->text();
    return *harness;
  };
  const auto lower = [&]() -> GameHarness& {
    return harness->hold(Key::down).wait(800ms).release(Key::down);
  };
  EXPECT_THAT(open("First lesson").text(), HasSubstr("drop it with Space"));
  EXPECT_THAT(harness->press(Key::space).text(), HasSubstr("not in its outline"));
  step("Move the piece")
      .press(Key::left, 4)
      .press(Key::space)
      .press(Key::right, 3)
      .press(Key::space);
  step("Turn the piece")
      .press(Key::up)
      .press(Key::left, 4)
      .press(Key::space)
      .press(Key::up)
      .press(Key::right, 4)
      .press(Key::space);
  step("A full row")
      .press(Key::left, 3)
      .press(Key::space)
      .press(Key::up, 2)
      .press(Key::right, 3)
      .press(Key::space);
  step("Put it aside").press(Key::c).press(Key::right, 3).press(Key::space);
  step("under the ledge");
  lower().press(Key::left, 2).press(Key::space);
  step("is a quad").press(Key::up).press(Key::right, 4).press(Key::space);
  step("Your first T-spin").press(Key::up);
  lower().press(Key::up).press(Key::space);
  EXPECT_TRUE(harness->comes_to_show("whole lesson"));
  EXPECT_EQ(context().profile.progress().drills.at("Your first T-spin"), (game::DrillCount{1, 1}));
}

TEST_F(Practice, ADrillCountsOnlyASuccessWithoutHelp) {
  const auto spin = [&] {
    harness->press(Key::up)
        .hold(Key::down)
        .wait(800ms)
        .release(Key::down)
        .press(Key::up)
        .press(Key::space)
        .wait(2s);
  };
  open("Drills").click("T-spin double");
  spin();
  harness->press(Key::h);
  spin();
  restart_game();
  EXPECT_EQ(context().profile.progress().drills.at("T-spin double"), (game::DrillCount{1, 2}));
}

TEST_F(Practice, AReviewOpensAtTheWorstMoveWhichCanBeRetriedAndPlayedOnFrom) {
  review({.mode = Mode::sprint, .player = coach::coach_with(3000), .pieces = 14, .blunder_at = 9});
  EXPECT_THAT(harness->text(), HasSubstr("Piece 10"));
  EXPECT_THAT(harness->text(), HasSubstr("empty cell"));
  EXPECT_THAT(harness->press(Key::left).text(), HasSubstr("Piece 9"));
  harness->click("Copy position");
  const std::string copied = context().copied.value();
  harness->click("Play from here");
  EXPECT_EQ(practice::encode_fumen(std::vector{position()}), copied);
  harness->press(Key::escape).click("Leave").click("Retry my mistakes");
  EXPECT_THAT(harness->text(), HasSubstr("Find a better move"));
  ASSERT_TRUE(
      harness->press(Key::up).press(Key::left, 5).press(Key::space).comes_to_show("Try again"));
}

TEST_F(Practice, OneKeyInTheResultsOpensTheReview) {
  GameHarness player{world, solo(Mode::marathon)};
  ASSERT_TRUE(player.reaches("Playing"));
  ASSERT_TRUE(player.top_out().reaches("Results"));
  ASSERT_TRUE(player.press(Key::h).comes_to_show("finesse faults"));
  EXPECT_THAT(player.text(), HasSubstr("The game turned here"));
}

TEST_F(Practice, ASprintShowsTheBetterKeysAndCanRestartOnAFault) {
  ASSERT_TRUE(open("Sprint tools").click("Sprint").reaches("Playing"));
  harness->press(Key::left).press(Key::right).press(Key::space);
  EXPECT_THAT(harness->text(), HasSubstr("just drop"));
  EXPECT_THAT(harness->text(), HasSubstr("FAULTS 1 KEYS / PIECE 3.00"));
  harness->settings().restart_on_fault = true;
  EXPECT_TRUE(harness->reaches("Countdown"));
}

TEST(SprintTools, SplitsAreExactAndTheLeadIsAgainstTheBestRun) {
  game::SprintTools tools{rules_for(Mode::sprint), {{0s, 0}, {10s, 4}, {20s, 12}}};
  for (const Millis at : {5s, 10s, 14s}) {
    tools.notice({.at = at, .what = Cleared{.clear = {.lines = 4}}}, at);
  }
  ASSERT_EQ(tools.splits().size(), 1);
  EXPECT_EQ(tools.splits()[0].time, 12s);
  EXPECT_EQ(game::lead_text(tools.splits()[0].behind.value()), "−5.50");
}

TEST_F(Practice, SparringRemembersItsChoicesAndFollowsThePlayerDown) {
  open("Sparring").click("Follow my level").click("First to").press(Key::left, 2);
  restart_game();
  ASSERT_TRUE(open("Sparring").press(Key::enter).reaches("Playing"));
  ASSERT_TRUE(harness->top_out().comes_to_show("Next opponent"));
  const ai::AutoPlayer next = context().profile.progress().sparring.bot;
  EXPECT_LT(next.pieces_per_second, game::Sparring{}.bot.pieces_per_second);
  ASSERT_TRUE(harness->reaches("Results"));
  ASSERT_TRUE(harness->click("Rematch").reaches("Playing"));
  EXPECT_EQ(harness->session().round()->entrants().size(), 2);
  EXPECT_TRUE(context().connection->sparring_bot == next);
}

TEST(Sparring, WinsClimbEveryLevelInOrder) {
  ai::AutoPlayer bot = ai::auto_player_named("beginner:spins").value();
  std::vector<ai::Player> met;
  for (int win = 0; win < 30; ++win, bot = game::stepped(bot, 1)) {
    met.push_back(bot.player);
  }
  EXPECT_TRUE(std::ranges::is_sorted(met));
  EXPECT_EQ(std::set(met.begin(), met.end()).size(), 5);
  EXPECT_EQ(bot.style, ai::Style::spins);
}

TEST_F(Practice, GoesIntoABackupAndOutOfIt) {
  open("Practice board")
      .press(Key::space)
      .press(Key::escape)
      .click("Its name")
      .type("Mine")
      .press(Key::enter);
  context().profile.change_progress([](game::Progress& progress) {
    progress.add(Mode::sprint, {1s, 2s, 3, 4, 5});
  });
  GameHarness other{world};
  ASSERT_TRUE(game::import_backup(other.app().context(), *game::export_backup(context())));
  EXPECT_TRUE(other.app().context().profile.progress() == context().profile.progress());
  EXPECT_EQ(other.app().context().drills.load().drills.at(0).name, "Mine");
  EXPECT_EQ(count_cells(other.app().context().saved_board.load()->value().now.state.stack), 4);
}

TEST_F(Practice, EveryScreenIsReadableInEverySize) {
  for (int run = 0; run < 30; ++run) {
    context().profile.change_progress([&](game::Progress& progress) {
      progress.add(Mode::sprint, {run * 24 * 60min, 90s - run % 7 * 3s, 101, 330, 9});
    });
  }
  expect_readable(harness->click("Practice"));
  for (const char* way : {"First lesson", "Drills", "Sparring", "Sprint tools", "Open a fumen"}) {
    expect_readable(harness->click(way));
    harness->press(Key::escape);
  }
  expect_readable(harness->click("Practice board").press(Key::h).wait(50ms));
  expect_readable(harness->press(Key::escape));
  expect_readable(harness->click("Paint"));
  expect_readable(harness->press(Key::escape).click("Rules: League"));
  ASSERT_TRUE(game::open_fumen(context(), practice::encode_fumen(std::vector<practice::FumenPage>(
                                              3, {.comment = "#Q=[T](I)OSZJL"}))));
  expect_readable(harness->wait(20ms));
  review({.player = ai::auto_player_named("beginner").value(), .pieces = 16, .blunder_at = 9});
  expect_readable(*harness);
  expect_readable(harness->click("Retry my mistakes"));
}

} // namespace
} // namespace linefall::test

// Replays: kept after every game, listed, and played with pause, speed, step and seek.
#include "game/render/wording.hpp"
#include "game/replays/replay_player.hpp"
#include "game/replays/replay_summary.hpp"
#include "rig/readable.hpp"
#include "wire/replay_file.hpp"

#include <gmock/gmock.h>

#include <fstream>

namespace linefall::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Every board drops a piece straight down each second, until it tops out. All but the first start
/// late, and so last longer.
Replay towers(Mode mode, const std::vector<std::string>& names) {
  Match match{Seed{1}, std::vector<Entry>(names.size(), {rules_for(mode)})};
  match.start();
  for (int second = 1; !match.placings(); ++second) {
    for (int index = 0; index < std::ssize(names); ++index) {
      const auto board = static_cast<BoardId>(index);
      match.advance(board, second * 1s);
      if (second > std::min(index, 2)) {
        match.apply(board, Action::hard_drop);
      }
    }
  }
  Replay replay = replay_of(match).value();
  for (std::size_t index = 0; index < names.size(); ++index) {
    replay.boards[index].name = names[index];
  }
  return replay;
}

Replay solo_replay() {
  return towers(Mode::marathon, {"Ada"});
}

/// The replay's clock, which is the first thing on its screen that has tenths.
std::string replay_clock(GameHarness& harness) {
  const auto clock = std::ranges::find_if(harness.labels(), [](const game::Label& label) {
    return label.text.size() == 6 && label.text[1] == ':';
  });
  return clock == harness.labels().end() ? "" : clock->text;
}

class Replays : public testing::Test {
protected:
  game::Launch at_home(game::Launch launch = {}) const {
    launch.folders = {folder.path(), folder.path()};
    return launch;
  }

  World world;
  TemporaryFolder folder;
  game::ReplayFolder replay_folder{folder.path() / "replays"};
};

TEST_F(Replays, AnOfflineGameIsKeptAndPlaysFromTheResultsAndFromTheList) {
  GameHarness harness{world, at_home(solo(Mode::marathon))};
  ASSERT_TRUE(harness.reaches("Playing"));
  ASSERT_TRUE(harness.top_out().reaches("Results"));
  const Stats stats = world.finished().back().match.boards()[0].game.state().stats;
  const std::string score = game::grouped(stats.score) + " points";
  const auto files = replay_folder.files();
  ASSERT_EQ(files->size(), 1U);
  EXPECT_TRUE(load_replay(files->front())->boards[0].finish.stats == stats);

  ASSERT_EQ(harness.click("Replay").screen(), "Replay");
  EXPECT_TRUE(harness.comes_to_show("GAME OVER"));
  EXPECT_THAT(harness.text(), HasSubstr(score));
  EXPECT_EQ(harness.press(Key::escape).screen(), "Results");
  EXPECT_EQ(harness.press(Key::escape).click("Replays").click(score).screen(), "Replay");
}

TEST_F(Replays, OneThatCannotBeSavedIsReportedAndCanStillBeWatched) {
  std::ofstream{replay_folder.folder()} << "in the way";
  GameHarness harness{world, at_home(solo(Mode::sprint))};
  ASSERT_TRUE(harness.reaches("Playing"));
  ASSERT_TRUE(harness.top_out().comes_to_show("Cannot save"));
  ASSERT_TRUE(harness.reaches("Results"));
  EXPECT_EQ(harness.click("Replay").screen(), "Replay");
  EXPECT_THAT(harness.press(Key::escape, 2).click("Replays").text(), HasSubstr("Cannot read"));
}

TEST_F(Replays, KeysPauseChangeTheSpeedStepAndSeek) {
  GameHarness harness{world, {.replay = solo_replay()}};
  ASSERT_EQ(harness.screen(), "Replay");
  EXPECT_EQ(replay_clock(harness.wait(1500ms)), "0:01.5");
  EXPECT_EQ(replay_clock(harness.press(Key::space).wait(1s)), "0:01.5");
  EXPECT_EQ(replay_clock(harness.press(Key::right, 2)), "0:03.0");
  EXPECT_THAT(harness.heard(), testing::Contains(game::Cue{game::Sound::lock}));
  EXPECT_EQ(replay_clock(harness.press(Key::left)), "0:02.0");
  EXPECT_EQ(replay_clock(harness.press(Key::up).press(Key::enter).wait(500ms)), "0:03.0");
  EXPECT_EQ(replay_clock(harness.press(Key::down, 9).wait(400ms)), "0:03.1");
  EXPECT_THAT(harness.text(), HasSubstr("0.25×"));
  EXPECT_EQ(replay_clock(harness.press(Key::right)), "0:08.1");
  EXPECT_EQ(replay_clock(harness.press(Key::left, 2)), "0:00.0");
  EXPECT_THAT(harness.press(Key::right, 20).text(), HasSubstr("GAME OVER"));
  EXPECT_EQ(replay_clock(harness.wait(100ms).press(Key::space)), "0:00.0");
  EXPECT_EQ(harness.press(Key::escape).screen(), "Title");
}

TEST_F(Replays, AGamepadAndAPointerWorkThemToo) {
  const Replay replay = towers(Mode::versus, {"Ada", "Bo"});
  GameHarness harness{world, {.name = "Bo", .replay = replay}};
  const auto left_of = [&](std::string_view name) {
    return std::ranges::find(harness.labels(), name, &game::Label::text)->box.x;
  };
  EXPECT_LT(left_of("Bo"), left_of("Ada"));
  harness.press_button(0).tilt(game::Axis::pad_x, game::Way::positive).wait(1s);
  EXPECT_EQ(replay_clock(harness), "0:02.0");
  harness.press_button(2);
  EXPECT_LT(left_of("Ada"), left_of("Bo"));

  EXPECT_THAT(harness.click("+").text(), HasSubstr("2×"));
  const std::string length = game::clock_text(game::summary_of(replay).length, 1);
  const game::Rect end = std::ranges::find(harness.labels(), length, &game::Label::text)->box;
  harness.click_at({end.x - 14, end.centre().y});
  EXPECT_EQ(replay_clock(harness), length);
  EXPECT_THAT(harness.text(), HasSubstr("Bo wins"));
}

TEST_F(Replays, ShowTheSameBoardsAtATimeHoweverItWasReached) {
  const Replay replay = towers(Mode::versus, {"Ada", "Bo", "Cy"});
  game::Cues cues;
  game::ReplayPlayer straight{replay, "", 0ms};
  game::ReplayPlayer restless{replay, "", 0ms};
  for (Millis now = 0ms; straight.running(); now += 230ms) {
    straight.update(now, cues);
    restless.seek(world.dice().time(0ms, restless.length()));
    restless.step(world.dice().one_in(2) ? 1 : -1, cues);
    restless.seek(straight.time());
    for (std::size_t board = 0; board < replay.boards.size(); ++board) {
      ASSERT_TRUE(straight.scene().boards[board].view == restless.scene().boards[board].view);
    }
  }
  EXPECT_TRUE(straight.scene().boards[0].view.stats == replay.boards[0].finish.stats);
}

TEST_F(Replays, OneThatDoesNotEndAsRecordedSaysSo) {
  Replay replay = solo_replay();
  ++replay.boards[0].finish.stats.score;
  GameHarness harness{world, {.replay = replay}};
  EXPECT_THAT(harness.text(), HasSubstr("does not end as it was recorded"));
}

TEST_F(Replays, TheShelfKeepsEachOnceAndOverwritesNone) {
  const std::string ada = encode_replay(solo_replay());
  const std::string bo = encode_replay(towers(Mode::marathon, {"Bo"}));
  for (const std::string& file : {ada, bo, ada}) {
    EXPECT_FALSE(replay_folder.keep(file));
  }
  EXPECT_THAT(replay_folder.keep("junk").value().why, HasSubstr("not a Linefall replay"));
  const auto files = replay_folder.files();
  ASSERT_EQ(files->size(), 2U);
  EXPECT_THAT((std::vector{*read_file(files->front()), *read_file(files->back())}),
              testing::UnorderedElementsAre(ada, bo));
}

TEST_F(Replays, TheListSaysWhyOneIsDamagedAndAsksBeforeItDeletes) {
  ASSERT_FALSE(replay_folder.keep(encode_replay(towers(Mode::versus, {"Ada", "Bo"}))));
  const auto cut = replay_folder.folder() / "cut.lfreplay";
  std::ofstream{cut, std::ios::binary} << encode_replay(solo_replay()).substr(0, 30);
  std::filesystem::last_write_time(cut, std::filesystem::last_write_time(cut) + 1min);
  GameHarness harness{world, at_home()};
  EXPECT_THAT(harness.click("Replays").text(), HasSubstr("Ada vs Bo"));
  EXPECT_THAT(harness.press(Key::enter).text(), HasSubstr("damaged or cut short"));

  harness.press(Key::right).press(Key::enter).press(Key::left).press(Key::right).press(Key::enter);
  EXPECT_TRUE(std::filesystem::exists(cut));
  harness.press(Key::enter);
  EXPECT_FALSE(std::filesystem::exists(cut));
  EXPECT_THAT(harness.press(Key::enter).text(), Not(HasSubstr("Cannot be played")));
  EXPECT_EQ(harness.click("Ada vs Bo").screen(), "Replay");
}

TEST_F(Replays, TheFlagRefusesAMissingOrDamagedFileInOneLine) {
  const auto cut = folder.path() / "cut.lfreplay";
  std::ofstream{cut, std::ios::binary} << encode_replay(solo_replay()).substr(0, 30);
  for (const auto& [file, cause] :
       {std::pair{cut, "damaged or cut short"}, {folder.path() / "none", "No such file"}}) {
    Process game{{program("linefall"), "--replay", file}, {"DISPLAY"}};
    EXPECT_EQ(game.wait(), 1);
    EXPECT_THAT(game.err(), testing::AllOf(HasSubstr(file.string()), HasSubstr(cause)));
    EXPECT_EQ(std::ranges::count(game.err(), '\n'), 1);
  }
}

TEST_F(Replays, AreReadableInEverySize) {
  for (const std::size_t boards : {1, 2, 8}) {
    const Replay replay =
        towers(boards == 1 ? Mode::sprint : Mode::versus, std::vector<std::string>(boards, "Zoë"));
    ASSERT_FALSE(replay_folder.keep(encode_replay(replay)));
    GameHarness harness{world, {.replay = replay}};
    expect_readable(harness, "Zoë");
    expect_readable(harness.press(Key::right, 20), "Zoë");
  }
  GameHarness harness{world, at_home()};
  expect_readable(harness.click("Replays"), "Zoë");
}

} // namespace
} // namespace linefall::test

// Nothing overlaps and nothing is cut off, from 360 pixels to 4K and from 1 board to 100.
#include "game/play/layout.hpp"
#include "rig/printing.hpp"
#include "rig/readable.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using game::Point;
using game::Rect;
using game::Viewer;

std::vector<Part> parts_of(const game::PlayLayout& layout) {
  std::vector<Part> parts{{"logo", layout.logo},        {"help", layout.help},
                          {"status", layout.status},    {"controls", layout.controls},
                          {"auto", layout.auto_button}, {"round button", layout.round_button},
                          {"menu", layout.menu_button}, {"feed", layout.feed}};
  for (const Rect& button : layout.pad) {
    parts.push_back({"pad", button});
  }
  for (const game::BoardLayout& board_layout : layout.board_layouts) {
    parts.insert(parts.end(), {{"well", board_layout.well.extent()},
                               {"plate", board_layout.plate},
                               {"hold", board_layout.hold},
                               {"previews", board_layout.previews},
                               {"stats", board_layout.stats},
                               {"callouts", board_layout.callouts}});
  }
  std::erase_if(parts, [](const Part& part) { return part.rect.empty(); });
  return parts;
}

class Boards : public testing::TestWithParam<int> {};

TEST_P(Boards, HaveTheirOwnPlacesInEverySize) {
  std::vector<Point> sizes{window_sizes.begin(), window_sizes.end()};
  Dice dice{1};
  for (int count = 0; count < 40; ++count) {
    sizes.push_back({game::real(dice.between(360, 2000)), game::real(dice.between(360, 1400))});
  }
  for (const Point size : sizes) {
    for (const Viewer viewer : {Viewer::player, Viewer::spectator}) {
      const game::PlayLayout layout = game::lay_out_play({size}, {.boards = GetParam(),
                                                                  .previews = max_previews,
                                                                  .viewer = viewer,
                                                                  .feed = GetParam() > 2});
      ASSERT_EQ(std::ssize(layout.board_layouts), GetParam());
      expect_apart_and_inside(parts_of(layout), size);
      const Rect well = layout.board_layouts.front().well.rect;
      EXPECT_EQ(well.x, std::round(well.x));
      EXPECT_EQ(well.y, std::round(well.y));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Layout, Boards, testing::Values(1, 2, 3, 8, 33, 100),
                         testing::PrintToStringParamName());

TEST(Layout, ColumnsGiveWayAt900And600Pixels) {
  for (const float width : {901, 900, 601, 600}) {
    const game::PlayLayout layout = game::lay_out_play({{width, 720}}, {1, 5});
    const game::BoardLayout& board_layout = layout.board_layouts.front();
    EXPECT_EQ(!layout.controls.empty(), width > 900) << width;
    for (const Rect& always : {board_layout.hold, board_layout.stats, layout.logo,
                               board_layout.previews, layout.auto_button}) {
      EXPECT_FALSE(always.empty()) << width;
    }
    EXPECT_EQ(layout.pad.size(), width <= 600 ? 8U : 0U) << width;
  }
}

TEST(Layout, TheWellFillsTheHeightADuelIsEqualAndACrowdHasYouInTheMiddle) {
  for (const Point size : {Point{1280, 720}, Point{3840, 2160}}) {
    const auto wells = [&](int boards) {
      return game::lay_out_play({size}, {boards, 5}).board_layouts;
    };
    EXPECT_GT(wells(1)[0].well.extent().h, 0.9F * size.y);
    EXPECT_EQ(wells(2)[0].well.cell, wells(2)[1].well.cell);
    EXPECT_NEAR(wells(100)[0].well.extent().centre().x, size.x / 2, 1);
    EXPECT_EQ(wells(100)[0].well.cell, wells(1)[0].well.cell);
  }
}

TEST(Layout, MenusAreReadableInEverySize) {
  World world;
  GameHarness harness{world};
  expect_readable(harness);
  for (const char* item : {"Play", "Multiplayer", "Replays", "Help"}) {
    expect_readable(harness.click(item));
    harness.press(Key::escape);
  }
  expect_readable(harness.click("Multiplayer").click("abc"));
  harness.press(Key::escape, 2).click("Settings");
  for (const char* tab : {"Handling", "Keys", "Pad", "Sound", "Display", "Auto"}) {
    expect_readable(harness.click(tab).press(Key::down));
  }
}

TEST(Layout, ASoloGameIsReadableInEverySize) {
  World world;
  GameHarness harness{world, solo(Mode::marathon)};
  ASSERT_TRUE(harness.reaches("Countdown"));
  expect_readable(harness);
  ASSERT_TRUE(harness.reaches("Playing"));
  expect_readable(harness.press(Key::a));
  expect_readable(harness.press(Key::a).press(Key::p));
  ASSERT_TRUE(harness.press(Key::p).top_out().comes_to_show("GAME OVER"));
  expect_readable(harness);
  ASSERT_TRUE(harness.reaches("Results"));
  expect_readable(harness);
}

TEST(Layout, ARoomWithTheLongestNamesIsReadableInEverySize) {
  const std::string longest(player_name_limit.longest, 'W');
  World world;
  GameHarness harness{world, into_room(std::string(room_name_limit.longest, 'W'), longest)};
  ASSERT_TRUE(harness.reaches("Room"));
  expect_readable(harness.click("Add a bot"));
  harness.click("Add").press(Key::tab).type(std::string(100, 'W')).press(Key::enter).wait(200ms);
  expect_readable(harness, longest);
  expect_readable(harness.click("Rules"));
  expect_readable(harness.press(Key::escape).click(longest), longest);
  ASSERT_TRUE(harness.press(Key::escape).click("Ready").reaches("Playing"));
  ASSERT_TRUE(harness.top_out().reaches("Results"));
  expect_readable(harness, longest);
  expect_readable(harness.press(Key::escape, 3).wait(300ms), longest);
}

class Rounds : public testing::TestWithParam<int> {};

TEST_P(Rounds, AreReadableInEverySize) {
  World world;
  GameHarness harness{world, into_room("den", "Zoë")};
  ASSERT_TRUE(harness.reaches("Room"));
  add_bots(world, "den", GetParam() - 1);
  ASSERT_TRUE(harness.wait(300ms).press(Key::enter).reaches("Countdown"));
  ASSERT_EQ(std::ssize(harness.session().round()->entrants()), GetParam());
  expect_readable(harness.press(Key::a), "Bot");
  expect_readable(harness.press(Key::escape));
}

INSTANTIATE_TEST_SUITE_P(Layout, Rounds, testing::Values(2, 8, 100),
                         testing::PrintToStringParamName());

} // namespace
} // namespace linefall::test

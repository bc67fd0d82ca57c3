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
                          {"menu", layout.menu_button}};
  for (const Rect& button : layout.pad) {
    parts.push_back({"pad", button});
  }
  for (const game::Station& station : layout.stations) {
    parts.insert(parts.end(), {{"well", station.well.extent()},
                               {"plate", station.plate},
                               {"hold", station.hold},
                               {"previews", station.previews},
                               {"stats", station.stats},
                               {"callouts", station.callouts}});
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
      const game::PlayLayout layout = game::lay_out_play(size, GetParam(), max_previews, viewer);
      ASSERT_EQ(std::ssize(layout.stations), GetParam());
      expect_apart_and_inside(parts_of(layout), size);
      const Rect well = layout.stations.front().well.rect;
      EXPECT_EQ(well.x, std::round(well.x));
      EXPECT_EQ(well.y, std::round(well.y));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Layout, Boards, testing::Values(1, 2, 3, 8, 33, 100),
                         testing::PrintToStringParamName());

TEST(Layout, ColumnsGiveWayAt900And600Pixels) {
  for (const float width : {901, 900, 601, 600}) {
    const game::PlayLayout layout = game::lay_out_play({width, 720}, 1, 5, Viewer::player);
    const game::Station& station = layout.stations.front();
    for (const Rect& wide_only : {station.hold, station.stats, layout.controls}) {
      EXPECT_EQ(!wide_only.empty(), width > 900) << width;
    }
    for (const Rect& always : {layout.logo, station.previews, layout.auto_button}) {
      EXPECT_FALSE(always.empty()) << width;
    }
    EXPECT_EQ(layout.pad.size(), width <= 600 ? 8U : 0U) << width;
  }
}

TEST(Layout, TheWellFillsTheHeightADuelIsEqualAndACrowdHasYouInTheMiddle) {
  for (const Point size : {Point{1280, 720}, Point{3840, 2160}}) {
    const auto wells = [&](int boards) {
      return game::lay_out_play(size, boards, 5, Viewer::player).stations;
    };
    EXPECT_GT(wells(1)[0].well.extent().h, 0.9F * size.y);
    EXPECT_EQ(wells(2)[0].well.cell, wells(2)[1].well.cell);
    EXPECT_NEAR(wells(100)[0].well.extent().centre().x, size.x / 2, 1);
    EXPECT_EQ(wells(100)[0].well.cell, wells(1)[0].well.cell);
  }
}

TEST(Layout, MenusAreReadableInEverySize) {
  World world;
  Desk desk{world};
  expect_readable(desk);
  for (const char* item : {"Play", "Multiplayer", "Replays", "Help"}) {
    expect_readable(desk.click(item));
    desk.press(Key::Escape);
  }
  expect_readable(desk.click("Multiplayer").click("abc"));
  desk.press(Key::Escape, 2).click("Settings");
  for (const char* tab : {"Handling", "Keys", "Pad", "Sound", "Display", "Auto"}) {
    expect_readable(desk.click(tab).press(Key::Down));
  }
}

TEST(Layout, ASoloGameIsReadableInEverySize) {
  World world;
  Desk desk{world, solo(Mode::marathon)};
  ASSERT_TRUE(desk.reaches("Countdown"));
  expect_readable(desk);
  ASSERT_TRUE(desk.reaches("Playing"));
  expect_readable(desk.press(Key::A));
  expect_readable(desk.press(Key::A).press(Key::P));
  ASSERT_TRUE(desk.press(Key::P).top_out().comes_to_show("GAME OVER"));
  expect_readable(desk);
  ASSERT_TRUE(desk.reaches("Results"));
  expect_readable(desk);
}

TEST(Layout, ARoomWithTheLongestNamesIsReadableInEverySize) {
  const std::string longest(player_name_limit.longest, 'W');
  World world;
  Desk desk{world, into_room(std::string(room_name_limit.longest, 'W'), longest)};
  ASSERT_TRUE(desk.reaches("Room"));
  expect_readable(desk.click("Add a bot"));
  desk.click("Add").press(Key::Tab).type(std::string(100, 'W')).press(Key::Enter).wait(200ms);
  expect_readable(desk, longest);
  expect_readable(desk.click("Rules"));
  expect_readable(desk.press(Key::Escape).click(longest), longest);
  ASSERT_TRUE(desk.press(Key::Escape).click("Ready").reaches("Playing"));
  ASSERT_TRUE(desk.top_out().reaches("Results"));
  expect_readable(desk, longest);
  expect_readable(desk.press(Key::Escape, 3).wait(300ms), longest);
}

class Rounds : public testing::TestWithParam<int> {};

TEST_P(Rounds, AreReadableInEverySize) {
  World world;
  Desk desk{world, into_room("den", "Zoë")};
  ASSERT_TRUE(desk.reaches("Room"));
  add_bots(world, "den", GetParam() - 1);
  ASSERT_TRUE(desk.wait(300ms).press(Key::Enter).reaches("Countdown"));
  ASSERT_EQ(std::ssize(desk.session().round()->entrants()), GetParam());
  expect_readable(desk.press(Key::A), "Bot");
  expect_readable(desk.press(Key::Escape));
}

INSTANTIATE_TEST_SUITE_P(Layout, Rounds, testing::Values(2, 8, 100),
                         testing::PrintToStringParamName());

} // namespace
} // namespace linefall::test

// The game on a phone: several fingers, gestures, menus, and layouts upright and sideways.
#include "game/play/flanked_layout.hpp"
#include "rig/printing.hpp"
#include "rig/readable.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using game::Point;
using game::Rect;
using game::input::Touch;

constexpr auto handhelds = std::to_array<Point>({{360, 560},
                                                 {390, 750},
                                                 {412, 915},
                                                 {640, 360},
                                                 {844, 360},
                                                 {915, 412},
                                                 {768, 1024},
                                                 {1180, 820}});

class Phone : public testing::Test {
protected:
  explicit Phone(game::Launch launch = solo(Mode::sprint))
      : harness{world, by_touch(std::move(launch))} {
    harness.size = {780, 1500};
    harness.density = 2;
    harness.handheld = true;
  }

  static game::Launch by_touch(game::Launch launch) {
    launch.device = game::Device::touch;
    return launch;
  }

  /// One finger, in even steps of 20 ms.
  void stroke(Point from, Point by, int steps) {
    harness.finger(0, Touch::began, from);
    for (int step = 1; step <= steps; ++step) {
      harness.wait(20ms).finger(0, Touch::moved,
                                from + by * (game::real(step) / game::real(steps)));
    }
    harness.finger(0, Touch::ended, from + by);
  }

  int pieces() { return harness.board().state().stats.pieces; }

  World world;
  GameHarness harness;
};

TEST_F(Phone, AHeldArrowAutoShiftsWhileTheOtherThumbTurns) {
  ASSERT_TRUE(harness.reaches("Playing"));
  const Point left = harness.place_of("←");
  harness.finger(1, Touch::began, left).tap("↻").wait(600ms);
  EXPECT_EQ(harness.piece().orientation, Orientation::east);
  EXPECT_EQ(std::ranges::min(cells_of(harness.piece()), {}, &Cell::x).x, 0);

  harness.finger(1, Touch::moved, harness.place_of("→")).wait(700ms);
  EXPECT_EQ(std::ranges::max(cells_of(harness.piece()), {}, &Cell::x).x, field_width - 1);
  harness.finger(1, Touch::moved, harness.place_of("DROP")).finger(1, Touch::ended, left);
  EXPECT_EQ(pieces(), 0) << "a thumb that slides onto the drop";
  EXPECT_FALSE(harness.board().state().auto_shift);
}

TEST_F(Phone, GesturesMoveTurnHoldAndDrop) {
  harness.settings().gestures = true;
  ASSERT_TRUE(harness.reaches("Playing"));
  EXPECT_FALSE(harness.shows("DROP"));
  const int column = harness.piece().centre.x;
  stroke({400, 800}, {-130, 20}, 10);
  EXPECT_EQ(harness.piece().centre.x, column - 2);
  stroke({600, 800}, {}, 1);
  EXPECT_EQ(harness.piece().orientation, Orientation::east);
  stroke({100, 800}, {}, 1);
  EXPECT_EQ(harness.piece().orientation, Orientation::north);

  const int row = harness.piece().centre.y;
  stroke({400, 500}, {0, 200}, 30);
  EXPECT_EQ(pieces(), 0) << "a slow drag";
  EXPECT_LT(harness.piece().centre.y, row - 3);
  stroke({400, 900}, {10, -300}, 4);
  EXPECT_TRUE(harness.board().state().hold);
  stroke({400, 500}, {70, 400}, 5);
  EXPECT_EQ(pieces(), 1);
  EXPECT_EQ(harness.board().state().stack.at({0, 0}), Tile::empty);
}

TEST_F(Phone, ADragScrollsAListWithoutChangingWhatItBeganOn) {
  ASSERT_TRUE(harness.reaches("Playing"));
  harness.tap("Pause").tap("Settings").tap("Keys");
  const game::Settings before = harness.settings();
  ASSERT_FALSE(harness.shows("Reset all"));
  stroke({400, 1200}, {0, -500}, 6);
  EXPECT_TRUE(harness.comes_to_show("Reset all")) << "it glides on to the end";
  EXPECT_EQ(harness.settings(), before);
}

TEST_F(Phone, ItsScreensAreReadableUprightAndSideways) {
  ASSERT_TRUE(harness.reaches("Playing"));
  for (const char* next : {"Pause", "Settings", "Sound"}) {
    for (const Point size : handhelds) {
      harness.size = size * 2;
      harness.frame();
      std::vector<Part> parts;
      for (const game::Label& label : harness.labels()) {
        parts.push_back({label.text, label.box});
        EXPECT_FALSE(label.shortened) << label.text << " in " << size;
      }
      expect_apart_and_inside(parts, harness.size);
    }
    harness.tap(next);
  }
}

std::vector<Part> parts_of(const std::vector<game::BoardLayout>& boards) {
  std::vector<Part> parts;
  for (const game::BoardLayout& board : boards) {
    EXPECT_GE(board.well.cell, 1);
    parts.insert(parts.end(), {{"well", board.well.extent()},
                               {"plate", board.plate},
                               {"hold", board.hold},
                               {"previews", board.previews},
                               {"stats", board.stats}});
  }
  std::erase_if(parts, [](const Part& part) { return part.rect.empty(); });
  return parts;
}

TEST(Handheld, YourBoardIsTheLargeOneWithHoldAndAFigureAndButtonsThatAThumbCanHit) {
  for (const Point size : handhelds) {
    for (const int boards : {1, 2, 8, 100}) {
      const game::Viewport viewport{size * 3, 3, true};
      const game::PlayLayout layout =
          game::lay_out_play(viewport, {.boards = boards, .previews = 5, .touch = true});
      std::vector<Part> parts = parts_of(layout.board_layouts);
      for (const Rect& button : layout.pad) {
        parts.push_back({"pad", button});
        EXPECT_GE(std::min(button.w, button.h), 3 * 44) << size;
      }
      expect_apart_and_inside(parts, viewport.size);
      const game::BoardLayout& own = layout.board_layouts.front();
      EXPECT_FALSE(own.hold.empty() || own.stats.empty() || own.previews.empty()) << size;
      EXPECT_GE(own.well.cell, 3 * 11) << size << " with " << boards;
      EXPECT_TRUE(boards == 1 || own.well.cell > 1.4F * layout.board_layouts.back().well.cell)
          << size;
    }
  }
}

TEST(WatchedBoards, HaveTheirOwnPlacesFromOneToAHundred) {
  for (const Point size : {Point{360, 360}, {366, 585}, {912, 626}, {1904, 1064}}) {
    const game::Scale px{{size}};
    for (const int boards : {1, 2, 3, 4, 5, 9, 40, 100}) {
      const Rect area{0, 0, size.x, size.y};
      expect_apart_and_inside(parts_of(game::lay_out_one_large(area, boards, 5, px)), size);
      expect_apart_and_inside(parts_of(game::lay_out_alike(area, std::min(boards, 4), 5, px)),
                              size);
    }
  }
}

} // namespace
} // namespace linefall::test

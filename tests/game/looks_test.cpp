// Nothing covers what it should not: effects, skins, the minimal display, stars and toasts.
#include "game/fonts/freetype_fonts.hpp"
#include "game/play/layout.hpp"
#include "game/render/rasterizer.hpp"
#include "game/render/starfield.hpp"
#include "game/render/tiles.hpp"
#include "rig/printing.hpp"
#include "rig/readable.hpp"

#include <gmock/gmock.h>

#include <set>

namespace linefall::test {
namespace {

using game::Point;
using game::Rect;
using testing::HasSubstr;
using testing::Not;

/// The bounds of the quad whose six vertices start there.
Rect quad_at(std::span<const game::Vertex> vertices, std::size_t first) {
  const auto corners = vertices.subspan(first, 6);
  const auto [left, right] =
      std::ranges::minmax(corners, {}, [](const auto& each) { return each.at.x; });
  const auto [top, bottom] =
      std::ranges::minmax(corners, {}, [](const auto& each) { return each.at.y; });
  return {left.at.x, top.at.y, right.at.x - left.at.x, bottom.at.y - top.at.y};
}

/// How many blocks of the stack have something drawn over their middle.
int covered_blocks(GameHarness& harness, const game::Well& well) {
  const auto vertices = harness.app().canvas().vertices();
  const BoardView view = view_of(harness.board());
  int covered = 0;
  for (int index = 0; view.clearing_rows == 0 && index < field_width * well_height; ++index) {
    const Cell cell{index % field_width, index / field_width};
    if (view.stack.at(cell) == Tile::empty) {
      continue;
    }
    std::size_t top = vertices.size() - 6;
    while (!quad_at(vertices, top).contains(well.square(cell).centre())) {
      top -= 6;
    }
    const bool is_block = quad_at(vertices, top) == well.square(cell);
    covered += is_block && vertices[top].colour == game::pixel_of(game::theme::white) ? 0 : 1;
  }
  return covered;
}

/// Over a lively duel from its countdown on, in which both start with garbage.
int frames_with_a_covered_stack(int effects_level, Point size) {
  World world;
  world.add<RealClient>(bot("Bo", 3), Route{})
      .ask("{'join': {'room': 'den', 'settings': {'firstTo': 2, 'rules': {'mode': 'versus', "
           "'startingGarbage': 10}}}}");
  world.run(200ms);
  GameHarness harness{world, into_room("den", "Ada")};
  harness.size = size;
  harness.settings().effects_level = effects_level;
  harness.settings().reduced_motion = effects_level > 0; // A shaken well would have to be found.
  harness.settings().auto_player = {.player = ai::Player::medium, .pieces_per_second = 3};
  EXPECT_TRUE(harness.reaches("Room") && harness.press(Key::enter).reaches("Countdown"));
  harness.wait(300ms).press(Key::a);
  const game::Well well = game::lay_out_play({size}, {2, 5}).board_layouts[0].well;
  int frames = 0;
  for (int frame = 0; frame < 120 && harness.app().context().connection->round_running(); ++frame) {
    frames += covered_blocks(harness, well) > 0 ? 1 : 0;
    harness.wait(100ms);
  }
  EXPECT_GT(harness.app().context().connection->display->scene().boards[0].view.stats.lines, 4);
  return frames;
}

TEST(EffectsLevel, BelowFullNothingIsEverDrawnOverYourStack) {
  for (const Point size : {Point{1280, 720}, Point{400, 700}}) {
    EXPECT_GT(frames_with_a_covered_stack(2, size), 0) << size;
    EXPECT_EQ(frames_with_a_covered_stack(1, size), 0) << size;
    EXPECT_EQ(frames_with_a_covered_stack(0, size), 0) << size;
  }
}

TEST(EffectsLevel, LowKeepsTheCalloutsAndNoneDropsThem) {
  for (const int level : {0, 1}) {
    World world;
    GameHarness harness{world, solo(Mode::sprint)};
    harness.settings().effects_level = level;
    ASSERT_TRUE(harness.reaches("Playing"));
    ASSERT_TRUE(
        harness.press(Key::a).until([&] { return harness.board().state().stats.lines > 0; }));
    EXPECT_EQ(harness.wait(100ms).shows("LE!"), level == 1) << harness.text();
  }
}

TEST(MinimalDisplay, HasNoLegendOrButtonsButAFingerKeepsItsPadAndMenu) {
  World world;
  GameHarness harness{world, solo(Mode::marathon)};
  harness.settings().minimal_display = true;
  ASSERT_TRUE(harness.reaches("Playing"));
  for (const Point size : window_sizes) {
    harness.size = size;
    harness.frame();
    EXPECT_TRUE(harness.app().widgets().empty()) << size;
    EXPECT_THAT(harness.text(), Not(HasSubstr("Hard drop"))) << size;
    EXPECT_THAT(harness.text(), HasSubstr("SCORE")) << size;
  }
  harness.size = {400, 800};
  harness.app().context().device = game::Device::touch;
  EXPECT_THAT(harness.wait(100ms).text(), HasSubstr("DROP"));
  EXPECT_EQ(harness.tap("Pause").screen(), "Paused");
}

TEST(Opacity, OfTheGhostAndTheGridFollowsTheSettings) {
  World world;
  GameHarness harness{world, solo(Mode::marathon)};
  ASSERT_TRUE(harness.reaches("Playing"));
  const auto quads = [&](game::Colour colour, float opacity) {
    harness.frame();
    return std::ranges::count(harness.app().canvas().vertices(),
                              game::pixel_of(game::faded(colour, opacity)), &game::Vertex::colour) /
           6;
  };
  constexpr int grid_lines = field_width - 1 + well_height;
  EXPECT_EQ(quads(game::theme::white, 0.25F), 4);
  EXPECT_EQ(quads(game::theme::soft, 0.085F), grid_lines);
  harness.settings().ghost_opacity = harness.settings().grid_opacity = 50;
  EXPECT_EQ(quads(game::theme::white, 0.125F), 4);
  EXPECT_EQ(quads(game::theme::soft, 0.0425F), grid_lines);
  const std::size_t with_both = harness.app().canvas().vertices().size();
  harness.settings().ghost_opacity = harness.settings().grid_opacity = 0;
  harness.frame();
  EXPECT_LE(harness.app().canvas().vertices().size(), with_both - 6UL * (4 + grid_lines));
}

TEST(Skins, EachLooksDifferentAndGivesEachPieceItsOwnMark) {
  game::Canvas canvas{std::make_shared<game::FreeTypeFonts>()};
  const auto picture = [&](Piece piece, game::Palette palette) {
    canvas.begin({{30, 30}});
    game::draw_tile(canvas, canvas.bounds(), tile_of(piece), palette);
    game::Rasterizer rasterizer;
    const auto pixels = rasterizer.paint(canvas);
    return std::vector<game::Pixel>{pixels.begin(), pixels.end()};
  };
  std::set<std::vector<game::Pixel>> skins;
  for (const game::Skin skin :
       {game::Skin::classic, game::Skin::flat, game::Skin::outline, game::Skin::glossy}) {
    skins.insert(picture(Piece::t, {.skin = skin}));
    // The pixels of the middle that stand out from the left end of their row.
    std::set<std::set<int>> marks;
    for (const Piece piece : all_pieces) {
      const auto pixels = picture(piece, {true, skin});
      std::set<int> mark;
      for (int at = 8 * 30; at < 23 * 30; ++at) {
        if (const int x = at % 30;
            x >= 8 && x < 22 && std::abs(pixels[at][1] - pixels[at - x + 6][1]) > 50) {
          mark.insert(at);
        }
      }
      EXPECT_GT(mark.size(), 20U) << letter_of(piece) << " in skin " << index_of(skin);
      marks.insert(mark);
    }
    EXPECT_EQ(marks.size(), all_pieces.size());
  }
  EXPECT_EQ(skins.size(), 4U);
}

TEST(Skins, TheSettingReachesTheBoard) {
  World world;
  GameHarness harness{world, solo(Mode::dig)};
  ASSERT_TRUE(harness.reaches("Playing"));
  const auto vertices = harness.app().canvas().vertices();
  const std::vector<game::Vertex> classic{vertices.begin(), vertices.end()};
  harness.settings().skin = 3;
  harness.frame();
  EXPECT_FALSE(game::same_vertices(classic, harness.app().canvas().vertices()));
}

void expect_no_star_near_text(GameHarness& harness) {
  game::Canvas sky{std::make_shared<game::FreeTypeFonts>()};
  for (const Point size : window_sizes) {
    harness.size = size;
    harness.frame();
    sky.begin({size});
    game::Starfield{}.draw(sky);
    const auto vertices = harness.app().canvas().vertices();
    int shining = 0;
    for (std::size_t at = sky.backdrop_vertices(); at < sky.vertices().size(); at += 6) {
      if (vertices[at].colour == game::Pixel{}) {
        continue;
      }
      ++shining;
      for (const game::Label& label : harness.labels()) {
        EXPECT_FALSE(label.box.inset(-label.box.h, -label.box.h / 2)
                         .contains(quad_at(vertices, at).centre()))
            << label.text << " in " << size;
      }
    }
    EXPECT_GT(shining, 10) << size;
  }
  harness.size = {1280, 720};
  harness.frame();
}

TEST(Stars, KeepAwayFromText) {
  World world;
  GameHarness harness{world};
  harness.settings().reduced_motion = true; // They stay where a new Starfield has them.
  expect_no_star_near_text(harness);
  expect_no_star_near_text(harness.click("Help"));
  ASSERT_TRUE(harness.press(Key::escape).click("Play").press(Key::enter).reaches("Playing"));
  expect_no_star_near_text(harness);
}

/// With a short toast and with a long one, no text overlaps and no widget is under the toast.
void expect_toasts_cover_nothing(GameHarness& harness) {
  game::Context& context = harness.app().context();
  for (const std::string text : {"Zzz zzz", "Zzzz zzzzzz zzz zzzzz zz zzzzzzz zzzz zzz zzzzzz "
                                            "zzzzz zzzz zz zzzzzzz zzz zzzz zzzzzz zzzzz"}) {
    context.toasts = {};
    context.tell(text);
    expect_readable(harness);
    for (const Point size : window_sizes) {
      harness.size = size;
      harness.frame();
      EXPECT_TRUE(harness.shows(text)) << harness.screen() << " in " << size;
      for (const game::Label& label : harness.labels()) {
        for (const game::Ui::Slot& widget : harness.app().widgets()) {
          EXPECT_FALSE(label.text.find("zz") != std::string::npos &&
                       widget.visible.overlaps(label.box))
              << widget.name << " on " << harness.screen() << " in " << size;
        }
      }
    }
  }
  context.toasts = {};
  harness.size = {1280, 720};
  harness.frame();
}

TEST(Toasts, CoverNothingOnAnyKindOfScreen) {
  World world;
  GameHarness harness{world};
  expect_toasts_cover_nothing(harness);
  expect_toasts_cover_nothing(harness.click("Settings"));
  ASSERT_TRUE(harness.press(Key::escape).click("Play").click("Marathon").reaches("Playing"));
  expect_toasts_cover_nothing(harness);
  expect_toasts_cover_nothing(harness.press(Key::p));
  ASSERT_TRUE(harness.press(Key::p).top_out().reaches("Results"));
  expect_toasts_cover_nothing(harness);
  expect_toasts_cover_nothing(harness.click("Replay"));

  GameHarness guest{world, into_room("den", "Ada")};
  ASSERT_TRUE(guest.reaches("Room"));
  expect_toasts_cover_nothing(guest);
  world.add<RealClient>(bot("B", 1), Route{}).ask("{'join': {'room': 'den'}}");
  ASSERT_TRUE(guest.wait(300ms).press(Key::enter).reaches("Playing"));
  expect_toasts_cover_nothing(guest);
  expect_toasts_cover_nothing(guest.press(Key::tab));
}

TEST(Toasts, OfOneLineMoveNeitherAMenuNorABoardAndLeaveTheHint) {
  World world;
  GameHarness harness{world};
  const auto moves_nothing = [&] {
    harness.app().context().toasts = {};
    harness.frame();
    const std::vector<game::Label> before = harness.labels();
    harness.app().context().tell("Sound off");
    harness.frame();
    return harness.labels().size() == before.size() + 1 &&
           std::ranges::equal(before, std::span{harness.labels()}.first(before.size()), {},
                              &game::Label::box, &game::Label::box);
  };
  EXPECT_TRUE(moves_nothing());
  harness.click("Play");
  EXPECT_TRUE(moves_nothing());
  ASSERT_TRUE(harness.click("League").reaches("Room"));
  EXPECT_TRUE(moves_nothing());
  ASSERT_TRUE(harness.wait(300ms).press(Key::enter).reaches("Playing"));
  for (const Point size : {Point{1280, 720}, Point{800, 700}, Point{1920, 1080}}) {
    harness.size = size;
    EXPECT_TRUE(moves_nothing()) << size;
  }
}

TEST(Toasts, ARefusalThatHasNoRoomWaitsForItsTurn) {
  World world;
  GameHarness harness{world};
  harness.size = {360, 360};
  harness.app().context().refuse("First");
  harness.app().context().tell(
      "A second message, which is long enough to take two lines and to stay for longer");
  EXPECT_THAT(harness.wait(100ms).text(), Not(HasSubstr("First")));
  EXPECT_TRUE(harness.comes_to_show("First"));
}

} // namespace
} // namespace linefall::test

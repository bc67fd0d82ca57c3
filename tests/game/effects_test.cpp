// What a board's events set off, and what a well shows.
#include "game/effects/effects_painter.hpp"
#include "game/fonts/freetype_fonts.hpp"
#include "game/play/layout.hpp"
#include "support/table.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace linefall::test {
namespace {

using game::BoardEffects;
using game::Canvas;
using game::Look;
using testing::ElementsAre;

Event quad_event() {
  return {.what =
              Cleared{.rows = 0b1111,
                      .clear = {.lines = 4, .combo = 3, .back_to_back = true, .all_clear = true},
                      .points = 4500}};
}

std::vector<std::string> words_of(const Clear& clear) {
  std::vector<std::string> words;
  for (const game::CalloutLine& line : game::callout_for(clear)) {
    words.push_back(line.text);
  }
  return words;
}

class Drawn : public testing::Test {
protected:
  void draw(const BoardView& view) {
    canvas.begin({{400, 700}});
    game::draw_well(canvas, well, view, rules_for(Mode::versus), game::theme::edge, {});
  }

  /// How many rectangles have exactly that colour.
  long count(game::Colour colour) const {
    return std::ranges::count(canvas.vertices(), game::pixel_of(colour), &game::Vertex::colour) / 6;
  }

  /// How much of the garbage meter's height has that colour, in rows.
  float metered(game::Colour colour) const {
    std::set<float> covered;
    for (std::size_t at = 0; at < canvas.vertices().size(); at += 6) {
      const game::Vertex& top_left = canvas.vertices()[at];
      if (top_left.colour == game::pixel_of(colour) && well.meter().contains(top_left.at)) {
        for (int y = 0; top_left.at.y + game::real(y) < canvas.vertices()[at + 2].at.y; ++y) {
          covered.insert(top_left.at.y + game::real(y));
        }
      }
    }
    return game::real(covered.size()) / well.cell;
  }

  Canvas canvas{std::make_shared<game::FreeTypeFonts>()};
  game::Well well = game::largest_well_in({0, 0, 400, 700});
};

TEST(Effects, TheFlashStartsAt35PercentAndEasesOutOver400Milliseconds) {
  BoardEffects effects;
  EXPECT_EQ(effects.flash(1s), 0);
  effects.notice(quad_event(), 1s);
  EXPECT_FLOAT_EQ(effects.flash(1s), 0.35F);
  EXPECT_LT(effects.flash(1200ms), 0.35F / 2);
  EXPECT_GT(effects.flash(1399ms), 0);
  EXPECT_EQ(effects.flash(1400ms), 0);
}

TEST(Effects, ABoardHas100ParticlesAtMostAndThenComesToRest) {
  BoardEffects effects;
  for (int clears = 0; clears < 5; ++clears) {
    effects.notice({.what = Locked{.cause = LockCause::hard_drop, .lines = 4}}, 1s);
    effects.notice(quad_event(), 1s);
  }
  EXPECT_EQ(effects.particles.size(), 100U);
  EXPECT_NE(effects.shake(1010ms).y, 0);
  effects.forget_finished(2s);
  EXPECT_TRUE(effects.particles.empty() && effects.landings.empty() && effects.pop_ups.empty());
  EXPECT_EQ(effects.shake(2s).y, 0);
}

TEST(Effects, CalloutsNameTheClear) {
  EXPECT_THAT(words_of({.lines = 1, .combo = 1}), ElementsAre("SINGLE!"));
  EXPECT_THAT(words_of({.lines = 3, .combo = 2}), ElementsAre("TRIPLE!", "COMBO ×2"));
  EXPECT_THAT(words_of({.lines = 2, .spin = Spin::full}), ElementsAre("T-SPIN", "DOUBLE!"));
  EXPECT_THAT(words_of({.spin = Spin::mini}), ElementsAre("MINI SPIN"));
  EXPECT_THAT(words_of({.lines = 4, .back_to_back = true}), ElementsAre("BACK-TO-BACK", "QUAD!"));
}

TEST_F(Drawn, ReducedMotionKeepsEveryWordAndMovesNothing) {
  BoardEffects effects;
  effects.notice(quad_event(), 0ms);
  const auto picture = [&](const Look& look) {
    canvas.begin({{400, 700}});
    game::draw_effects(canvas, well, effects, look);
    game::draw_callout(canvas, well.rect, effects.callout, {}, look);
    game::draw_flight(canvas,
                      {.span = {0ms, 480ms},
                       .from = {50, 200},
                       .to = {300, 300},
                       .rows = 7,
                       .size = 18,
                       .labelled = true},
                      look);
    std::pair<std::vector<std::string>, std::vector<float>> words_and_places;
    for (const game::Label& label : canvas.labels()) {
      words_and_places.first.push_back(label.text);
    }
    for (const game::Vertex& vertex : canvas.vertices()) {
      words_and_places.second.push_back(vertex.at.y);
    }
    return words_and_places;
  };
  const auto words = ElementsAre("+4,500", "ALL CLEAR!", "BACK-TO-BACK", "QUAD!", "COMBO ×3", "7");
  EXPECT_THAT(picture({.now = 50ms}).first, words);
  EXPECT_THAT(picture({.now = 50ms, .moving = false}).first, words);
  EXPECT_NE(picture({.now = 50ms}), picture({.now = 250ms}));
  EXPECT_EQ(picture({.now = 50ms, .moving = false}), picture({.now = 250ms, .moving = false}));
}

TEST_F(Drawn, TheGhostIsFourTilesAt25PercentAlpha) {
  draw(view_of(Table{{}}.game()));
  EXPECT_EQ(count(game::faded(game::theme::white, 0.25F)), 4);
}

TEST_F(Drawn, TheMeterShowsEachAttackRipening) {
  Table table{{.rules = rules_for(Mode::versus)}};
  table.apply(ReceiveGarbage{.attack = AttackId{1}, .rows = 2}).at(500ms);
  table.apply(ReceiveGarbage{.attack = AttackId{2}, .rows = 4}).at(750ms);
  draw(view_of(table.game()));
  EXPECT_NEAR(metered(game::theme::danger), 2, 0.2);
  EXPECT_NEAR(metered(game::theme::gold), 2, 0.2);
  draw(view_of(table.at(1s).game()));
  EXPECT_NEAR(metered(game::theme::danger), 6, 0.4);
  EXPECT_LT(metered(game::theme::danger), 6) << "a gap parts the segments";
  EXPECT_EQ(metered(game::theme::gold), 0);
}

TEST(Effects, AHighStackWarnsAndSoDoesOneThatGarbageWillMakeHigh) {
  Table table{{.rules = rules_for(Mode::versus), .board = Rows(12, "#.........")}};
  EXPECT_FALSE(game::in_danger(view_of(table.game())));
  EXPECT_TRUE(game::in_danger(view_of(table.apply(ReceiveGarbage{.rows = 4}).game())));
  EXPECT_TRUE(game::in_danger(view_of(Table{{.board = Rows(16, "#.........")}}.game())));
}

TEST(Colours, AreThoseOfTheRulesAndDifferInGreyscaleInColourBlindMode) {
  const std::map<Piece, std::uint32_t> wanted{
      {Piece::i, 0x5BC0EB}, {Piece::o, 0xFDE74C}, {Piece::t, 0x9B5DE5}, {Piece::s, 0x9BC53D},
      {Piece::z, 0xE55934}, {Piece::j, 0x3A86FF}, {Piece::l, 0xFA7921}};
  std::vector<float> greys{grey_of(game::colour_of(Tile::garbage, {.colour_blind = true}))};
  for (const auto& [piece, hex] : wanted) {
    EXPECT_EQ(game::colour_of(piece), game::rgb(hex));
    greys.push_back(grey_of(game::colour_of(piece, {.colour_blind = true})));
  }
  std::ranges::sort(greys);
  for (std::size_t index = 1; index < greys.size(); ++index) {
    EXPECT_GT(greys[index] - greys[index - 1], 0.08F) << index;
  }
}

} // namespace
} // namespace linefall::test

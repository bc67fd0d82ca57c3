// Numbers, dates and sentences in the player's language, and labels that are too long for their
// box.
#include "game/fonts/freetype_fonts.hpp"
#include "game/render/wording.hpp"
#include "game/state/server_words.hpp"
#include "game/ui/widgets.hpp"
#include "rig/made_up_language.hpp"
#include "support/languages.hpp"
#include "wire/rules_text.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

TEST(Wording, CapitalsWorkInEveryAlphabet) {
  EXPECT_EQ(game::upper_case("спринт, máximo, 対戦"), "СПРИНТ, MÁXIMO, 対戦");
  EXPECT_EQ(game::capitalised("ещё нет"), "Ещё нет");
  EXPECT_EQ(game::capitalised(""), "");
}

TEST(Wording, SentencesHaveASpaceBetweenThemUnlessTheirStopIsWide) {
  EXPECT_EQ(game::joined_sentences({"", "One.", "", "Two."}), "One. Two.");
  EXPECT_EQ(game::joined_sentences({"一。", "二。"}), "一。二。");
  EXPECT_EQ(game::dotted({"a", "", "b"}), "a · b");
}

TEST(Wording, DatesPlacesAndAServersWordsComeFromTheCatalogue) {
  const Millis mid_march = 74 * 24h;
  const SystemLanguage english_afterwards{"en"};
  EXPECT_THAT(game::day_text(mid_march), testing::MatchesRegex("1[56] Mar 1970"));
  EXPECT_EQ(translated_difference("level rises after 30 s"), "level rises after 30 s");

  speak_made_up_language();
  EXPECT_THAT(game::day_text(mid_march), testing::EndsWith(" Márr 1970"));
  EXPECT_EQ(game::ordinal(22), "22ndd");
  EXPECT_EQ(game::tag_for("bye"), "BYÉÉ");
  EXPECT_EQ(game::tag_for("of_a_later_version"), "OF A LATER VERSION");
  EXPECT_EQ(translated_difference("level rises after 30 s"), "Lévélél rísésés áftérér: 30 s");
  EXPECT_EQ(translated_difference("hold off"), "Höldld: öfff");
}

class LongLabels : public testing::Test {
protected:
  LongLabels() { canvas.begin({{400, 400}}); }

  std::vector<std::string> lines_inside(const game::Rect& box) const {
    std::vector<std::string> lines;
    for (const game::Label& label : canvas.labels()) {
      EXPECT_TRUE(box.contains(label.box)) << label.text;
      lines.push_back(label.text);
    }
    return lines;
  }

  game::Canvas canvas{std::make_shared<game::FreeTypeFonts>()};
};

TEST_F(LongLabels, TakeTwoLinesInATallBox) {
  const game::Rect box{0, 0, 110, 44};
  game::fitted_text(canvas, "Solicitar revancha inmediata", box, {});
  EXPECT_THAT(lines_inside(box), testing::ElementsAre("Solicitar revancha", "inmediata"));
}

TEST_F(LongLabels, AreNeverBrokenInsideAWord) {
  const game::Rect box{0, 0, 110, 44};
  game::fitted_text(canvas, "Достопримечательности", box, {});
  EXPECT_THAT(lines_inside(box), testing::ElementsAre("Достопримечательности"));
}

TEST_F(LongLabels, EndInAnEllipsisWhenNoSizeFits) {
  const game::Rect box{0, 0, 60, 30};
  game::fitted_paragraph(canvas, "one two three four five six seven eight nine ten eleven", box,
                         {});
  EXPECT_THAT(lines_inside(box), testing::ElementsAre(testing::_, testing::EndsWith("…")));
}

TEST_F(LongLabels, ThatTranslateAlikeStayTwoButtons) {
  game::Focus focus;
  const auto pass = [&](game::Nav nav) {
    game::Ui ui{canvas, focus, {.nav = nav}, {}, game::Device::keyboard};
    const std::pair chosen{game::button(ui, {0, 0, 100, 40}, "Guardar"),
                           game::button(ui, {0, 50, 100, 40}, "Guardar")};
    ui.finish();
    return chosen;
  };
  pass(game::Nav::down);
  EXPECT_EQ(pass(game::Nav::confirm), std::pair(false, true));
}

} // namespace
} // namespace linefall::test

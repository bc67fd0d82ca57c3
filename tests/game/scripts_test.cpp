// Names and chat in the world's scripts, from the fonts that the packages bring.
#include "game/fonts/freetype_fonts.hpp"
#include "game/render/clusters.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace linefall::test {
namespace {

using game::Direction;

class Scripts : public testing::Test {
protected:
  static game::Cluster cluster(std::string_view text) {
    return {.text = text, .size = 32, .direction = game::direction_of(text)};
  }
  auto pixels(std::string_view text) { return fonts.draw(cluster(text), 0).pixels; }

  game::FreeTypeFonts fonts;
};

TEST_F(Scripts, EachHasLettersOfItsOwnAndNoBoxes) {
  for (const std::string_view two : {"あア", "한글", "汉字", "عك", "אש", "กฮ", "कह", "👍🎉"}) {
    const std::string_view one = two.substr(0, two.size() / 2);
    const std::string_view other = two.substr(two.size() / 2);
    EXPECT_FALSE(pixels(one).empty()) << one;
    EXPECT_TRUE(pixels(one) != pixels(other)) << one << " looks like " << other;
  }
}

TEST_F(Scripts, AnEmojiHasItsColoursAndASkinToneDoesNotWidenIt) {
  EXPECT_TRUE(std::ranges::any_of(
      pixels("👍"), [](const auto& pixel) { return pixel[3] == 255 && pixel[0] > pixel[2] + 100; }));
  EXPECT_EQ(fonts.advance(cluster("👍🏽")), fonts.advance(cluster("👍")));
}

TEST_F(Scripts, ArabicLettersJoin) {
  // Three of this letter are two small teeth and one bowl, where apart they would be three bowls.
  EXPECT_LT(fonts.advance(cluster("ببب")), 2.2F * fonts.advance(cluster("ب")));
}

TEST_F(Scripts, HebrewRunsFromTheRightAndANumberInItFromTheLeft) {
  const std::vector<game::Edges> edges = fonts.edges(cluster("אב 12"));
  ASSERT_EQ(edges.size(), 5U);
  EXPECT_GT(edges[0].leading, edges[1].leading);
  EXPECT_LT(edges[3].leading, edges[4].leading);
  EXPECT_LT(edges[4].leading, edges[1].trailing);
}

TEST_F(Scripts, AHebrewNameInAnEnglishSentenceKeepsItsPlace) {
  game::Cluster line = cluster("אב is here");
  line.direction = Direction::left_to_right;
  const std::vector<game::Edges> edges = fonts.edges(line);
  EXPECT_GT(edges.at(0).leading, edges.at(1).leading);
  EXPECT_LT(edges.at(0).leading, edges.at(3).leading);
}

TEST_F(Scripts, ACharacterIsDrawnAsTheChosenLanguageHasIt) {
  fonts.set_language("ja");
  const auto japanese = pixels("直");
  fonts.set_language("zh-CN");
  EXPECT_TRUE(japanese != pixels("直"));
}

} // namespace
} // namespace linefall::test

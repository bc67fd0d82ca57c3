// Translations, their placeholders and plural forms, and the files that they come from.
#include "catalogues/built_in.hpp"
#include "language/catalogue.hpp"
#include "language/plural_rule.hpp"
#include "language/translate.hpp"
#include "support/made_up_language.hpp"

#include <gmock/gmock.h>

#include <future>

namespace linefall::test {
namespace {

TEST(Translate, WithNoLanguageChosenAllIsEnglish) {
  EXPECT_EQ(tr("Ready"), "Ready");
  EXPECT_EQ(tr("{} beat {}", "Al", std::string{"Bo"}), "Al beat Bo");
  EXPECT_EQ(tr_n("{} row", "{} rows", 1), "1 row");
  EXPECT_EQ(tr_n("{} row from {}", "{} rows from {}", 0, "Al"), "0 rows from Al");
}

TEST(Translate, ATranslationMayReorderItsValuesAndAMissingLineStaysEnglish) {
  const MadeUpLanguage language{Translations{{"{} beat {}", "{1} lost to {0}"}, {"Quit", ""}}};
  EXPECT_EQ(tr("{} beat {}", "Al", "Bo"), "Bo lost to Al");
  EXPECT_EQ(tr("Ready"), "Ready");
  EXPECT_EQ(tr("Quit"), "Quit");
  EXPECT_EQ(tr(""), "") << "not the catalogue's header";
}

TEST(Translate, BracesInAValueAndOtherBracesInATextStayText) {
  EXPECT_EQ(tr("{} beat {}", "{1}", "{}"), "{1} beat {}");
  EXPECT_EQ(tr("{hold} {} { {", 3), "{hold} 3 { {");
}

TEST(Translate, ALineWhosePlaceholdersDoNotFitStaysEnglish) {
  const MadeUpLanguage language{
      Translations{{"{} wins", "somebody won"},
                   {"{} left", "{} and {} left"},
                   {"{} sat", "{7} sat down"},
                   {"{} row to {}|{} rows to {}", "a to {1}|{} b|{} c to {}"}}};
  EXPECT_EQ(tr("{} wins", "Al"), "Al wins");
  EXPECT_EQ(tr("{} left", "Al"), "Al left");
  EXPECT_EQ(tr("{} sat", "Al"), "Al sat");
  EXPECT_EQ(tr_n("{} row to {}", "{} rows to {}", 2, "Al"), "2 rows to Al");
}

TEST(Translate, AContextTellsTwoMeaningsApart) {
  const MadeUpLanguage language{Translations{{"Hold", "keep"}, {"a room\x04Hold", "pause"}}};
  EXPECT_EQ(tr("Hold"), "keep");
  EXPECT_EQ(tr_in("a room", "Hold"), "pause");
  EXPECT_EQ(tr_in("a key", "Hold"), "Hold");
}

TEST(Translate, TheCataloguesRulePicksThePluralForm) {
  const MadeUpLanguage language{Translations{{"{} row|{} rows", "{} one|{} few|many"}}};
  std::vector<std::string> texts;
  for (const int count : {1, 2, 5, 11, 21, 112, 1024, -2}) {
    texts.push_back(tr_n("{} row", "{} rows", count));
  }
  EXPECT_THAT(texts, testing::ElementsAre("1 one", "2 few", "many", "many", "21 one", "many",
                                          "1024 few", "-2 few"));
}

TEST(Translate, APluralRuleIsReadAsInCAndAMalformedOneIsRefused) {
  EXPECT_EQ(evaluate_plural_rule("2 + 3 * n - 8 / 2 - 1", 4), 9U);
  EXPECT_EQ(evaluate_plural_rule("n < 2 == 1 || !n && 0", 1), 1U);
  EXPECT_EQ(evaluate_plural_rule("n == 0 ? 0 : n == 1 ? 1 : 2", 7), 2U);
  EXPECT_EQ(evaluate_plural_rule("n == 0 ? 5 : 1 % n", 0), 5U);
  for (const std::string& rule :
       std::vector<std::string>{"", "n +", "(n", "n ? 1", "m", "n n", std::string(5000, '(')}) {
    EXPECT_EQ(evaluate_plural_rule(rule, 1), std::nullopt) << rule;
  }
}

TEST(Translate, OnlyTheThreadThatAsksForEnglishGetsIt) {
  const MadeUpLanguage language{Translations{{"Ready", "Set"}}};
  {
    const InEnglish english;
    EXPECT_EQ(tr("Ready"), "Ready");
    EXPECT_EQ(std::async(std::launch::async, [] { return tr("Ready"); }).get(), "Set");
  }
  EXPECT_EQ(tr("Ready"), "Set");
}

TEST(Catalogues, AFileThatIsCutShortOrIsSomethingElseIsRefused) {
  const std::string whole = mo_file({{"Ready", "Set"}});
  ASSERT_TRUE(Catalogue::read(whole));
  for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
    EXPECT_FALSE(Catalogue::read(std::string_view{whole}.substr(0, length))) << length;
  }
  EXPECT_FALSE(add_catalogue("ru", "<!doctype html><title>Bad gateway</title>"));
}

TEST(Catalogues, EachHasItsOwnNameAndARuleThatCanBeRead) {
  ASSERT_GE(built_in_catalogues().size(), 5U);
  for (const auto& [language, bytes, gzipped] : built_in_catalogues()) {
    EXPECT_NE(language.name, language.tag);
    EXPECT_NE(language.name, "English");
    std::string_view rule = Catalogue::read(bytes).value().header("Plural-Forms");
    rule = rule.substr(rule.find(" plural=") + std::string_view{" plural="}.size());
    EXPECT_TRUE(evaluate_plural_rule(rule.substr(0, rule.find(';')), 1)) << language.tag;
  }
}

} // namespace
} // namespace linefall::test

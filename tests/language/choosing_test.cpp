// Which language a person gets, from their system and their setting.
#include "language/translate.hpp"
#include "support/languages.hpp"
#include "support/made_up_language.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <map>

namespace linefall::test {
namespace {

std::string language_for(std::vector<std::string> wishes) {
  const SystemLanguage restores_english{"en"};
  offer_built_in_languages(std::move(wishes));
  return std::string{system_language()};
}

std::vector<std::string> wishes_with(const std::map<std::string, std::string>& variables) {
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    variables.contains(name) ? setenv(name, variables.at(name).c_str(), 1) : unsetenv(name);
  }
  return wishes_from_environment();
}

TEST(Choosing, TheFirstWishThatThereIsALanguageForWins) {
  EXPECT_EQ(language_for({"ru_RU.UTF-8"}), "ru");
  EXPECT_EQ(language_for({"tlh", "es-419", "ja"}), "es");
  EXPECT_EQ(language_for({"en_GB", "ko_KR"}), "en");
  EXPECT_EQ(language_for({"es_ES@euro"}), "es");
  EXPECT_EQ(language_for({"kok_IN"}), "en") << "Konkani is not Korean";
  EXPECT_EQ(language_for({"C.UTF-8"}), "en");
  EXPECT_EQ(language_for({}), "en");
}

TEST(Choosing, AReaderOfTraditionalChineseIsNotGivenSimplifiedUnasked) {
  for (const char* simplified : {"zh", "zh_CN.UTF-8", "zh_SG", "zh-Hans-HK"}) {
    EXPECT_EQ(language_for({simplified}), "zh-CN") << simplified;
  }
  for (const char* traditional : {"zh_TW.UTF-8", "zh_HK", "zh-Hant", "zh-Hant-CN"}) {
    EXPECT_EQ(language_for({traditional, "zh", "ja"}), "ja") << traditional;
  }
  EXPECT_EQ(language_for({"zh_TW", "zh_CN"}), "zh-CN");
}

TEST(Choosing, TheEnvironmentIsReadInGettextsOrder) {
  using testing::ElementsAre;
  EXPECT_THAT(wishes_with({{"LANGUAGE", "ko::ja"}, {"LANG", "ru_RU"}}),
              ElementsAre("ko", "ja", "ru_RU"));
  EXPECT_THAT(wishes_with({{"LC_ALL", "es"}, {"LC_MESSAGES", "ja"}, {"LANG", "ru"}}),
              ElementsAre("es"));
  EXPECT_THAT(wishes_with({{"LC_ALL", ""}, {"LC_MESSAGES", "ja"}, {"LANG", "ru"}}),
              ElementsAre("ja"));
  EXPECT_THAT(wishes_with({{"LANGUAGE", "ko"}, {"LC_ALL", "C"}}), ElementsAre());
  EXPECT_THAT(wishes_with({}), ElementsAre());
}

TEST(Choosing, TheSettingComesBeforeTheSystemUnlessItIsUnknown) {
  const SystemLanguage russian{"ru"};
  EXPECT_EQ(current_language(), "ru");
  EXPECT_EQ(tr_in("language name", "English"), "Русский");
  choose_language("zh_CN");
  EXPECT_EQ(current_language(), "zh-CN");
  choose_language("en");
  EXPECT_EQ(tr_in("language name", "English"), "English");
  choose_language("tlh");
  EXPECT_EQ(current_language(), "ru");
}

TEST(Choosing, ACatalogueThatArrivesLateIsUsedOnlyIfItIsStillWanted) {
  const SystemLanguage restores_english{"en"};
  std::vector<std::string> asked;
  offer_languages({.languages = {{"slow", "Slow"}, {"slower", "Slower"}},
                   .fetch = [&](std::string_view tag) { asked.emplace_back(tag); }});
  choose_language("slower");
  choose_language("slow");
  EXPECT_THAT(asked, testing::ElementsAre("slower", "slow"));
  EXPECT_EQ(current_language(), "en");
  add_catalogue("slow", mo_file({{"Ready", "slow"}}));
  add_catalogue("slower", mo_file({{"Ready", "slower"}}));
  EXPECT_EQ(tr("Ready"), "slow");
}

} // namespace
} // namespace linefall::test

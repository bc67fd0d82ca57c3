// The game follows the system's language, the setting and --language.
#include "rig/game_harness.hpp"
#include "support/made_up_language.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

TEST(LanguageChoice, TheSystemsLanguageIsUsedUntilTheSettingNamesAnother) {
  const MadeUpLanguage language{Translations{{"{} is here", "enter {}"}}};
  World world;
  GameHarness harness{world, into_room("den", "Ada")};
  ASSERT_TRUE(harness.reaches("Room"));
  world.add<RealClient>(person("Bo"), Route{}).ask("{'join': {'room': 'den'}}");
  EXPECT_TRUE(harness.comes_to_show("enter Bo"));

  harness.settings().language = "en";
  harness.frame();
  world.add<RealClient>(person("Cy"), Route{}).ask("{'join': {'room': 'den'}}");
  EXPECT_TRUE(harness.comes_to_show("Cy is here"));
}

TEST(LanguageChoice, TheFlagLastsForTheRunOrUntilTheSettingChanges) {
  const MadeUpLanguage language{Translations{}};
  World world;
  GameHarness harness{world, {.language = "en"}};
  harness.wait(1s);
  EXPECT_EQ(current_language(), "en");
  EXPECT_EQ(harness.settings().language, "");
  harness.settings().language = language.tag();
  harness.frame();
  EXPECT_EQ(current_language(), language.tag());
}

TEST(LanguageChoice, AnUnknownLanguageIsRefusedWithTheKnownOnes) {
  Process game{{program("linefall"), "--language", "tlh"}};
  EXPECT_NE(game.wait(), 0);
  EXPECT_THAT(game.err(), testing::ContainsRegex("no language \"tlh\".* en, .*zh-CN"));
}

} // namespace
} // namespace linefall::test

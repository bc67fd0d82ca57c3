// Claimed names, ratings and records, against a real server and its database.
#include "rig/readable.hpp"
#include "wire/secret.hpp"

#include <gmock/gmock.h>

#include <fstream>

namespace linefall::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Accounts : public testing::Test {
protected:
  /// The game on the computer whose files are in `home`.
  game::Launch from_home() const {
    game::Launch launch = from_elsewhere();
    launch.folders = {home.path(), home.path()};
    return launch;
  }

  game::Launch from_elsewhere() const { return {.server = *parse_address(server.address())}; }

  static void retype(GameHarness& harness, const std::string& text) {
    harness.press(Key::backspace, player_name_limit.longest).type(text).press(Key::enter);
  }

  /// From the list of rooms.
  static GameHarness& open_own_name(GameHarness& harness) {
    EXPECT_TRUE(harness.comes_to_show("CLAIM A NAME"));
    return harness.click("CLAIM A NAME");
  }

  static void claim(GameHarness& harness, const std::string& name) {
    open_own_name(harness).type(name).press(Key::enter); // "Guest" is not in the field.
    EXPECT_TRUE(harness.comes_to_show("CLAIMED"));
  }

  /// Ends the visit, and waits until the server has let go of the name.
  void leave(GameHarness& harness) {
    const std::string name = harness.session().account().name();
    const auto players = [&] {
      return server.get("/admin/players", "Authorization: Bearer sesame\r\n");
    };
    ASSERT_THAT(players(), HasSubstr(name));
    harness.app().context().screens.leave(game::Scope::server);
    ASSERT_TRUE(harness.until([&] { return players().find(name) == std::string::npos; }));
  }

  std::string keyring() const { return *read_text(home.path() / "secrets.txt"); }

  ServerProcess server{{"--admin-token", "sesame"}};
  client::Network network;
  TemporaryFolder home;
};

TEST_F(Accounts, ARenamedClaimSignsInByItselfNextTimeUnlessAnotherNameIsAskedFor) {
  GameHarness first{network, from_home()};
  claim(first, "Zoë");
  retype(first.press(Key::down), "Ольга");
  ASSERT_TRUE(first.until([&] { return first.session().account().name() == "Ольга"; }));
  leave(first);

  game::Launch as_bo = from_home();
  as_bo.name = "Bo";
  GameHarness bo{network, as_bo};
  EXPECT_THAT(open_own_name(bo).text(), HasSubstr("Sign in as Ольга"));
  expect_readable(bo);

  GameHarness second{network, from_home()};
  ASSERT_TRUE(second.comes_to_show("UNRATED"));
  EXPECT_THAT(second.text(), HasSubstr("Ольга"));
  expect_readable(second);
}

TEST_F(Accounts, TheSecretIsHiddenUntilAskedForAndMovesTheNameToAnotherComputer) {
  GameHarness first{network, from_elsewhere()};
  claim(first, "Zoë");
  const std::string secret = first.click("Copy").app().context().copied.value();
  EXPECT_THAT(first.text(), Not(HasSubstr(secret)));
  EXPECT_THAT(first.click("Show").text(), HasSubstr(secret));
  leave(first);

  GameHarness second{network, from_home()};
  retype(open_own_name(second), "ZOË");
  EXPECT_TRUE(second.comes_to_show("someone else's name"));
  second.click("Its secret").type("junk").press(Key::enter);
  EXPECT_TRUE(second.comes_to_show(parse_secret("junk").why().substr(1, 12)));
  second.app().read_clipboard = [&] { return " " + secret + "\r\n"; };
  second.press(Key::backspace, 4).hold(Key::left_control).press(Key::v).press(Key::enter);
  ASSERT_TRUE(second.comes_to_show("CLAIMED"));
  EXPECT_THAT(keyring(), HasSubstr(secret + " Zoë"));
}

TEST_F(Accounts, DeletingAsksFirstAndThenFreesTheNameAndForgetsItsSecret) {
  GameHarness harness{network, from_home()};
  claim(harness, "Zoë");
  expect_readable(harness.click("Show").click("Delete my name and data"));
  EXPECT_EQ(harness.app().context().connection->deleting, "");
  ASSERT_TRUE(harness.click("Delete them for good?").comes_to_show("GUEST"));
  EXPECT_THAT(keyring(), Not(HasSubstr("Zoë")));
  leave(harness);
  GameHarness other{network, from_elsewhere()};
  claim(other, "Zoë");
}

TEST_F(Accounts, ASecretThatCannotBeKeptIsShownWithAWarning) {
  std::ofstream{home.path() / "secrets.txt"} << "something else\n";
  GameHarness harness{network, from_home()};
  claim(harness, "Zoë");
  EXPECT_THAT(harness.text(), HasSubstr("Copy it now"));
  EXPECT_THAT(harness.text(), HasSubstr(harness.session().secret()));
  EXPECT_EQ(keyring(), "something else\n");
}

TEST_F(Accounts, ASoloGameIsShownAsSavedWithItsRank) {
  GameHarness harness{network, from_home()};
  claim(harness, "Zoë");
  ASSERT_TRUE(harness.press(Key::escape)
                  .click("Solo game on this server")
                  .click("Simple")
                  .reaches("Playing"));
  ASSERT_TRUE(harness.top_out().comes_to_show("SAVED"));
  EXPECT_THAT(harness.text(), HasSubstr("Unranked: nothing was scored"));
  expect_readable(harness);

  ASSERT_TRUE(harness.press(Key::escape).click("Marathon").reaches("Playing"));
  ASSERT_TRUE(harness.top_out().comes_to_show("SAVED"));
  EXPECT_THAT(harness.text(), HasSubstr("1st on this server's leaderboard"));
}

TEST_F(Accounts, AQuickMatchShowsEachPlayerTheirNewRating) {
  GameHarness ada{network, from_home()};
  GameHarness bo{network, from_elsewhere()};
  claim(ada, "Ada");
  claim(bo, "Bo");
  ada.press(Key::escape).click("Quick match");
  bo.press(Key::escape).click("Quick match");
  ASSERT_TRUE(ada.until([&] {
    bo.frame();
    return ada.screen() == "Playing" && bo.screen() == "Playing";
  }));
  bo.top_out();

  // By Glickman's formulas, for two newcomers at 1500 ± 350.
  EXPECT_TRUE(bo.comes_to_show("Rating 1338 (−162)"));
  EXPECT_TRUE(ada.comes_to_show("Rating 1662 (+162)"));
  EXPECT_THAT(ada.text(), HasSubstr("SAVED"));
  EXPECT_THAT(bo.click("Room and chat").click("Leave").text(), HasSubstr("RATING 1338?"));
}

} // namespace
} // namespace linefall::test

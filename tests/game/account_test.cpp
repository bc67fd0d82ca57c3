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

  static void retype(Desk& desk, const std::string& text) {
    desk.press(Key::Backspace, player_name_limit.longest).type(text).press(Key::Enter);
  }

  /// From the list of rooms.
  static Desk& open_own_name(Desk& desk) {
    EXPECT_TRUE(desk.comes_to_show("CLAIM A NAME"));
    return desk.click("CLAIM A NAME");
  }

  static void claim(Desk& desk, const std::string& name) {
    retype(open_own_name(desk), name);
    EXPECT_TRUE(desk.comes_to_show("CLAIMED"));
  }

  /// Ends the visit, and waits until the server has let go of the name.
  void leave(Desk& desk) {
    const std::string name = desk.session().account().name();
    const auto players = [&] {
      return server.get("/admin/players", "Authorization: Bearer sesame\r\n");
    };
    ASSERT_THAT(players(), HasSubstr(name));
    desk.app().context().screens.leave(game::Scope::server);
    ASSERT_TRUE(desk.until([&] { return players().find(name) == std::string::npos; }));
  }

  std::string keyring() const { return *read_text(home.path() / "secrets.txt"); }

  ServerProcess server{{"--admin-token", "sesame"}};
  client::Network network;
  TemporaryFolder home;
};

TEST_F(Accounts, ARenamedClaimSignsInByItselfNextTimeUnlessAnotherNameIsAskedFor) {
  Desk first{network, from_home()};
  claim(first, "Zoë");
  retype(first.press(Key::Down), "Ольга");
  ASSERT_TRUE(first.until([&] { return first.session().account().name() == "Ольга"; }));
  leave(first);

  game::Launch as_bo = from_home();
  as_bo.name = "Bo";
  Desk bo{network, as_bo};
  EXPECT_THAT(open_own_name(bo).text(), HasSubstr("Sign in as Ольга"));
  expect_readable(bo);

  Desk second{network, from_home()};
  ASSERT_TRUE(second.comes_to_show("UNRATED"));
  EXPECT_THAT(second.text(), HasSubstr("Ольга"));
  expect_readable(second);
}

TEST_F(Accounts, TheSecretIsHiddenUntilAskedForAndMovesTheNameToAnotherComputer) {
  Desk first{network, from_elsewhere()};
  claim(first, "Zoë");
  const std::string secret = first.click("Copy").app().context().copied.value();
  EXPECT_THAT(first.text(), Not(HasSubstr(secret)));
  EXPECT_THAT(first.click("Show").text(), HasSubstr(secret));
  leave(first);

  Desk second{network, from_home()};
  retype(open_own_name(second), "ZOË");
  EXPECT_TRUE(second.comes_to_show("someone else's name"));
  second.click("Its secret").type("junk").press(Key::Enter);
  EXPECT_TRUE(second.comes_to_show(parse_secret("junk").why().substr(1, 12)));
  second.app().read_clipboard = [&] { return " " + secret + "\r\n"; };
  second.press(Key::Backspace, 4).hold(Key::LControl).press(Key::V).press(Key::Enter);
  ASSERT_TRUE(second.comes_to_show("CLAIMED"));
  EXPECT_THAT(keyring(), HasSubstr(secret + " Zoë"));
}

TEST_F(Accounts, DeletingAsksFirstAndThenFreesTheNameAndForgetsItsSecret) {
  Desk desk{network, from_home()};
  claim(desk, "Zoë");
  expect_readable(desk.click("Show").click("Delete my name and data"));
  EXPECT_EQ(desk.app().context().visit->deleting, "");
  ASSERT_TRUE(desk.click("Delete them for good?").comes_to_show("GUEST"));
  EXPECT_THAT(keyring(), Not(HasSubstr("Zoë")));
  leave(desk);
  Desk other{network, from_elsewhere()};
  claim(other, "Zoë");
}

TEST_F(Accounts, ASecretThatCannotBeKeptIsShownWithAWarning) {
  std::ofstream{home.path() / "secrets.txt"} << "something else\n";
  Desk desk{network, from_home()};
  claim(desk, "Zoë");
  EXPECT_THAT(desk.text(), HasSubstr("Copy it now"));
  EXPECT_THAT(desk.text(), HasSubstr(desk.session().secret()));
  EXPECT_EQ(keyring(), "something else\n");
}

TEST_F(Accounts, ASoloGameIsShownAsSavedWithItsRank) {
  Desk desk{network, from_home()};
  claim(desk, "Zoë");
  ASSERT_TRUE(
      desk.press(Key::Escape).click("Solo game on this server").click("Simple").reaches("Playing"));
  ASSERT_TRUE(desk.top_out().comes_to_show("SAVED"));
  EXPECT_THAT(desk.text(), HasSubstr("Unranked: nothing was scored"));
  expect_readable(desk);

  ASSERT_TRUE(desk.press(Key::Escape).click("Marathon").reaches("Playing"));
  ASSERT_TRUE(desk.top_out().comes_to_show("SAVED"));
  EXPECT_THAT(desk.text(), HasSubstr("1st on this server's leaderboard"));
}

TEST_F(Accounts, AQuickMatchShowsEachPlayerTheirNewRating) {
  Desk ada{network, from_home()};
  Desk bo{network, from_elsewhere()};
  claim(ada, "Ada");
  claim(bo, "Bo");
  ada.press(Key::Escape).click("Quick match");
  bo.press(Key::Escape).click("Quick match");
  ASSERT_TRUE(ada.until([&] {
    bo.frame();
    return ada.screen() == "Playing" && bo.screen() == "Playing";
  }));
  bo.press(Key::Escape).click("Leave the room");

  // By Glickman's formulas, for two newcomers at 1500 ± 350.
  EXPECT_TRUE(bo.comes_to_show("Rating 1338 (−162)"));
  EXPECT_TRUE(ada.comes_to_show("Rating 1662 (+162)"));
  EXPECT_THAT(ada.text(), HasSubstr("SAVED"));
  EXPECT_THAT(bo.text(), HasSubstr("RATING 1338"));
}

} // namespace
} // namespace linefall::test

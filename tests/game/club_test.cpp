// Tournaments, records and moderation in the game, against a real server.
#include "rig/readable.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

class ClubScreens : public testing::Test {
protected:
  void as_operator(Arguments words) const {
    words.insert(words.begin(), program("linefall-cli"));
    words.insert(words.end(), {"--server", server.address(), "--token", "sesame"});
    Process cli{words};
    EXPECT_EQ(cli.wait(), 0) << cli.err();
  }

  static GameHarness& choose(GameHarness& harness, std::string_view text) {
    EXPECT_TRUE(harness.until([&] {
      return std::ranges::count(harness.labels(), text, &game::Label::text) > 0;
    })) << harness.text();
    return harness.click(text);
  }

  static void look_at(GameHarness& harness, std::string_view text) {
    ASSERT_TRUE(harness.comes_to_show(text)) << harness.text();
    expect_readable(harness, "·");
  }

  ServerProcess server{
      {"--admin-token", "sesame", "--server-name", "Attic", "--message-of-the-day", "Cup tonight"}};
  client::Network network;
};

TEST_F(ClubScreens, ANightFromItsCreationToItsReplayAndAStrike) {
  GameHarness al{network, {.server = *parse_address(server.address()), .name = "Al"}};
  look_at(al, "Cup tonight");
  choose(al, "CLAIM A NAME").press(Key::enter);
  ASSERT_TRUE(al.comes_to_show("CLAIMED"));
  choose(choose(al.press(Key::escape), "Tournaments"), "New tournament");
  look_at(al, "No-show after");
  al.type("Cup").press(Key::down, 3).press(Key::left).click("Create");
  choose(al, "Enter");
  look_at(al, "You are in");

  const TemporaryFolder folder;
  Process bot{{program("linefall-bot"), "play", "--server", server.address(), "--tournament", "1",
               "--claim", "--name", "Tin", "--data-dir", folder.path()}};
  ASSERT_TRUE(al.comes_to_show("Tin"));
  al.click("Start");
  look_at(al, "or you lose the series");
  al.press(Key::enter);
  ASSERT_TRUE(al.reaches("Playing"));
  al.top_out();
  choose(al, "Back to the tournament");
  look_at(al, "Tin has won it. You are 2nd of 2.");
  EXPECT_EQ(bot.wait(), 0) << bot.err();

  al.click("Tin");
  look_at(al, "Undo the result");
  al.click("Round 1");
  ASSERT_TRUE(al.reaches("Replay"));
  choose(al.press(Key::escape), "Report").type("too good").press(Key::enter);
  ASSERT_TRUE(al.comes_to_show("The moderators will see"));
  choose(choose(al.press(Key::escape), "Entrants"), "Tin");
  look_at(al, "Against you: you 0, they 1");

  as_operator({"admin", "role", "Al", "moderator"});
  choose(al.press(Key::escape, 3), "Moderation");
  look_at(al, "too good");
  al.click("Strike").click("Sure?");
  ASSERT_TRUE(al.comes_to_show("There are none."));
  al.click("Log");
  look_at(al, "match 1");
  choose(al.click("Players"), "Al");
  look_at(al, "Forbid this name");
  choose(al.press(Key::escape, 2), "Leaderboards");
  look_at(al, "Nobody is on it yet");
}

TEST_F(ClubScreens, ALinkClaimsANameOnTheWayInAndASeriesEndsTheWarmUp) {
  as_operator({"tournament", "create", "Cup", "--format", "swiss"});
  GameHarness al{network,
                 {.server = *parse_address(server.address()), .name = "Al", .tournament = 1}};
  GameHarness bo{network,
                 {.server = *parse_address(server.address()), .name = "Bo", .tournament = 1}};
  look_at(al, "I have a name already");
  al.click("Enter");
  choose(al, "Warm up");
  choose(bo, "Enter");
  ASSERT_TRUE(bo.comes_to_show("You are in"));
  as_operator({"tournament", "start", "1"});
  ASSERT_TRUE(al.comes_to_show("Round 1: you meet Bo"));
  EXPECT_EQ(al.screen(), "Room");

  choose(al.click("Leave"), "Go to your seat");
  ASSERT_TRUE(al.reaches("Room"));
  as_operator({"tournament", "award", "1", "1", "Al"});
  choose(choose(al, "Back to the tournament"), "Table");
  look_at(al, "You are 1st of 2");
}

} // namespace
} // namespace linefall::test

// Playing with others: finding a room, running it, talking in it, and watching.
#include "game/fonts/freetype_fonts.hpp"
#include "rig/readable.hpp"

#include <SFML/System/String.hpp>
#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using testing::HasSubstr;
using testing::Not;

RealClient& guest(World& world, const std::string& name,
                  const std::string& join = "'room': 'den'") {
  auto& client = world.add<RealClient>(person(name), Route{.address = "10.0.2." + name});
  client.ask("{'join': {" + join + "}}");
  return client;
}

game::Launch at_the_server() {
  return into_room("", "Ada");
}

TEST(Rooms, AServerIsReachedByItsAddressAndRememberedForTheNextRun) {
  World world;
  const TemporaryFolder folder;
  const game::Launch launch{.folders = {folder.path(), folder.path()}};
  guest(world, "Bo");
  {
    GameHarness harness{world, launch};
    harness.click("Multiplayer")
        .type("Ada")
        .press(Key::enter)
        .type("example.test:9")
        .press(Key::enter);
    ASSERT_TRUE(harness.comes_to_show("den"));
    EXPECT_THAT(harness.text(), HasSubstr("Versus · 1 of 100"));
  }
  GameHarness harness{world, launch};
  ASSERT_TRUE(harness.click("Multiplayer").press(Key::enter).comes_to_show("den"));
  ASSERT_TRUE(harness.click("den").reaches("Room"));
  EXPECT_THAT(harness.text(), HasSubstr("http://example.test:9/play/den"));
  EXPECT_THAT(harness.text(), HasSubstr("Ada you"));
}

TEST(Rooms, TheHostTakesABreakCorrectsTheScoreAndBansSomeoneWhoHasLeft) {
  World world;
  GameHarness harness{world, into_room("den", "Ada")};
  ASSERT_TRUE(harness.reaches("Room"));
  RealClient& bo = guest(world, "Bo");
  ASSERT_TRUE(harness.click("Take a break").comes_to_show("put the next round on hold"));
  EXPECT_TRUE(bo.session().room()->on_hold());

  harness.click("Bo").click("Wins").press(Key::right).wait(1s).press(Key::escape);
  EXPECT_EQ(bo.session().member(bo.session().id())->wins(), 1);

  bo.ask("{'leave': {}}");
  ASSERT_TRUE(harness.wait(1s).click("Bo").comes_to_show("Has left the room"));
  ASSERT_TRUE(harness.click("Ban").reaches("Room"));
  bo.ask("{'join': {'room': 'den'}}");
  harness.wait(1s);
  EXPECT_EQ(bo.heard<pb::Error>().at(0).code(), pb::ERROR_CODE_BANNED);
}

TEST(Rooms, AReservedSeatShowsUntilItsPlayerSits) {
  World world;
  guest(world, "Bo", "'room': 'den', 'settings': {'seats': 2, 'reserved': {'names': ['cy']}}");
  world.run(200ms);
  GameHarness harness{world, into_room("den", "Ada")};
  ASSERT_TRUE(harness.comes_to_show("A seat is kept for cy"));
  guest(world, "Cy");
  EXPECT_TRUE(harness.until([&] { return !harness.shows("A seat is kept"); }));
}

TEST(Rooms, ALockedRoomAsksForItsPassword) {
  World world;
  guest(world, "Bo", "'room': 'den', 'password': 'sesame'");
  world.run(200ms);
  GameHarness harness{world, into_room("den", "Ada")};
  harness.wait(500ms).type("sesame");
  EXPECT_EQ(harness.screen(), "Rooms");
  EXPECT_THAT(harness.text(), HasSubstr("password"));
  EXPECT_THAT(harness.text(), Not(HasSubstr("sesame")));
  EXPECT_TRUE(harness.press(Key::enter).reaches("Room"));
}

TEST(Rooms, ANewRoomCanBeLockedAndUnlisted) {
  World world;
  GameHarness harness{world, at_the_server()};
  harness.type("den").press(Key::down).type("sesame").click("Unlisted").click("Play");
  ASSERT_TRUE(harness.reaches("Room"));
  EXPECT_THAT(harness.text(), HasSubstr("Locked  ·  Unlisted"));
}

void tell_lan_address(World& world) {
  world.perform([](server::Lobby& lobby) { lobby.set_lan_url("http://lan-host:7420"); });
}

TEST(Rooms, HostingShowsALinkThatABrowserAndTheGameBothTakeAndCopiesIt) {
  World world;
  tell_lan_address(world);
  GameHarness harness{world};
  ASSERT_TRUE(harness.click("Multiplayer").click("Host a game").reaches("Room"));
  EXPECT_EQ(harness.click("COPY").app().context().copied, "http://lan-host:7420/play/home");
  EXPECT_EQ(*parse_address(*harness.app().context().copied),
            (Address{.host = "lan-host", .room = "home"}));
  EXPECT_EQ(harness.press(Key::right).press(Key::enter).screen(), "Invitation");
  expect_readable(harness.wait(5s));
}

TEST(Rooms, AnInvitationNeverSendsAFriendToLocalhost) {
  for (const auto& [dialled, shown] :
       {std::pair{"localhost", "lan-host"}, {"::1", "lan-host"}, {"example.org", "example.org"}}) {
    World world;
    tell_lan_address(world);
    game::Launch launch = into_room("den", "Ada");
    launch.server = {.host = dialled};
    GameHarness harness{world, launch};
    ASSERT_TRUE(harness.reaches("Room"));
    EXPECT_EQ(harness.click("COPY").app().context().copied,
              "http://" + std::string{shown} + ":7420/play/den");
  }
}

TEST(Rooms, AnInvitationSaysWhenOnlyThisComputerCanUseIt) {
  World world;
  GameHarness harness{world};
  ASSERT_TRUE(harness.click("Multiplayer").click("Host a game").reaches("Room"));
  EXPECT_THAT(harness.text(), HasSubstr("THIS COMPUTER ONLY"));
}

TEST(Rooms, AGuestWhoCameByALinkGivesANameAndKeepsTheRoom) {
  World world;
  GameHarness harness{world, into_room("den", "")};
  ASSERT_TRUE(harness.reaches("Room"));
  add_bots(world, "den", 1);
  harness.wait(300ms).click("Your name").type("Zoë").press(Key::enter);
  ASSERT_TRUE(harness.comes_to_show("Zoë you"));
  EXPECT_EQ(harness.session().room()->members_size(), 2);
  EXPECT_TRUE(harness.app().context().connection->is_host());
  EXPECT_EQ(harness.settings().name, "Zoë");
  EXPECT_FALSE(harness.shows("Your name"));
}

TEST(Rooms, ALineThatIsRefusedGoesBackIntoItsField) {
  World world;
  GameHarness harness{world, into_room("den", "Ada")};
  ASSERT_TRUE(harness.reaches("Room"));
  harness.press(Key::tab);
  for (int line = 0; line <= server::chat_rate.count; ++line) {
    harness.type("line " + std::to_string(line)).press(Key::enter).wait(100ms);
  }
  harness.wait(3s).press(Key::enter).wait(200ms);
  EXPECT_EQ(harness.app().context().connection->chat.back().text(), "line 5");
}

TEST(Names, AreShownAsTyped) {
  for (const std::string name : {"Zoë", "Ольга", "<b>Al</b>"}) {
    World world;
    GameHarness harness{world};
    harness.click("Multiplayer").type(name).click("Host a game");
    ASSERT_TRUE(harness.reaches("Room"));
    EXPECT_THAT(harness.text(), HasSubstr(name + " you"));
    add_bots(world, "home", 1);
    ASSERT_TRUE(harness.click("Ready").reaches("Countdown"));
    EXPECT_THAT(harness.text(), HasSubstr(name));
    for (std::string_view rest = name; !rest.empty();) {
      EXPECT_TRUE(game::FreeTypeFonts{}.has(take_code_point(rest))) << name;
    }
  }
}

TEST(Names, WithANewlineAnEscapeCodeABrokenByteOr10KilobytesAreRefusedWithTheReason) {
  for (const auto& [name, reason] : {std::pair<std::string, std::string>{"A\nl", "control"},
                                     {"\x1b[31mAl", "control"},
                                     {"A\xff", "UTF-8"},
                                     {std::string(10'000, 'a'), "24"}}) {
    World world;
    GameHarness harness{world};
    harness.app().read_clipboard = [text = name] { return text; };
    harness.click("Multiplayer").type("Al").hold(Key::left_control).press(Key::v);
    EXPECT_EQ(harness.settings().name, "Al");
    EXPECT_THAT(harness.text(), HasSubstr(reason));

    Process flagged{{program("linefall"), "--name", name}};
    EXPECT_EQ(flagged.wait(), 1);
    EXPECT_THAT(flagged.err(), HasSubstr(reason));
  }
}

/// Ada is at the window and is the host. Bo is another client.
class InARoom : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_TRUE(harness.reaches("Room"));
    bo = &guest(world, "Bo");
    ASSERT_TRUE(harness.comes_to_show("Bo is here"));
  }

  const pb::RoomState& room() { return *bo->session().room(); }
  const pb::Member& member_bo() { return *harness.session().member(bo->session().id()); }
  void step_up(std::string_view row) { harness.click(row).press(Key::right); }

  World world;
  GameHarness harness{world, into_room("den", "Ada")};
  RealClient* bo = nullptr;
};

TEST_F(InARoom, ChatGoesBothWaysUntilAPlayerIsMuted) {
  harness.press(Key::tab).press(Key::m).type("gl hf").press(Key::enter).wait(200ms);
  EXPECT_EQ(bo->heard<pb::Chat>().back().text(), "gl hf");
  EXPECT_FALSE(harness.settings().mute);
  bo->ask("{'say': {'text': '{you} too'}}");
  ASSERT_TRUE(harness.comes_to_show("Bo {you} too"));

  harness.press(Key::down)
      .press(Key::down)
      .press(Key::enter)
      .click("Mute for me")
      .press(Key::escape);
  bo->ask("{'say': {'text': 'noise'}}");
  EXPECT_THAT(harness.wait(300ms).text(), Not(HasSubstr("noise")));
}

TEST_F(InARoom, TheHostSetsTheRulesAndEveryoneGetsThem) {
  harness.click("Rules");
  step_up("First to");
  harness.click("Teams").click("Rounds start").click("Allow auto mode");
  step_up("Spectator delay");
  harness.click("Password").type("sesame").press(Key::enter);
  for (int screens = 0; !harness.shows("Details") && screens < 20; ++screens) {
    harness.press(Key::up).wait(20ms);
  }
  harness.click("Details").wait(100ms).click("Garbage");
  step_up("Starting garbage");
  harness.click("Pieces").click("Half turn").press(Key::escape, 2).wait(300ms);
  const pb::RoomSettings& settings = room().settings();
  EXPECT_EQ(settings.first_to(), 2);
  EXPECT_EQ(settings.teams(), 2);
  EXPECT_EQ(settings.auto_start(), pb::AUTO_START_TIMED);
  EXPECT_FALSE(settings.allow_auto_mode());
  EXPECT_EQ(settings.spectator_delay(), 1000);
  EXPECT_TRUE(room().has_password());
  EXPECT_EQ(settings.rules().starting_garbage(), 1);
  EXPECT_FALSE(settings.rules().half_turn());

  ASSERT_EQ(member_bo().team(), 2);
  harness.click("Bo").click("Team").wait(300ms);
  EXPECT_EQ(member_bo().team(), 1);
}

TEST_F(InARoom, TheHostHandicapsMutesAndBans) {
  harness.click("Bo");
  step_up("Extra garbage");
  harness.click("Mute for everyone").wait(500ms);
  EXPECT_EQ(member_bo().handicap().extra_garbage(), 1);
  EXPECT_TRUE(member_bo().muted());
  ASSERT_TRUE(harness.click("Ban").reaches("Room"));
  bo->ask("{'join': {'room': 'den'}}");
  harness.wait(200ms);
  EXPECT_EQ(bo->heard<pb::Error>().back().code(), pb::ERROR_CODE_BANNED);
}

TEST_F(InARoom, TheHostCanPassTheRoleOnAndIsToldWhyWhenKicked) {
  harness.click("Bo").click("Make host").press(Key::escape).wait(200ms);
  EXPECT_THAT(harness.text(), Not(HasSubstr("Add a bot")));
  bo->ask("{'kick': {'playerId': " + std::to_string(to_wire(harness.session().id())) + "}}");
  ASSERT_TRUE(harness.reaches("Rooms"));
  EXPECT_THAT(harness.text(), HasSubstr("The host"));
}

TEST(Rooms, ABotOfAnyLevelCanBeAdded) {
  World world;
  GameHarness harness{world, into_room("den", "Ada")};
  ASSERT_TRUE(harness.reaches("Room"));
  harness.click("Add a bot").press(Key::up, 3).press(Key::left);
  EXPECT_THAT(harness.text(), HasSubstr("Expert"));
  EXPECT_TRUE(harness.click("Add").comes_to_show("expert"));
}

TEST_F(InARoom, TheHostAddsBotsStartsAndAborts) {
  harness.click("Add a bot");
  step_up("How many");
  harness.click("Add").wait(200ms);
  EXPECT_EQ(std::ranges::count(room().members(), true, &pb::Member::bot), 2);
  ASSERT_TRUE(harness.click("Start now").reaches("Playing"));
  EXPECT_THAT(harness.text(), HasSubstr("4 LEFT"));
  harness.press(Key::tab).click("Room").click("Abort round").wait(500ms);
  EXPECT_EQ(harness.screen(), "Room");
  EXPECT_TRUE(world.finished().back().result.aborted());
}

TEST_F(InARoom, ResultsHaveEachPlayersFiguresAndOneKeyAsksForARematch) {
  ASSERT_TRUE(harness.click("Start now").reaches("Playing"));
  ASSERT_TRUE(harness.top_out().reaches("Results"));
  for (const char* part : {"DEFEAT", "Bo wins the round", "1st Bo", "2nd Ada", "PIECES / S",
                           "ATTACK / MIN", "SENT", "RECEIVED"}) {
    EXPECT_THAT(harness.text(), HasSubstr(part));
  }
  bo->ask("{'setReady': {'ready': true}}");
  EXPECT_TRUE(harness.press(Key::enter).reaches("Countdown"));
}

TEST_F(InARoom, ACutConnectionShowsAndTheRoundGoesOnAfterIt) {
  harness.line().route.delay = 60ms;
  ASSERT_TRUE(harness.click("Start now").reaches("Playing"));
  EXPECT_THAT(harness.text(), HasSubstr("Ping "));
  harness.line().route.down_until = world.now() + 2s;
  harness.line().cut();
  ASSERT_TRUE(harness.comes_to_show("Reconnecting…"));
  ASSERT_TRUE(harness.until([&] { return harness.session().status() == client::Status::online; }));
  harness.wait(500ms).press(Key::space).wait(500ms);
  EXPECT_EQ(harness.screen(), "Playing");
  EXPECT_EQ(bo->session().round()->find(harness.session().id())->board.view().stats.pieces, 1);
}

TEST_F(InARoom, InACrowdTheTargetIsMarkedAndAKnockedOutPlayerWatchesOn) {
  add_bots(world, "den", 2);
  ASSERT_TRUE(harness.wait(200ms).click("Start now").reaches("Playing"));
  EXPECT_THAT(harness.press(Key::num3).text(), HasSubstr("Target: K.O."));
  const game::Scene scene = harness.wait(1s).app().context().connection->display->scene();
  EXPECT_EQ(std::ranges::count(scene.boards, true, &game::SceneBoard::target), 1);

  ASSERT_TRUE(harness.top_out().comes_to_show("KNOCKED OUT"));
  ASSERT_TRUE(harness.reaches("Watching"));
  EXPECT_THAT(harness.text(), HasSubstr("3 LEFT"));
}

TEST(Rooms, TheResultsOfACrowdShowThePlayersOwnFiguresWithoutScrolling) {
  World world;
  GameHarness harness{world, into_room("den", "Ada")};
  ASSERT_TRUE(harness.reaches("Room"));
  std::vector<RealClient*> others;
  for (const char* name : {"1", "2", "3", "4", "5", "6", "7"}) {
    others.push_back(&guest(world, name).ask("{'setReady': {'ready': true}}"));
  }
  ASSERT_TRUE(harness.wait(500ms).press(Key::enter).reaches("Playing"));
  harness.top_out().wait(500ms);
  for (RealClient* other : others) {
    other->quit();
  }
  ASSERT_TRUE(harness.reaches("Results"));
  EXPECT_THAT(harness.text(), HasSubstr("8th Ada"));
}

TEST(Spectating, StartsInMidRoundFollowsAnyBoardAndLeadsToASeat) {
  World world;
  add_bots(world, "den", 3);
  world.run(8s);
  game::Launch launch = into_room("den", "Ada");
  launch.spectate = true;
  GameHarness harness{world, launch};
  ASSERT_TRUE(harness.reaches("Watching"));
  const auto followed = [&] {
    return harness.app().context().connection->display->scene().boards.front();
  };
  harness.wait(300ms);
  EXPECT_GT(followed().view.stats.pieces, 0);
  EXPECT_EQ(followed().name, "Bot 1");
  harness.press(Key::right);
  EXPECT_EQ(followed().name, "Bot 2");
  harness.press(Key::enter).wait(200ms);
  EXPECT_EQ(harness.session().member(harness.session().id())->role(), pb::ROLE_WAITING);
}

TEST(Spectating, ASoloGameIsChosenFromTheListAndShowsWhoseItIs) {
  World world;
  RealClient& runner =
      guest(world, "Bo", "'room': 'run', 'settings': {'rules': {'mode': 'sprint'}}");
  world.run(200ms);
  runner.ask("{'setReady': {'ready': true}}");
  GameHarness harness{world, at_the_server()};
  ASSERT_TRUE(harness.comes_to_show("Sprint"));
  ASSERT_TRUE(harness.click("run").reaches("Watching"));
  EXPECT_THAT(harness.text(), HasSubstr("Bo"));
}

} // namespace
} // namespace linefall::test

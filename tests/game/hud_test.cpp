// What the play screen shows in each mode, in a crowd, and around a round.
#include "game/play/knock_outs.hpp"
#include "game/play/layout.hpp"
#include "game/screens/results_standings.hpp"
#include "rig/printing.hpp"
#include "rig/readable.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using game::Point;
using game::Rect;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

RealClient& opponent(World& world, const std::string& name, const std::string& settings = "") {
  return world.add<RealClient>(person(name), Route{.address = "10.0.4." + name})
      .ask("{'join': {'room': 'den', 'settings': {" + settings + "}}}");
}

TEST(Figures, EachSoloModeLeadsWithItsOwn) {
  for (const auto& [mode, figures] :
       {std::pair{Mode::sprint, "LINES LEFT 40 TIME 0:0.\\.. PIECES / S 0.00"},
        {Mode::dig, "ROWS LEFT 10 TIME 0:0.\\.. PIECES / S 0.00"},
        {Mode::ultra, "SCORE 0 TIME LEFT 1:5.\\.. PIECES / S 0.00"},
        {Mode::marathon, "SCORE 0 LINES 0 LEVEL 1 TIME 0:0."}}) {
    World world;
    GameHarness harness{world, solo(mode)};
    ASSERT_TRUE(harness.reaches("Playing"));
    EXPECT_THAT(harness.wait(200ms).text(), ContainsRegex(figures));
    EXPECT_EQ(harness.shows("LEVEL"), mode == Mode::marathon);
  }
}

TEST(Figures, HoldAndTheMainFigureAreInViewInEverySize) {
  World world;
  GameHarness harness{world, solo(Mode::sprint)};
  ASSERT_TRUE(harness.reaches("Playing"));
  for (const Point size : window_sizes) {
    harness.size = size;
    harness.frame();
    EXPECT_THAT(harness.text(), ContainsRegex("HOLD .*LEFT 40 TIME 0:0")) << size;
  }
}

TEST(Figures, VersusHasTheRowsComingTheBackToBacksAndTheClockInEverySize) {
  World world;
  GameHarness harness{world, into_room("den", "Ada")};
  ASSERT_TRUE(harness.reaches("Room"));
  add_bots(world, "den", 1, 10);
  ASSERT_TRUE(harness.wait(300ms).press(Key::enter).reaches("Playing"));
  const auto coming = [&] { return total_rows(harness.board().state().pending); };
  ASSERT_TRUE(harness.until([&] { return coming() > 0; }));
  for (const Point size : window_sizes) {
    harness.size = size;
    harness.frame();
    EXPECT_THAT(harness.text(), ContainsRegex("HOLD .*COMING " + std::to_string(coming()) +
                                              " (BACK-TO-BACK|B2B) – TIME 0:"))
        << size;
  }
}

game::Scene crowd_scene(int boards, int out, Millis since) {
  game::Scene scene{.rules = rules_for(Mode::versus)};
  for (int index = 0; index < boards; ++index) {
    const bool is_out = index >= boards - out;
    scene.boards.push_back({.id = static_cast<std::uint32_t>(index),
                            .view = {.phase = is_out ? Phase::gameover : Phase::playing,
                                     .time = is_out ? 1min - since : 1min}});
  }
  game::drop_knocked_out(scene);
  return scene;
}

TEST(Crowd, KnockedOutBoardsGiveWayAQuarterAtATimeAfterAMoment) {
  EXPECT_EQ(crowd_scene(100, 24, 5s).boards.size(), 100U);
  EXPECT_EQ(crowd_scene(100, 25, 1s).boards.size(), 100U);
  EXPECT_EQ(crowd_scene(100, 25, 5s).boards.size(), 75U);
  EXPECT_EQ(crowd_scene(100, 40, 5s).boards.size(), 75U);
  EXPECT_EQ(crowd_scene(100, 98, 5s).boards.size(), 2U);
  EXPECT_TRUE(crowd_scene(100, 98, 5s).crowd());
  EXPECT_EQ(crowd_scene(2, 1, 5s).boards.size(), 2U);
}

TEST(Crowd, TheOthersGrowAsItThinsButYourOwnBoardStaysPut) {
  for (const Point size : window_sizes) {
    const auto boards = [&](int left) {
      return game::lay_out_play(
                 {size}, {.boards = left, .previews = 5, .feed = true, .dropped = 100 - left})
          .board_layouts;
    };
    for (const int left : {42, 9, 2, 1}) {
      EXPECT_EQ(boards(left)[0].well.rect, boards(100)[0].well.rect) << left << " in " << size;
    }
    EXPECT_GT(boards(2)[1].well.cell, boards(100)[1].well.cell) << size;
  }
}

TEST(Crowd, TheFeedTellsWhoBeatWhomAndTheirBoardLeaves) {
  World world;
  GameHarness harness{world, into_room("den", "Ada")};
  harness.settings().auto_player = {.player = ai::Player::hard, .pieces_per_second = 4};
  ASSERT_TRUE(harness.reaches("Room"));
  add_bots(world, "den", 3, 1);
  ASSERT_TRUE(harness.wait(300ms).press(Key::enter).reaches("Playing"));
  ASSERT_TRUE(harness.press(Key::a).until([&] { return harness.shows("Ada K.O. Bot"); }, 3min));
  expect_readable(harness.wait(2500ms), "Bot");
  EXPECT_THAT(harness.text(), HasSubstr("3 LEFT"));
  EXPECT_EQ(std::ranges::count_if(
                harness.labels(),
                [](const game::Label& label) { return label.text.starts_with("Bot "); }),
            3)
      << "two name plates and the feed: " << harness.text();
}

TEST(Results, OfATeamRoundShowEachTeamOverItsPlayers) {
  World world;
  RealClient& bo = opponent(world, "Bo", "'teams': 2");
  world.run(200ms);
  GameHarness harness{world, into_room("den", "Ada")};
  ASSERT_TRUE(harness.reaches("Room"));
  opponent(world, "Cy");
  harness.wait(200ms);
  RealClient& di = opponent(world, "Di");
  harness.wait(200ms);
  bo.ask("{'startRound': {}}");
  ASSERT_TRUE(harness.reaches("Playing"));
  di.ask("{'stand': {}}");
  ASSERT_TRUE(harness.top_out().reaches("Results"));
  harness.size = {1280, 1200};
  EXPECT_THAT(harness.wait(100ms).text(),
              ContainsRegex("1st Team 1 .* (Bo .* Cy|Cy .* Bo) .* 2nd Team 2 .* Ada you"));
  const pb::RoundEnded& result = world.finished().back().result;
  int pieces = 0;
  for (const pb::Standing& standing : result.standings()) {
    pieces += standing.team() == 2 ? standing.stats().pieces() : 0;
  }
  EXPECT_EQ(game::team_standings(result).at(1).stats().pieces(), pieces);
  expect_readable(harness);
}

/// Ada is at the window, in a round with Bo.
class Duel : public testing::Test {
protected:
  void start(const std::string& settings = "") {
    bo = &opponent(world, "Bo", settings);
    world.run(200ms);
    ada.emplace(world, into_room("den", "Ada"));
    ASSERT_TRUE(ada->reaches("Room"));
    bo->ask("{'startRound': {}}");
    ASSERT_TRUE(ada->reaches("Playing"));
  }

  World world;
  RealClient* bo = nullptr;
  std::optional<GameHarness> ada;
};

TEST_F(Duel, TheChatOpensBesideTheBoardsAndTakesTheKeys) {
  start();
  bo->ask("{'say': {'text': 'good luck'}}");
  ASSERT_TRUE(ada->comes_to_show("Chat (1)"));
  EXPECT_EQ(ada->press(Key::tab).screen(), "Chat");
  for (const Point size : window_sizes) {
    ada->size = size;
    ada->frame();
    EXPECT_THAT(ada->text(), ContainsRegex("HOLD.*Bo good luck")) << size;
  }
  expect_readable(*ada);
  ada->press(Key::space).type("you too").press(Key::enter).wait(200ms);
  EXPECT_EQ(bo->heard<pb::Chat>().back().text(), "you too");
  EXPECT_EQ(ada->board().state().stats.pieces, 0);

  EXPECT_EQ(ada->type("half a").press(Key::tab).screen(), "Playing");
  EXPECT_THAT(ada->text(), Not(HasSubstr("Chat (")));
  EXPECT_THAT(ada->press(Key::tab).text(), HasSubstr("half a"));
}

TEST_F(Duel, ASpectatorHasTheChatInViewWithNoToast) {
  start();
  game::Launch launch = into_room("den", "Cy");
  launch.spectate = true;
  GameHarness cy{world, launch};
  ASSERT_TRUE(cy.reaches("Watching"));
  bo->ask("{'say': {'text': 'welcome'}}");
  ASSERT_TRUE(cy.comes_to_show("Bo welcome"));
  EXPECT_EQ(cy.app().context().toasts.latest(), "");
  EXPECT_EQ(cy.click("Say something").screen(), "Chat");
}

TEST_F(Duel, TheOpponentsRequestForARematchShowsOnTheBoardAndInTheResults) {
  start();
  ASSERT_TRUE(ada->top_out().comes_to_show("DEFEAT"));
  EXPECT_THAT(ada->text(), Not(HasSubstr("wants a rematch")));
  bo->ask("{'setReady': {'ready': true}}");
  ASSERT_TRUE(ada->comes_to_show("Bo wants a rematch"));
  EXPECT_EQ(ada->screen(), "Playing");
  ASSERT_TRUE(ada->reaches("Results"));
  EXPECT_THAT(ada->text(), HasSubstr("Bo wants a rematch"));
  expect_readable(*ada);
  bo->ask("{'setReady': {'ready': false}}");
  EXPECT_THAT(ada->wait(1s).text(), Not(HasSubstr("wants a rematch")));
}

TEST_F(Duel, ThereIsNoAutoButtonWhereTheRoomForbidsIt) {
  start("'allowAutoMode': false");
  EXPECT_THAT(ada->text(), Not(HasSubstr("Auto Mode")));
  EXPECT_THAT(ada->press(Key::escape).text(), Not(HasSubstr("Auto Mode")));
  EXPECT_THAT(ada->text(), HasSubstr("The round goes on"));
}

TEST(Chat, ScrollsUnderAFingerWhileTheRoomAroundItStaysPut) {
  World world;
  GameHarness harness{world, into_room("den", "Ada")};
  harness.size = {400, 800};
  ASSERT_TRUE(harness.reaches("Room"));
  add_bots(world, "den", 12);
  harness.wait(500ms);
  for (int line = 1; line <= 30; ++line) {
    harness.app().context().connection->chat.emplace_back().set_text("line " +
                                                                     std::to_string(line) + ".");
  }
  harness.frame();
  const Point from = harness.place_of("line 28.");
  const Point send = harness.place_of("Send");
  using game::input::Touch;
  harness.finger(0, Touch::began, from).finger(0, Touch::moved, from + Point{0, 200});
  EXPECT_THAT(harness.text(), HasSubstr("line 17."));
  EXPECT_THAT(harness.text(), Not(HasSubstr("line 30.")));
  harness.finger(0, Touch::moved, from + Point{0, 100});
  EXPECT_THAT(harness.text(), HasSubstr("line 23."));
  EXPECT_EQ(harness.place_of("Send"), send);
}

TEST(AutoMode, ByMistakeVoidsTheSprintInPlainSightAndTheNextRunIsYourOwn) {
  World world;
  GameHarness harness{world, solo(Mode::sprint)};
  ASSERT_TRUE(harness.reaches("Playing"));
  EXPECT_THAT(harness.press(Key::a).press(Key::a).text(), HasSubstr("Auto mode: no record"));
  ASSERT_TRUE(harness.press(Key::a).press(Key::r).reaches("Countdown"));
  ASSERT_TRUE(harness.reaches("Playing"));
  EXPECT_EQ(harness.wait(2s).board().state().stats.pieces, 0);
  EXPECT_THAT(harness.text(), Not(HasSubstr("no record")));
  EXPECT_THAT(harness.text(), HasSubstr("FAULTS 0"));
  ASSERT_TRUE(harness.top_out().reaches("Results"));
  EXPECT_FALSE(world.finished().back().result.standings(0).auto_mode());
}

TEST(AutoMode, FromTheCommandLineOutlastsARestart) {
  World world;
  game::Launch launch = solo(Mode::sprint);
  launch.auto_mode = true;
  GameHarness harness{world, launch};
  ASSERT_TRUE(harness.reaches("Playing"));
  ASSERT_TRUE(harness.press(Key::r).reaches("Countdown"));
  EXPECT_TRUE(harness.session().controls().auto_player);
}

/// As on the game's own server.
constexpr server::Limits private_server{.force_solo_games = false};

TEST(AgainstABotOffline, EscapePausesBothBoardsAndTheReplayStillVerifies) {
  World world{1, private_server};
  GameHarness harness{world, solo(Mode::versus)};
  ASSERT_TRUE(harness.reaches("Room"));
  ASSERT_TRUE(harness.wait(300ms).press(Key::enter).reaches("Playing"));
  const auto time_of = [&](int board) {
    return world.match("Practice")->boards()[board].game.time();
  };
  EXPECT_THAT(harness.wait(3s).press(Key::escape).wait(200ms).text(), HasSubstr("PAUSED"));
  const std::array paused_at{time_of(0), time_of(1)};
  harness.wait(1min);
  EXPECT_EQ((std::array{time_of(0), time_of(1)}), paused_at);

  harness.press(Key::escape).wait(2s);
  for (const int board : {0, 1}) {
    EXPECT_NEAR((time_of(board) - paused_at[board]).count(), 2000, 600) << board;
  }
  EXPECT_EQ(harness.lose_focus().screen(), "Paused");
  ASSERT_TRUE(harness.gain_focus().press(Key::escape).top_out().reaches("Results"));
  EXPECT_EQ(harness.session().round()->corrections(), 0);
  EXPECT_EQ(harness.click("Replay").screen(), "Replay");
  EXPECT_EQ(harness.app().context().toasts.latest(), "");
}

TEST(AgainstABotOffline, RRestartsInPlayAndFromThePause) {
  World world{1, private_server};
  GameHarness harness{world, solo(Mode::versus)};
  ASSERT_TRUE(harness.reaches("Room"));
  ASSERT_TRUE(harness.wait(300ms).press(Key::enter).reaches("Playing"));
  const auto restarts = [&] {
    return harness.press(Key::r).reaches("Countdown") && harness.reaches("Playing") &&
           harness.board().state().stats.pieces == 0;
  };
  harness.press(Key::space);
  EXPECT_TRUE(restarts());
  harness.press(Key::space).press(Key::escape).wait(1s);
  EXPECT_TRUE(restarts());
  EXPECT_EQ(harness.session().round()->entrants().size(), 2U);
  EXPECT_TRUE(harness.press(Key::tab).click("Abort round").wait(1s).shows("Ready"));
}

TEST(AgainstABot, OnAPublicServerTheRoundGoesOnAndCannotBeRestarted) {
  World world;
  GameHarness harness{world, into_room("den", "Ada")};
  ASSERT_TRUE(harness.reaches("Room"));
  ASSERT_TRUE(
      harness.click("Add a bot").click("Add").wait(300ms).click("Ready").reaches("Playing"));
  harness.app().context().connection->ask(
      [](pb::ClientMessage& message) { message.mutable_restart(); });
  EXPECT_TRUE(harness.comes_to_show("can be restarted"));
  const Millis before = harness.press(Key::escape).board().time();
  EXPECT_GT(harness.wait(1s).board().time(), before);
}

TEST(Invitations, OfARealServerThatListensOnLoopbackAreForThisComputerOnly) {
  const ServerProcess server{{}};
  client::Network network;
  GameHarness harness{network,
                      {.server = *parse_address(server.address()), .room = "den", .name = "Ada"}};
  ASSERT_TRUE(harness.reaches("Room"));
  EXPECT_THAT(harness.text(), HasSubstr("THIS COMPUTER ONLY http://127.0.0.1:"));
}

} // namespace
} // namespace linefall::test

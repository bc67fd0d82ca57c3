// The real program in a real window, worked by real key presses.
#include "rig/display.hpp"
#include "session/network.hpp"

#include <SFML/Graphics/Image.hpp>
#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using testing::HasSubstr;

/// Sees a room as the server tells it to a stranger.
class Onlooker {
public:
  Onlooker(const ServerProcess& server, const std::string& room)
      : connection_{network_,
                    {.address = *parse_address(server.address()), .kind = pb::CLIENT_KIND_VIEWER}} {
    pb::ClientMessage message;
    message.mutable_join()->set_room(room);
    message.mutable_join()->set_spectate(true);
    connection_.session().request(message);
  }

  bool is_in_the_room() {
    return comes_to([&] { return connection_.session().room().has_value(); });
  }

  bool sees(const std::function<bool(const client::Round&)>& condition) {
    return comes_to([&] { return connection_.session().round() != nullptr && condition(round()); });
  }

  bool sees_board(const std::function<bool(const BoardView&)>& condition) {
    return sees(
        [&](const client::Round& seen) { return condition(seen.entrants().front().board.view()); });
  }

  bool hears(const std::string& text) {
    return comes_to([&] {
      return std::ranges::any_of(connection_.session().take_notices(), [&](const auto& notice) {
        const auto* line = std::get_if<pb::Chat>(&notice);
        return line != nullptr && line->text() == text;
      });
    });
  }

  const client::Round& round() const { return *connection_.session().round(); }

private:
  bool comes_to(const std::function<bool()>& condition) {
    return eventually([&] {
      network_.poll();
      connection_.session().update(client::steady_now());
      return condition();
    });
  }

  client::Network network_;
  client::Connection connection_;
};

bool piece_touches(const BoardView& view, int column) {
  return view.piece && std::ranges::count(cells_of(*view.piece), column, &Cell::x) > 0;
}

bool drop_until_results(GameWindow& game) {
  return eventually([&] {
    game.press({"space"});
    return game.screen() == "Results";
  });
}

TEST(RealWindow, KeysPlayAGameWhoseResultIsOnTheServer) {
  const ServerProcess server;
  const Display display;
  GameWindow game{display,
                  {"--server", server.address(), "--room", "keys", "--mode", "sprint", "--name",
                   "Zoë", "--size", "640x400", "--mute"}};
  ASSERT_TRUE(game.reaches("Playing")) << game.process().err();
  Onlooker onlooker{server, "keys"};

  game.press({"c"});
  ASSERT_TRUE(onlooker.sees_board([](const BoardView& view) { return view.hold.has_value(); }));
  game.hold("Left");
  ASSERT_TRUE(onlooker.sees_board([](const BoardView& view) { return piece_touches(view, 0); }));
  game.release("Left");
  ASSERT_TRUE(drop_until_results(game));

  ASSERT_TRUE(onlooker.sees([](const client::Round& round) { return round.result().has_value(); }));
  const pb::Standing& standing = onlooker.round().result()->standings(0);
  EXPECT_EQ(standing.name(), "Zoë");
  EXPECT_GE(standing.stats().pieces(), 6);
  // No line was cleared, so only hard drops can have scored.
  EXPECT_EQ(standing.stats().lines(), 0);
  EXPECT_GT(standing.stats().score(), 0);
  EXPECT_EQ(game.close(), 0);
  EXPECT_EQ(game.process().err(), "");
}

TEST(RealWindow, TheKeyLeftOfXTurnsLeftInGermanAndFrenchLayouts) {
  const std::string left_of_x = "52"; // A key code, which names a place on the keyboard.
  const ServerProcess server;
  const Display display;
  for (const std::string layout : {"de", "fr"}) {
    display.run({"setxkbmap", layout});
    ASSERT_THAT(display.run({"setxkbmap", "-query"}), HasSubstr(" " + layout));
    GameWindow game{display,
                    {"--server", server.address(), "--room", layout, "--mode", "sprint", "--seed",
                     "1", "--size", "400x400", "--mute"}};
    ASSERT_TRUE(game.reaches("Playing")) << game.process().err();
    game.press({left_of_x});
    EXPECT_TRUE(Onlooker(server, layout).sees_board([](const BoardView& view) {
      return view.piece && view.piece->orientation == Orientation::west;
    }));
  }
}

TEST(RealWindow, KeysWorkByPositionInRussianAndGreekLayouts) {
  // These key codes name the places of Z, C and P on an English keyboard.
  const ServerProcess server;
  const Display display;
  for (const std::string layout : {"ru", "gr"}) {
    display.run({"setxkbmap", layout});
    GameWindow game{display,
                    {"--server", server.address(), "--room", layout, "--mode", "sprint", "--seed",
                     "1", "--size", "400x400", "--mute"}};
    ASSERT_TRUE(game.reaches("Playing")) << game.process().err();
    game.press({"54", "52"});
    EXPECT_TRUE(Onlooker(server, layout).sees_board([](const BoardView& view) {
      return view.hold && view.piece && view.piece->orientation == Orientation::west;
    }));
    game.press({"33"});
    EXPECT_TRUE(game.reaches("Paused"));
  }
}

TEST(RealWindow, DeadKeysPutAccentsOnLetters) {
  const ServerProcess server;
  const Display display;
  for (const auto& [layout, accent, letter, typed] :
       {std::tuple{"cz", "dead_caron", "c", "č"},
        std::tuple{"gr", "dead_acute", "Greek_alpha", "ά"}}) {
    display.run({"setxkbmap", layout});
    GameWindow game{display, {"--server", server.address(), "--room", layout, "--mute"}};
    ASSERT_TRUE(game.reaches("Room")) << game.process().err();
    Onlooker onlooker{server, layout};
    ASSERT_TRUE(onlooker.is_in_the_room());
    game.press({"Tab", "comma", "Return"});
    ASSERT_TRUE(onlooker.hears(",")); // The field has had the focus for a frame.
    game.press({accent, letter, "Return"});
    EXPECT_TRUE(onlooker.hears(typed)) << typed;
  }
}

TEST(RealWindow, KeysAloneLeadFromLaunchToARoomWithABotAndOnToTheResults) {
  const Display display;
  GameWindow game{display, {"--size", "640x400", "--mute"}};
  ASSERT_TRUE(game.reaches("Title")) << game.process().err();
  game.press({"Return", "Down", "Down", "Down", "Down", "Return"});
  ASSERT_TRUE(game.reaches("Room"));
  game.press({"Return"});
  ASSERT_TRUE(game.reaches("Playing"));
  ASSERT_TRUE(drop_until_results(game));

  game.press({"Escape"});
  ASSERT_TRUE(game.reaches("Room"));
  game.press({"Escape", "Escape"});
  ASSERT_TRUE(game.reaches("Modes"));
  game.press({"Escape", "Escape"});
  EXPECT_EQ(game.process().wait(), 0);
  EXPECT_EQ(game.process().err(), "");

  const std::filesystem::path replay =
      *std::filesystem::directory_iterator{game.folder() / "replays"};
  GameWindow watcher{display, {"--replay", replay, "--size", "640x400", "--mute"}};
  EXPECT_TRUE(watcher.reaches("Replay")) << watcher.process().err();
}

TEST(RealWindow, ASoloGamePausesWhenTheWindowLosesFocus) {
  const Display display;
  GameWindow game{display, {"--mode", "marathon", "--size", "400x400", "--mute"}};
  ASSERT_TRUE(game.reaches("Playing")) << game.process().err();
  game.lose_focus();
  EXPECT_TRUE(game.reaches("Paused"));
}

TEST(RealWindow, WithNoDisplayItSaysSoInOneLine) {
  Process game{{program("linefall")}, {"DISPLAY"}};
  EXPECT_EQ(game.wait(), 1);
  EXPECT_THAT(game.err(), HasSubstr("there is no display (DISPLAY is not set)"));
  EXPECT_EQ(std::ranges::count(game.err(), '\n'), 1);
}

TEST(RealWindow, WithNoSoundDeviceItSaysSoOnceAndPlaysOn) {
  const Display display;
  GameWindow game{display, {"--mode", "sprint", "--size", "400x400"}};
  ASSERT_TRUE(game.reaches("Playing")) << game.process().err();
  ASSERT_TRUE(drop_until_results(game));
  EXPECT_EQ(game.close(), 0);
  EXPECT_THAT(game.process().err(), HasSubstr("there is no sound device"));
  EXPECT_EQ(std::ranges::count(game.process().err(), '\n'), 1) << game.process().err();
}

TEST(RealWindow, AServerThatCannotBeReachedGetsOneLine) {
  const std::string stopped = ServerProcess{}.address();
  const Display display;
  GameWindow game{display, {"--server", stopped, "--size", "400x400", "--mute"}};
  EXPECT_EQ(game.process().wait(), 1);
  EXPECT_THAT(game.process().err(), HasSubstr(stopped));
  EXPECT_EQ(std::ranges::count(game.process().err(), '\n'), 1) << game.process().err();
}

TEST(RealWindow, ShotSavesAPngOfTheSizeThatWasAskedFor) {
  const Display display;
  const TemporaryFolder folder;
  const std::filesystem::path file = folder.path() / "title.png";
  GameWindow game{display, {"--size", "500x400", "--mute", "-seconds", "0", "-shot", file}};
  ASSERT_EQ(game.process().wait(), 0) << game.process().err();
  sf::Image image;
  ASSERT_TRUE(image.loadFromFile(file));
  EXPECT_EQ(image.getSize(), sf::Vector2u(500, 400));
  EXPECT_NE(image.getPixel(0, 0), image.getPixel(499, 399));
}

} // namespace
} // namespace linefall::test

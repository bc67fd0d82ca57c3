// The screens in each language: no text overlaps, leaves the window or is cut short, and none was
// left unmarked. With LINEFALL_PICTURES=FOLDER, each screen is also saved as a PNG.
#include "game/render/rasterizer.hpp"
#include "game/screens/screens.hpp"
#include "language/translate.hpp"
#include "rig/made_up_language.hpp"
#include "rig/printing.hpp"
#include "rig/readable.hpp"
#include "support/languages.hpp"
#include "trials/trials.hpp"

#include <SFML/Graphics/Image.hpp>
#include <gmock/gmock.h>

#include <regex>

namespace linefall::test {
namespace {

struct TouredSize {
  std::string_view name;
  game::Point size;
  bool handheld = false;
};

/// The long phone shows the whole of each list. The last size is the one that the tour goes on in.
constexpr auto toured_sizes = std::to_array<TouredSize>({{"phone", {360, 640}, true},
                                                         {"long-phone", {360, 1500}, true},
                                                         {"900", {900, 600}},
                                                         {"desktop", {1280, 720}}});

/// What is printed on keys, names and addresses, and words that are the same in every language.
const std::regex never_translated{
    "Enter|Esc|Tab|Shift|Backspace|Start|Select|Home|DAS|ARR|LINEFALL|Linefall|^LINE$|^FALL$|"
    "English|"
    R"(\(Language\)|Café|abc|^[IOTSZJL]+$|\S*(http|linefall|/tmp|\.lfreplay)\S*)"};

void save_picture(GameHarness& harness, const std::filesystem::path& file) {
  game::Rasterizer rasterizer;
  sf::Image image;
  image.create(static_cast<unsigned>(harness.size.x), static_cast<unsigned>(harness.size.y),
               rasterizer.paint(harness.app().canvas()).front().data());
  std::filesystem::create_directories(file.parent_path());
  EXPECT_TRUE(image.saveToFile(file.string())) << file;
}

class InEachLanguage : public testing::TestWithParam<std::string> {
protected:
  InEachLanguage() {
    if (is_made_up()) {
      speak_made_up_language();
    }
  }

  static bool is_made_up() { return GetParam() == made_up_tag; }

  /// Chooses the widget whose label is the translation of that text, once there is one.
  static GameHarness& choose(GameHarness& harness, std::string_view english) {
    const auto& widgets = harness.app().widgets();
    const auto named = [&] {
      return std::ranges::find_if(widgets, [&](const game::Ui::Slot& widget) {
        return widget.name == tr(english) || widget.name == english;
      });
    };
    if (!harness.until([&] { return named() != widgets.end(); })) {
      throw std::runtime_error{"no widget is " + std::string{english} + " in: " + harness.text()};
    }
    harness.frame({game::input::WidgetChosen{named()->id}});
    return harness;
  }

  static GameHarness& show(GameHarness& harness, game::ScreenPointer screen) {
    harness.app().context().screens.push(std::move(screen));
    return harness.wait(1ms);
  }

  /// `name` is for failures and pictures.
  static GameHarness& look_at(GameHarness& harness, std::string_view name) {
    const char* pictures = std::getenv("LINEFALL_PICTURES");
    harness.wait(pictures != nullptr ? 300ms : 0ms); // A screen fades in.
    harness.app().context().toasts = {};
    for (const TouredSize& each : toured_sizes) {
      SCOPED_TRACE(fmt::format("{}, {}", name, each.name));
      harness.size = each.size;
      harness.handheld = each.handheld;
      harness.frame();
      expect_whole_labels(harness);
      if (pictures != nullptr) {
        save_picture(harness, std::filesystem::path{pictures} / GetParam() /
                                  fmt::format("{}-{}.png", name, each.name));
      }
    }
    if (is_made_up()) {
      SCOPED_TRACE(name);
      expect_marked_hints(harness);
    }
    return harness;
  }

  static void look_at_tabs(GameHarness& harness, std::string_view name, int count) {
    for (int tab = 1; tab <= count; ++tab) {
      look_at(harness, fmt::format("{}-{}", name, tab));
      harness.frame({game::input::WidgetFocused{game::widget_id("tabs")}});
      harness.press(Key::right);
    }
  }

  World world;

private:
  static void expect_marked(const std::string& text) {
    EXPECT_FALSE(has_english_word(std::regex_replace(text, never_translated, "")))
        << text << " is not marked for translation, or ./run translations is due";
  }

  static void expect_whole_labels(GameHarness& harness) {
    std::vector<Part> parts;
    for (const game::Label& label : harness.labels()) {
      parts.push_back({label.text, label.box});
      // A line of facts with dots between them gives way at its end, as a player's name does.
      EXPECT_TRUE(!label.shortened || label.text.find(" · ") != std::string::npos)
          << label.text << " is cut short";
      if (is_made_up()) {
        expect_marked(label.text);
      }
    }
    EXPECT_GE(parts.size(), 3U);
    expect_apart_and_inside(parts, harness.size);
  }

  /// A hint shows only while its widget has the focus. Only a screen reader gets a widget's name.
  static void expect_marked_hints(GameHarness& harness) {
    const std::vector<game::Ui::Slot> widgets = harness.app().widgets();
    const auto focused = harness.app().context().screens.top().focus().id;
    for (const game::Ui::Slot& widget : widgets) {
      EXPECT_FALSE(widget.name.empty());
      expect_marked(widget.name);
      if (widget.focusable) {
        harness.frame({game::input::WidgetFocused{widget.id}});
        std::ranges::for_each(harness.labels(), expect_marked, &game::Label::text);
      }
    }
    if (focused) {
      harness.frame({game::input::WidgetFocused{*focused}});
    }
  }

  SystemLanguage language_{GetParam()};
};

TEST_P(InEachLanguage, TheMenusAreReadable) {
  GameHarness harness{world};
  look_at(harness, "title");
  look_at(choose(harness, "Play"), "modes");
  look_at(choose(harness, "Your presets"), "presets").press(Key::escape, 2);
  look_at(choose(harness, "Multiplayer"), "servers").press(Key::escape);
  look_at(choose(harness, "Your data"), "data").press(Key::escape);
  look_at(choose(harness, "Help"), "help").press(Key::escape);
  look_at_tabs(choose(harness, "Settings"), "settings", 6);
}

TEST_P(InEachLanguage, PracticeIsReadable) {
  GameHarness harness{world, {.seed = 1}};
  harness.app().context().profile.change_progress([&](game::Progress& progress) {
    progress.add(Mode::sprint, {24h, 90s, 101, 330, 9});
  });
  look_at(choose(harness, "Practice"), "practice");
  look_at(choose(harness, "First lesson"), "lesson").press(Key::escape);
  look_at(choose(harness, "Drills"), "drills").press(Key::escape);
  look_at(choose(harness, "Sparring"), "sparring").press(Key::escape);
  look_at(choose(harness, "Sprint tools"), "sprint-tools").press(Key::escape);
  look_at(choose(harness, "Open a fumen"), "fumen").press(Key::escape);
  look_at(choose(harness, "Practice board").press(Key::h).wait(50ms), "board");
  look_at(harness.press(Key::escape), "board-menu");
  look_at(choose(harness, "Paint"), "paint");
}

TEST_P(InEachLanguage, AReplayAndItsReviewAreReadable) {
  Replay replay = replay_of(
      {.player = ai::auto_player_named("beginner").value(), .pieces = 10, .blunder_at = 6});
  std::ranges::for_each(replay.boards, [](ReplayBoard& board) { board.name = "Zoë"; });
  GameHarness harness{world, {.replay = replay}};
  look_at(harness.wait(20ms), "replay");
  ASSERT_TRUE(harness.press(Key::h).reaches("Review"));
  ASSERT_TRUE(harness.comes_to_show("1.  "));
  look_at(harness.wait(2s), "review");
  look_at(choose(harness, "Retry my mistakes"), "puzzle");
}

TEST_P(InEachLanguage, ASoloGameIsReadable) {
  game::Launch launch = solo(Mode::sprint);
  launch.name = "Zoë";
  GameHarness harness{world, launch};
  ASSERT_TRUE(harness.reaches("Playing"));
  look_at(harness.press(Key::space, 3), "sprint");
  look_at(harness.press(Key::p), "pause");
  ASSERT_TRUE(harness.press(Key::p).top_out().reaches("Results"));
  look_at(harness, "sprint-results");
  look_at(show(harness, game::replays_screen(harness.app().context().replay_folder)), "replays");
}

TEST_P(InEachLanguage, ARoomAndItsRoundAreReadable) {
  game::Launch launch = into_room("", "Zoë");
  launch.server->host = "10.0.0.1";
  GameHarness harness{world, launch};
  look_at(choose(harness.wait(300ms), "Ranked set"), "queue").press(Key::escape);
  harness.frame({game::input::WidgetFocused{game::widget_id(room_name_limit.what)}});
  ASSERT_TRUE(harness.type("Café 7").press(Key::enter).reaches("Room"));
  world.add<RealClient>(bot("Bö", 2), Route{.address = "10.0.1.1"})
      .ask("{'join': {'room': 'Café 7'}}");
  look_at(harness.wait(300ms), "room");
  look_at(show(harness, game::room_rules_screen()), "rules");
  look_at_tabs(choose(harness, "Details"), "rule-details", 5);
  look_at(show(harness.press(Key::escape, 2), game::add_bot_screen()), "add-bot")
      .press(Key::escape);
  const PlayerId other{harness.session().room()->members(1).player_id()};
  look_at(show(harness, game::member_screen(other)), "member").press(Key::escape);
  harness.app().context().connection->set_ready(true);
  ASSERT_TRUE(harness.reaches("Countdown"));
  look_at(harness, "countdown");
  ASSERT_TRUE(harness.reaches("Playing"));
  look_at(harness.wait(2s), "duel");
  ASSERT_TRUE(harness.top_out().reaches("Results"));
  look_at(harness, "duel-results");
}

TEST_P(InEachLanguage, AServerAndItsTournamentAreReadable) {
  const ServerProcess server{{"--admin-token", "sesame"}};
  const auto as_operator = [&](Arguments words) {
    words.insert(words.begin(), program("linefall-cli"));
    words.insert(words.end(), {"--server", server.address(), "--token", "sesame"});
    Process cli{words};
    EXPECT_EQ(cli.wait(), 0) << cli.err();
  };
  as_operator({"tournament", "create", "Cüp", "--format", "double"});
  client::Network network;
  game::Launch launch{.server = *parse_address(server.address()), .name = "Zoë", .tournament = 1};
  GameHarness harness{network, launch};
  launch.name = "Bö";
  GameHarness other{network, launch};
  for (GameHarness* each : {&harness, &other}) {
    choose(choose(*each, tr_in("a tournament", "Enter")), "Withdraw");
  }
  as_operator({"admin", "role", "Zoë", "moderator"});
  ASSERT_TRUE(harness.comes_to_show("Bö"));
  look_at(harness, "tournament");
  look_at(harness.press(Key::escape), "rooms");
  look_at(show(harness, game::account_screen()), "name").press(Key::escape);
  ASSERT_TRUE(choose(harness, "Tournaments").comes_to_show("Cüp"));
  look_at(harness, "tournaments");
  look_at(choose(harness, "New tournament"), "new-tournament").press(Key::escape, 2);
  look_at(choose(harness, "Leaderboards"), "leaderboards").press(Key::escape);
  look_at_tabs(choose(harness, "Moderation"), "moderation", 4);
  look_at(show(harness, game::sanction_screen("Bö")), "sanction");
  ASSERT_TRUE(show(harness, game::profile_screen("Bö")).comes_to_show(tr("RATING")));
  look_at(harness, "profile");
  as_operator({"tournament", "start", "1"});
  ASSERT_TRUE(harness.reaches("Room"));
  ASSERT_TRUE(show(harness, game::series_screen(1, 1, true)).comes_to_show("Bö"));
  look_at(harness, "series");
  ASSERT_TRUE(show(harness, game::tournament_screen(1)).comes_to_show("Cüp"));
  look_at(harness, "bracket");
}

std::vector<std::string> toured_languages() {
  std::vector<std::string> tags = language_tags();
  tags.emplace_back(made_up_tag);
  return tags;
}

INSTANTIATE_TEST_SUITE_P(Layout, InEachLanguage, testing::ValuesIn(toured_languages()),
                         [](const auto& each) {
                           std::string name = each.param;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

} // namespace
} // namespace linefall::test

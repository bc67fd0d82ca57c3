// Whatever is pressed, and whatever the room does meanwhile, the game stays whole and can be left.
#include "game/screens/navigation.hpp"
#include "rig/game_harness.hpp"
#include "support/scale.hpp"

#include <gtest/gtest.h>

namespace linefall::test {
namespace {

void do_anything(GameHarness& harness, Dice& dice) {
  constexpr std::array keys{Key::enter, Key::enter, Key::enter, Key::escape, Key::down,  Key::down,
                            Key::up,    Key::left,  Key::right, Key::tab,    Key::space, Key::p,
                            Key::r,     Key::a,     Key::f1,    Key::t};
  const Key key = keys[dice.word() % keys.size()];
  switch (dice.between(0, 11)) {
  case 0:
    harness.hold(key).wait(100ms).press(Key::escape).release(key);
    break;
  case 1:
    harness.press_button(dice.between(0, 7));
    break;
  case 2:
    harness.type("é").lose_focus().gain_focus();
    break;
  case 3:
    harness.wait(dice.time(10ms, 1500ms));
    break;
  case 4:
    harness.press(Key::space, 12);
    break;
  case 5:
  case 6:
    if (!harness.labels().empty()) {
      harness.click_at(harness.labels()[dice.word() % harness.labels().size()].box.centre());
    }
    break;
  default:
    harness.press(key).wait(20ms);
  }
}

void disturb(World& world, GameHarness& harness, RealClient& other) {
  const std::array requests{
      "{'startRound': {}}", "{'abortRound': {}}", "{'setReady': {'ready': true}}",
      "{'addBot': {}}",     "{'leave': {}}",      "{'join': {'room': 'den'}}"};
  Dice& dice = world.dice();
  other.ask(requests[dice.word() % requests.size()]);
  harness.size = {game::real(dice.between(360, 1400)), game::real(dice.between(360, 900))};
  if (!harness.app().context().connection) {
    go_to_server(harness.app().context(), {.host = "server", .room = "den"});
  } else if (dice.one_in(6)) {
    other.ask("{'kick': {'playerId': " + std::to_string(to_wire(harness.session().id())) + "}}");
  } else if (dice.one_in(6) && harness.session().status() == client::Status::online) {
    harness.line().cut();
  }
}

/// LINEFALL_SEEDS asks for a longer search.
int seeds_wanted() {
  const char* wanted = std::getenv("LINEFALL_SEEDS");
  return wanted == nullptr ? scaled(3, 1) : std::stoi(wanted);
}

TEST(RandomUse, NeverLeavesABlankScreenAndEscapeAlwaysLeadsOut) {
  for (int seed = 1; seed <= seeds_wanted(); ++seed) {
    SCOPED_TRACE(seed);
    World world{static_cast<std::uint64_t>(seed)};
    auto& other = world.add<RealClient>(person("Bo"), Route{.address = "10.0.2.1"});
    other.ask("{'join': {'room': 'den'}}");
    world.run(seed % 2 * 100ms);
    GameHarness harness{world, seed % 3 == 0 ? solo(Mode::marathon) : into_room("den", "Ada")};
    for (int step = 0; step < 200; ++step) {
      do_anything(harness, world.dice());
      if (step % 10 == 9) {
        disturb(world, harness, other);
      }
      ASSERT_TRUE(harness.until([&] { return !harness.labels().empty(); }, 200ms))
          << harness.screen();
    }
    for (int tries = 0; tries < 20 && harness.screen() != "Title"; ++tries) {
      harness.press(Key::escape);
      if (harness.screen() == "Paused") {
        harness.click(harness.shows("Quit this game") ? "Quit this game" : "Leave the room");
      }
    }
    ASSERT_EQ(harness.screen(), "Title");
    EXPECT_EQ(harness.app().context().connection, nullptr);
  }
}

} // namespace
} // namespace linefall::test

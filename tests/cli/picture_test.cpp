// The terminal spectator's picture and commentary, of real rooms on a fake clock.
#include "cli/commentary.hpp"
#include "cli/picture.hpp"
#include "fake/club.hpp"
#include "wire/text.hpp"

namespace linefall::test {
namespace {

using testing::HasSubstr;

class Picture : public Club {
protected:
  std::vector<std::string> draw(TerminalSize size, PlayerId followed = {}) const {
    std::vector<std::string> lines =
        cli::draw_room(watcher.session(), followed, {}, size, watcher.now());
    for (std::string& line : lines) {
      for (auto at = line.find('\x1b'); at != std::string::npos; at = line.find('\x1b', at)) {
        line.erase(at, line.find('m', at) + 1 - at);
      }
    }
    return lines;
  }

  RealClient& watcher = world.add<RealClient>(person("Watcher")).ask(join("'spectate': true"));
};

TEST_F(Picture, ShowsNamesAsTyped) {
  for (const char* name : {"Zoë", "Ольга", "<b>Al</b>"}) {
    player(bot(name, 2));
  }
  await_play();
  const auto all_three = testing::ContainsRegex("Zoë.*Ольга.*<b>Al</b>");
  EXPECT_THAT(draw({80, 30})[1], all_three);
  EXPECT_THAT(cli::comment_on(client::RoundStarted{}, watcher.session()).at(0), all_three);
}

TEST_F(Picture, FitsAnyTerminalAndPutsTheFollowedPlayerFirst) {
  PlayerId last{};
  for (int index = 0; index < 12; ++index) {
    last = player(bot(fmt::format("bot {}", index), 2)).session().id();
  }
  await_play();
  world.run(1s);
  for (const TerminalSize size : {TerminalSize{1, 1}, {20, 10}, {80, 24}, {300, 80}}) {
    const auto lines = draw(size);
    EXPECT_LE(lines.size(), size.rows);
    for (const std::string& line : lines) {
      EXPECT_EQ(shortened(line, size.columns), line);
    }
  }
  EXPECT_THAT(draw({80, 24}, last)[1], testing::StartsWith("bot 11"));
  EXPECT_THAT(draw({80, 24})[0], HasSubstr("12 of 12 playing"));
}

TEST(Commentary, AResultHasEachPlayersRates) {
  pb::RoundEnded result;
  result.set_round(3);
  for (const char* name : {"Ann", "Bob"}) {
    pb::Standing& standing = *result.add_standings();
    standing.set_name(name);
    standing.set_place(result.standings_size());
    standing.set_won(standing.place() == 1);
    standing.set_time(90'000);
    standing.mutable_stats()->set_pieces(135);
    standing.mutable_stats()->set_attack(60);
    standing.set_sent(41);
    standing.set_received(17);
  }
  const auto table = cli::result_table(result);
  EXPECT_EQ(table[0], "Round 3 goes to Ann");
  EXPECT_THAT(table[3], testing::ContainsRegex("2 Bob +1:30 +135 +0 +1.50 +40.0 +41 +17"));
}

} // namespace
} // namespace linefall::test

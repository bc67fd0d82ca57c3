#include "end_to_end/programs.hpp"
#include "scripts.hpp"
#include "support/source_file.hpp"

#include <csignal>

namespace linefall::test {
namespace {

using testing::HasSubstr;

using BotProgram = Programs;

const std::string example_bot = "tbp:node '" + source_file("examples/tbp-bot.js") + "'";

std::string our_expert() {
  return "tbp:'" + program("linefall-bot") + "' tbp --nodes 500";
}

TEST_F(BotProgram, OurExpertPlaysThroughBothSidesOfTheProtocol) {
  const auto lines = output_of(
      start("linefall-bot", {"arena", our_expert(), "classic", "--games", "2", "--json"}));
  ASSERT_EQ(lines.size(), 3);
  EXPECT_EQ(lines[2]["wins"], json({2, 0}));
  EXPECT_EQ(lines[2]["draws"], 0);
  EXPECT_EQ(lines[2]["forfeits"], json({0, 0}));
  EXPECT_LT(lines[2]["eloInterval"][0], lines[2]["elo"]);
}

TEST_F(BotProgram, TheExampleBotClearsLines) {
  const json result = output_of(start("linefall-bot", {"solo", "--player", example_bot, "--pieces",
                                                       "100", "--seed", "1", "--json"}))
                          .at(0);
  EXPECT_EQ(result["pieces"], 100);
  EXPECT_GE(result["lines"], 30);
  EXPECT_EQ(result["toppedOut"], false);
}

TEST_F(BotProgram, AGuestAndALevelPlayAMatchOnAServer) {
  Process& guest = start_bot(server.address(),
                             {"--player", example_bot, "--pps", "10", "--settings", short_rounds});
  await_room("players", 1);
  Process& level = start_bot(server.address(), {"--player", "medium", "--pps", "10"});
  const json first = output_of(guest).at(0);
  const json second = output_of(level).at(0);
  EXPECT_EQ(first["name"], "tbp bot");
  EXPECT_EQ(second["name"], "medium");
  EXPECT_EQ(std::min(first["place"], second["place"]), 1);
  EXPECT_GT(first["pieces"], 0);
  EXPECT_GT(second["pieces"], 0);
}

TEST_F(BotProgram, AStandardBotPlaysInARoomWithoutHold) {
  const std::string no_hold =
      R"({"rules": {"hold": false, "attackPercent": 400, "startingGarbage": 13}})";
  Process& guest =
      start_bot(server.address(), {"--player", our_expert(), "--pps", "10", "--settings", no_hold});
  await_room("players", 1);
  start_bot(server.address(), {"--player", example_bot, "--pps", "10"});
  EXPECT_GT(output_of(guest).at(0)["pieces"], 1);
}

TEST_F(BotProgram, AGuestIsToldTheRulesItsGarbageAndItsOpponent) {
  Process& arena =
      start("linefall-bot", {"arena", our_expert(), "expert", "--mode", "league", "--nodes", "500",
                             "--games", "1", "--seed", "1", "--trace"});
  ASSERT_EQ(arena.wait(), 0);
  for (const char* part : {R"("mode":"league")", R"("ripe_after":)", R"("opponent":{"board":[[)"}) {
    EXPECT_NE(arena.err().find(part), std::string::npos) << part;
  }
}

TEST(Ladder, ComesBackAfterARestartOfTheServerAndACrashOfAProgram) {
  const TemporaryFolder data;
  std::optional<ServerProcess> server{std::in_place, Arguments{"--data-dir", data.path()}};
  const std::string address = server->address();
  const std::string crashes_once = fmt::format(
      "Tin=tbp:if mkdir '{}/crashed'; then {}; else node '{}'; fi", data.path().string(),
      bot::scripted_bot("exit 3"), source_file("examples/tbp-bot.js"));
  Process ladder{{program("linefall-bot"), "ladder", "--server", server->address(), "--data-dir",
                  data.path() / "bots", "--pps", "20", crashes_once, "Ada=hard:spins", "--json"}};
  const auto rounds_of_tin = [&] {
    const std::string out = ladder.out();
    int rounds = 0;
    for (std::size_t at = 0; (at = out.find(R"("name":"Tin")", at + 1)) != std::string::npos;) {
      ++rounds;
    }
    return rounds;
  };
  ASSERT_TRUE(eventually([&] { return rounds_of_tin() > 0; })) << ladder.err();
  EXPECT_THAT(ladder.err(), HasSubstr("exited with code 3"));
  server->kill();
  server.emplace(Arguments{"--data-dir", data.path(), "--listen", address});
  const int before = rounds_of_tin();
  EXPECT_TRUE(eventually([&] { return rounds_of_tin() > before; })) << ladder.err();
  EXPECT_THAT(server->get("/api/players/Ada"), HasSubstr("200 OK"));
}

TEST_F(BotProgram, AGuestThatFailsOnAServerEndsItWithTheReason) {
  EXPECT_THAT(complaint_of(start_bot(server.address(), {"--player", "tbp:exit 5"})),
              HasSubstr("forfeits: it exited with code 5"));
}

TEST_F(BotProgram, AnUnknownPlayerIsRefusedWithTheChoices) {
  EXPECT_THAT(complaint_of(start("linefall-bot", {"arena", "expert", "wizard"})),
              HasSubstr("\"wizard\" is not a player; choose tbp:COMMAND, classic, beginner"));
  EXPECT_THAT(complaint_of(start("linefall-bot", {"solo", "--player", "tbp: "})),
              HasSubstr("needs the command"));
}

TEST_F(BotProgram, AGuestEndsEvenIfWeAreKilled) {
  Process& solo = start("linefall-bot", {"solo", "--trace", "--timeout-ms", "300000", "--player",
                                         "tbp:echo $$ >&2; read -r _; sleep 300"});
  ASSERT_TRUE(eventually([&] { return solo.err().ends_with('\n'); }));
  const int guest = std::stoi(solo.err().substr(2));
  EXPECT_FALSE(bot::has_ended(guest));
  solo.signal(SIGKILL);
  EXPECT_TRUE(eventually([&] { return bot::has_ended(guest); }));
}

} // namespace
} // namespace linefall::test

// Whole matches between real processes. A busy machine can hold any of them up for long enough to
// be corrected, so corrections are counted on the fake clock instead, in tests/session.
#include "end_to_end/programs.hpp"
#include "end_to_end/proxy.hpp"
#include "end_to_end/raw_socket.hpp"
#include "engine/time.hpp"
#include "support/scale.hpp"
#include "support/source_file.hpp"
#include "support/tcp.hpp"

namespace linefall::test {
namespace {

class RealMatch : public Programs {
protected:
  static void expect_agreement(const json& watched, const json& played) {
    const json& players = watched["players"];
    const auto own = std::find_if(players.begin(), players.end(),
                                  [&](const json& each) { return each["name"] == played["name"]; });
    ASSERT_NE(own, players.end()) << played;
    for (const char* field : {"place", "pieces", "lines", "attack"}) {
      EXPECT_EQ((*own)[field], played[field]) << field << " of " << played["name"];
    }
    EXPECT_GT(played["pieces"], 0);
  }

  static void await_lines(const RawSocket& dummy, int lines) {
    for (bool reached = false; !reached;) {
      const json frame = json::parse(dummy.await("boardUpdate"));
      for (const json& message : frame["messages"]) {
        reached =
            reached || message.value("/boardUpdate/snapshot/stats/lines"_json_pointer, 0) >= lines;
      }
    }
  }

  void play_a_duel_through(const std::string& address) {
    Process& fast =
        start_bot(address, {"--name", "Fast", "--pps", "8", "--settings", short_rounds});
    await_room("players", 1);
    Process& watcher = start_watcher();
    await_room("spectators", 1);
    Process& slow = start_bot(address, {"--name", "Slow", "--pps", "3"});
    const json watched = output_of(watcher).at(0);
    expect_agreement(watched, output_of(fast).at(0));
    expect_agreement(watched, output_of(slow).at(0));
    EXPECT_EQ(watched["players"][0]["place"], 1);
  }
};

TEST_F(RealMatch, TwoBotsAndASpectatorAgreeOnTheResult) {
  play_a_duel_through(server.address());
}

TEST_F(RealMatch, TheyAgreeAtARoundTripOf300WithJitterOf40EachWay) {
  const DelayingProxy proxy{server.port(), 150ms, 40ms};
  play_a_duel_through(proxy.address());
}

TEST_F(RealMatch, ACutConnectionResumesAndWins) {
  DelayingProxy proxy{server.port(), 30ms, 10ms};
  Process& cut = start_bot(proxy.address(), {"--pps", "8"});
  const RawSocket dummy{server.port()};
  dummy.sit_down("Dummy");
  await_lines(dummy, 1);
  proxy.cut();
  await_lines(dummy, 6);
  dummy.top_out();
  const json played = output_of(cut).at(0);
  EXPECT_EQ(proxy.connections_accepted(), 2);
  EXPECT_GE(played["corrections"], 1) << "one brings the board back";
  EXPECT_EQ(played["place"], 1);
}

TEST_F(RealMatch, ARoomOfAHundredBotsPlaysToItsEnd) {
  constexpr int count = scaled(100, 8);
  const DelayingProxy proxy{server.port(), 50ms, 10ms};
  Process& bots = start_bot(proxy.address(), {"--count", std::to_string(count), "--pps", "6",
                                              "--settings", short_rounds});
  await_room("players", count);
  Process& watcher = start_watcher();
  const json watched = output_of(watcher).at(0);
  const std::vector<json> played = output_of(bots);
  ASSERT_EQ(played.size(), count);
  EXPECT_EQ(watched["players"].size(), count);
  for (const json& each : played) {
    expect_agreement(watched, each);
  }
}

TEST_F(RealMatch, ABotClaimsItsNameAndIsRatedUnderItOnEachVisit) {
  const TemporaryFolder home;
  const RawSocket dummy{server.port()};
  dummy.send(R"({"hello": {"protocolVersion": 1, "kind": "CLIENT_KIND_BOT"}})");
  dummy.send(R"({"claim": {"name": "Dummy"}})");
  const Arguments visit{
      "play",      "--server", server.address(), "--quick-match", "--claim", "--name", "Tin",
      "--matches", "1",        "--json",         "--data-dir"};
  const auto tin_from = [&](const TemporaryFolder& folder) -> Process& {
    Arguments arguments = visit;
    arguments.push_back(folder.path());
    return start("linefall-bot", arguments);
  };
  for (int match = 0; match < 2; ++match) {
    Process& tin = tin_from(home);
    dummy.send(R"({"quickMatch": {}})");
    dummy.await("ROOM_PHASE_PLAYING");
    dummy.top_out();
    EXPECT_EQ(output_of(tin).at(0)["place"], 1);
    dummy.await("saved");
  }
  const json best = get("/api/leaderboard/versus?bots=1").at(0);
  EXPECT_EQ(best["name"], "Tin");
  EXPECT_EQ(best["wins"], 2);
  EXPECT_THAT(complaint_of(tin_from(TemporaryFolder{})), testing::HasSubstr("someone else's name"));
}

TEST_F(RealMatch, TheExampleBotInJavaScriptPlaysOnAThinSeat) {
  const RawSocket dummy{server.port()};
  dummy.sit_down("Dummy");
  await_room("players", 1);
  Process& watcher = start_watcher({});
  await_room("spectators", 1);
  const std::string script = source_file("examples/thin-bot.js");
  Process thin{{"node", script, "ws://" + server.address(), "club", "1"}};
  await_lines(dummy, 12);
  dummy.top_out();
  const json played = output_of(thin).at(0);
  EXPECT_EQ(played["place"], 1);
  EXPECT_GE(played["lines"], 12);
  EXPECT_EQ(thin.err(), "");
  EXPECT_EQ(watcher.wait(), 0);
  EXPECT_THAT(watcher.out(), testing::HasSubstr("Round 1 goes to thin bot"));
  EXPECT_THAT(watcher.out(), testing::Not(testing::HasSubstr("\x1b"))) << "a pipe gets plain lines";
}

TEST_F(Programs, AServerThatKnowsItsNamesTakesNoSignInThatWasMadeForAnother) {
  const ServerProcess named{{"--host-names", "real.example, LocalHost"}};
  const TemporaryFolder data;
  const auto play = [&](const std::string& host) -> Process& {
    return start_bot(host + ":" + std::to_string(named.port()),
                     {"--claim", "--data-dir", data.path(), "--pps", "20", "--settings",
                      R"({"rules": {"mode": "dig"}})"});
  };
  EXPECT_EQ(play("localhost").wait(), 0);
  EXPECT_THAT(complaint_of(play("127.0.0.1")), testing::HasSubstr("only at real.example"));
  EXPECT_EQ(play("localhost").wait(), 0);
}

TEST_F(Programs, ATerminalSpectatorOutlastsARestart) {
  const ReservedPort port;
  std::optional<ServerProcess> restarted{std::in_place, Arguments{"--listen", port.address()}};
  const auto watched = [&] {
    return restarted->get("/api/rooms").find("club") != std::string::npos;
  };
  start("linefall-cli", {"watch", "--server", port.address(), "--room", "club"});
  ASSERT_TRUE(eventually(watched));
  restarted.emplace(Arguments{"--listen", port.address()});
  EXPECT_TRUE(eventually(watched));
}

} // namespace
} // namespace linefall::test

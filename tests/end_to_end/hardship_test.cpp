// A real server beside bad neighbours, and on a failing machine.
#include "end_to_end/programs.hpp"
#include "end_to_end/raw_socket.hpp"
#include "load/crashes.hpp"
#include "load/crowd.hpp"
#include "support/scale.hpp"
#include "support/source_file.hpp"

#include <sys/resource.h>

#include <future>

namespace linefall::test {
namespace {

using testing::HasSubstr;

class Hardship : public Programs {
protected:
  explicit Hardship(const Arguments& flags = {}) : Programs{flags} {}

  /// A duel is played all through the trouble, and for a few pieces more.
  void expect_a_duel_to_outlast(const std::function<void()>& trouble) {
    Crowd duel{server.port()};
    duel.add_duels(2, 24h);
    ASSERT_TRUE(duel.run_until([&] { return duel.playing() == 2; }));
    auto troubled = std::async(std::launch::async, trouble);
    ASSERT_TRUE(duel.run_until([&] { return troubled.wait_for(0s) == std::future_status::ready; }));
    troubled.get();
    const std::size_t locks = duel.tally.lock_delays.size();
    ASSERT_TRUE(duel.run_until([&] { return duel.tally.lock_delays.size() >= locks + 3; }));
    EXPECT_EQ(duel.tally.corrections, 0);
    EXPECT_EQ(duel.tally.drops + duel.tally.errors, 0);
  }

  void limit(decltype(RLIMIT_NOFILE) resource, rlim_t most) {
    rlimit limits{};
    ASSERT_EQ(prlimit(server.process().pid(), resource, nullptr, &limits), 0);
    limits.rlim_cur = std::min(most, limits.rlim_max);
    ASSERT_EQ(prlimit(server.process().pid(), resource, &limits, nullptr), 0);
  }

  bool logged(const std::string& words) {
    return server.process().err().find(words) != std::string::npos;
  }

  std::list<TcpStream> silent_sockets(int count) const {
    std::list<TcpStream> sockets;
    while (std::ssize(sockets) < count) {
      sockets.emplace_back(server.port());
    }
    return sockets;
  }
};

/// A sanitized server on a busy machine reads fewer messages a second than the default allows.
class FewMessages : public Hardship {
protected:
  FewMessages() : Hardship{{"--max-messages-per-second", "40"}} {}
};

TEST_F(FewMessages, AFloodingClientIsCutOffAndDisturbsNoMatch) {
  expect_a_duel_to_outlast([&] {
    const RawSocket flooder{server.port()};
    flooder.send(R"({"hello": {"protocolVersion": 1}})");
    flooder.send(R"({"join": {"room": "duel 0", "spectate": true}})");
    for (int count = 0; count < 100'000; ++count) {
      flooder.send(R"({"say": {"text": "spam"}})");
    }
    EXPECT_TRUE(eventually([&] { return logged("flood stopped"); }));
  });
}

class SmallOutbox : public Hardship {
protected:
  SmallOutbox()
      : Hardship{{"--max-outbox-bytes", "20000", "--max-messages-per-second", "100000",
                  "--max-bytes-per-second", "100000000", "--admin-token", "x"}} {}
};

TEST_F(SmallOutbox, AClientThatNeverReadsIsDroppedAndDisturbsNoMatch) {
  expect_a_duel_to_outlast([&] {
    const RawSocket deaf{server.port()};
    deaf.send(R"({"hello": {"protocolVersion": 1}})");
    EXPECT_TRUE(eventually([&] {
      for (int count = 0; count < 20; ++count) {
        deaf.send(
            R"({"join": {"room": "duel 0", "spectate": true}})"); // Each brings the room's state.
      }
      return server.get("/admin/players", "Authorization: Bearer x\r\n").find(R"("away":true)") !=
             std::string::npos;
    }));
  });
}

class ShortHello : public Hardship {
protected:
  ShortHello() : Hardship{{"--hello-seconds", "3"}} {}
};

TEST_F(ShortHello, AThousandSilentSocketsAreClosedAndDisturbNoMatch) {
  expect_a_duel_to_outlast([&] {
    const RawSocket mute{server.port()};
    for (const TcpStream& socket : silent_sockets(1000)) {
      ASSERT_TRUE(socket.await_close());
    }
    EXPECT_THAT(mute.await("no hello"), HasSubstr("within 3 seconds"));
  });
}

TEST(Silence, DropsAClientThatAnswersNoPingAndKeepsOneThatDoes) {
  const ServerProcess server{{"--silence-seconds", "2"}};
  const RawSocket dead{server.port()};
  dead.send(R"({"hello": {"protocolVersion": 1}})");
  const std::string script = R"js(
    const socket = new (require(process.argv[1]).WebSocket)(process.argv[2]);
    let pings = 0;
    socket.on("open", () => socket.send('{"hello": {"protocolVersion": 1}}'));
    socket.on("ping", () => ++pings === 4 && process.exit(0));
    socket.on("close", () => process.exit(1));)js";
  const std::string library = source_file("node_modules/ws");
  Process alive{{"node", "-e", script, library, "ws://" + server.address()}};
  EXPECT_TRUE(dead.tcp().await_close());
  EXPECT_EQ(alive.wait(), 0) << alive.err();
}

TEST_F(Hardship, RunningOutOfFileDescriptorsIsSurvived) {
  if (scaled(0, 1) == 1) {
    GTEST_SKIP() << "UBSan itself needs descriptors, to check a virtual call";
  }
  expect_a_duel_to_outlast([&] {
    limit(RLIMIT_NOFILE, 40);
    const auto sockets = silent_sockets(60);
    EXPECT_TRUE(eventually([&] { return logged("cannot accept connections for now"); }));
  });
  EXPECT_THAT(server.get("/healthz"), HasSubstr("200 OK"));
}

TEST_F(Hardship, WithTheDiskFullGamesGoOnAndAreSavedOnceThereIsSpace) {
  const RawSocket al{server.port()};
  const RawSocket bo{server.port()};
  al.sit_down("Al");
  bo.sit_down("Bo");
  al.await("ROOM_PHASE_PLAYING");
  limit(RLIMIT_FSIZE,
        4096); // There is space for the log on stderr, and for no more of the database.
  bo.top_out();
  EXPECT_TRUE(eventually([&] { return logged("cannot save results"); }));
  al.await("roundEnded");
  al.await("roundStarted");
  EXPECT_EQ(get("/api/matches"), json::array());
  limit(RLIMIT_FSIZE, RLIM_INFINITY);
  EXPECT_THAT(al.await("saved"), HasSubstr(R"("matchId":"1")"));
  EXPECT_EQ(get("/api/matches").size(), 1);
}

TEST(Crashes, LoseNoResultThatAPlayerWasToldOf) {
  const CrashReport report = crash_repeatedly(scaled(3, 1), scaled(100, 8));
  EXPECT_THAT(report.faults, testing::IsEmpty());
  EXPECT_GT(report.told, 0);
}

} // namespace
} // namespace linefall::test

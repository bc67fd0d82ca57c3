#include "end_to_end/programs.hpp"
#include "end_to_end/raw_socket.hpp"
#include "load/largest_replay.hpp"
#include "wire/replay_file.hpp"

namespace linefall::test {
namespace {

using testing::HasSubstr;

TEST_F(Programs, ManyCookiesAreTakenAndTooManyAreNamed) {
  const auto cookies = [](std::size_t bytes) {
    return "Cookie: a=" + std::string(bytes, 'b') + "\r\n";
  };
  EXPECT_THAT(server.get("/api/rooms", cookies(50'000)), HasSubstr(" 200 "));
  EXPECT_THAT(RawSocket(server.port(), cookies(50'000)).response(), HasSubstr(" 101 "));
  EXPECT_THAT(server.get("/api/rooms", cookies(62'000)),
              testing::AllOf(HasSubstr(" 431 "), HasSubstr("clear this site's cookies")));
}

TEST_F(Programs, AFloodOfPingsOrOfEmptyFragmentsEndsTheConnection) {
  using namespace std::string_literals;
  for (const auto& [first, each] :
       {std::pair{""s, "\x89\x80\0\0\0\0"s}, std::pair{"\x02\x80\0\0\0\0"s, "\x00\x80\0\0\0\0"s}}) {
    const RawSocket socket{server.port()};
    socket.sit_down("Al");
    socket.await("roomState");
    std::string frames = first;
    for (int count = 0; count < 60'000; ++count) {
      frames += each;
    }
    socket.tcp().write(frames);
    socket.send(R"({"listRooms": {}})");
    EXPECT_EQ(socket.read_until("roomList"), "");
  }
}

TEST_F(Programs, PerftRefusesAQueueThatItCouldNeverCount) {
  EXPECT_THAT(complaint_of(start("linefall-cli", {"perft", std::string(40'000, 'O')})),
              HasSubstr("the queue has 40000 pieces, and perft counts at most 32"));
}

TEST(LargeReplays, AreServedWithTheirNamesAndOnlyAFewAtOnce) {
  const TemporaryFolder data;
  const Replay stored = replay_with_step_bytes(std::size_t{1} << 20U);
  store_replay(data.path(), stored);
  const ServerProcess server{{"--data-dir", data.path()}};
  const std::string response = server.get("/api/replays/1");
  const auto served = decode_replay(response.substr(response.find("\r\n\r\n") + 4));
  ASSERT_TRUE(served) << served.why();
  EXPECT_EQ(served->boards[0].name, "Ada");
  EXPECT_TRUE(served->steps == stored.steps);

  std::list<TcpStream> unread;
  std::string status;
  for (int count = 0; count < 40 && status != "HTTP/1.1 429"; ++count) {
    unread.emplace_back(server.port()).write("GET /api/replays/1 HTTP/1.1\r\nHost: test\r\n\r\n");
    status = unread.back().read(12);
  }
  EXPECT_EQ(status, "HTTP/1.1 429");
  unread.clear();
  EXPECT_TRUE(eventually([&] { return server.get("/api/replays/1").starts_with("HTTP/1.1 200"); }));
}

} // namespace
} // namespace linefall::test

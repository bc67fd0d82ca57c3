// The real programs' routes, command lines and complaints.
#include "end_to_end/programs.hpp"
#include "end_to_end/raw_socket.hpp"
#include "support/tcp.hpp"

#include <csignal>

namespace linefall::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Programs, EachHasHelpWithExamplesAndAVersion) {
  for (const std::string name : {"linefall-server", "linefall-bot", "linefall-cli"}) {
    Process& help = start(name, {"--help"});
    Process& version = start(name, {"--version"});
    EXPECT_EQ(help.wait() + version.wait(), 0);
    EXPECT_THAT(help.out(), HasSubstr("Examples:"));
    EXPECT_THAT(version.out(), StartsWith(name + " 0."));
    EXPECT_THAT(complaint_of(start(name, {"--frobnicate"})), HasSubstr("--help"));
  }
}

TEST_F(Programs, ASubcommandsHelpHasOnlyItsOwnExamples) {
  Process& help = start("linefall-cli", {"perft", "--help"});
  EXPECT_EQ(help.wait(), 0);
  EXPECT_THAT(help.out(), HasSubstr("linefall-cli perft TIO"));
  EXPECT_THAT(help.out(), testing::Not(HasSubstr("linefall-cli watch")));
}

TEST_F(Programs, TheServerAnswersHttpOnItsPort) {
  EXPECT_THAT(server.get("/healthz"), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(server.get("/nothing"), StartsWith("HTTP/1.1 404"));
  EXPECT_EQ(get("/api/rooms"), json::array());
  start_bot("http://" + server.address(), {});
  await_room("players", 1);
  EXPECT_EQ(output_of(start("linefall-cli", {"rooms", "--server", server.address(), "--json"})),
            get("/api/rooms").get<std::vector<json>>());
}

TEST_F(Programs, APageThatTheBrowserHasIsNotSentAgain) {
  const std::string first = server.get("/");
  const std::size_t tag = first.find("ETag: ") + 6;
  const std::string has = "If-None-Match: " + first.substr(tag, first.find('\n', tag) + 1 - tag);
  EXPECT_THAT(server.get("/", has),
              testing::AllOf(StartsWith("HTTP/1.1 304"), testing::EndsWith("\r\n\r\n")));
  EXPECT_THAT(server.get("/page/main.js", has), StartsWith("HTTP/1.1 200"));
}

TEST_F(Programs, ABadParameterOrAMissingThingIsNamed) {
  const std::map<std::string, std::string> complaints{
      {"/api/rooms?limit=0", "limit must be"},
      {"/api/leaderboard/chess", "not a mode"},
      {"/api/matches?before=x", "before must be"},
      {"/api/matches?offset=50", "paged with before=ID"},
      {"/api/matches?mode=chess", "not a mode"},
      {"/api/leaderboard/sprint?bots=2", "bots must be"},
      {"/api/nothing", "no such route"},
      {"/api/matches?player=Al", "nobody has claimed"},
      {"/api/players/%FF", "nobody has claimed"},
      {"/api/matches/1", "no match"},
      {"/api/series/1", "no series"},
      {"/api/series?before=x", "before must be"},
      {"/api/replays/..", "no replay"}};
  for (const auto& [target, words] : complaints) {
    EXPECT_THAT(get(target)["error"].get<std::string>(), HasSubstr(words)) << target;
  }
}

TEST_F(Programs, AMissingThingHasItsSentenceOnOneWholeLine) {
  EXPECT_THAT(server.get("/api/matches/1", ""),
              testing::AllOf(StartsWith("HTTP/1.1 404"),
                             testing::EndsWith(R"({"error":"there is no match \"1\"","sentence":)"
                                               R"({"code":"match_not_found","values":["1"]}})"
                                               "\n")));
}

TEST_F(Programs, AnotherSiteMayReadTheApiButNobodyMayWriteToIt) {
  const auto answer_to = [&](const std::string& line) {
    const TcpStream stream{server.port()};
    stream.write(line + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    return stream.read(std::string::npos);
  };
  EXPECT_THAT(answer_to("OPTIONS /api/rooms"),
              testing::AllOf(StartsWith("HTTP/1.1 204"), HasSubstr("Allow-Origin: *"),
                             HasSubstr("Allow-Headers: Authorization")));
  EXPECT_THAT(answer_to("DELETE /api/matches/1"), StartsWith("HTTP/1.1 405"));
  EXPECT_THAT(answer_to("POST /nothing"), StartsWith("HTTP/1.1 405"));
}

TEST_F(Programs, SettingsThatDoNotGoTogetherGetOneLine) {
  const std::map<Arguments, std::string> complaints{
      {{"--certificate", "cert.pem"}, "set both or neither"},
      {{"--listen", "wss://127.0.0.1:7420"}, "asks for TLS"},
      {{"--node-url", "ws://127.0.0.1:7421"}, "set database too"},
      {{"--webhook", "http://127.0.0.1:99999/hook"}, "not a URL such as https://"},
      {{"--database", "mysql://localhost"}, "not a URL such as postgresql://"}};
  for (const auto& [flags, words] : complaints) {
    Arguments arguments = flags;
    arguments.emplace_back("--print-config");
    EXPECT_THAT(complaint_of(start("linefall-server", arguments)), HasSubstr(words));
  }
}

TEST_F(Programs, APortInUseGetsOneLine) {
  const TemporaryFolder data;
  EXPECT_THAT(complaint_of(start("linefall-server",
                                 {"--listen", server.address(), "--data-dir", data.path()})),
              HasSubstr(server.address() + ": the port is in use"));
}

TEST_F(Programs, AnUnreachableServerGetsOneLine) {
  server.process().signal(SIGINT);
  ASSERT_EQ(server.process().wait(), 0);
  for (Process* client : {&start_bot(server.address(), {}), &start_watcher(),
                          &start("linefall-cli", {"rooms", "--server", server.address()})}) {
    EXPECT_THAT(complaint_of(*client), HasSubstr("cannot reach " + server.address()));
  }
}

TEST_F(Programs, AWrongPasswordOrNameGetsOneLine) {
  const RawSocket host{server.port()};
  host.send(R"({"hello": {"protocolVersion": 1}})");
  host.send(R"({"join": {"room": "club", "password": "sesame"}})");
  host.await("roomState");
  EXPECT_THAT(complaint_of(start_watcher()), HasSubstr("needs a password"));
  EXPECT_THAT(complaint_of(start_bot(server.address(), {"--name", "a\xFFz"})), HasSubstr("UTF-8"));
}

TEST_F(Programs, BadFramesAreAnsweredAndHarmNobodyElse) {
  const RawSocket bystander{server.port()};
  bystander.send(R"({"hello": {"protocolVersion": 1}})");

  const RawSocket rude{server.port()};
  rude.send("{nonsense");
  EXPECT_THAT(rude.await("error"), HasSubstr("ERROR_CODE_MALFORMED"));
  rude.send(std::string(100'000, ' '));
  EXPECT_THAT(rude.await("error"), HasSubstr("at most 32768 bytes"));

  const RawSocket future{server.port()};
  future.send(R"({"hello": {"protocolVersion": 2}})");
  EXPECT_THAT(future.await("error"), HasSubstr("ERROR_CODE_PROTOCOL_MISMATCH"));

  const RawSocket broken{server.port()};
  broken.tcp().write("\xFF\xFF not a frame at all");
  EXPECT_EQ(broken.tcp().read(4), std::string("\x88\x02\x03\xEA", 4)) << "a close, with code 1002";

  const TcpStream stranger{server.port()};
  stranger.write("\x16\x03\x01 not HTTP\r\n\r\n");
  EXPECT_EQ(stranger.read(12), "HTTP/1.1 400");

  bystander.send(R"({"join": {"room": "club"}})");
  EXPECT_THAT(bystander.await("roomState"), HasSubstr(R"("name":"club")"));
}

class Closing : public Programs {
protected:
  Closing() : Programs{{"--admin-token", "x"}} {}

  std::ptrdiff_t connected_players() const {
    const std::string response = server.get("/admin/players", "Authorization: Bearer x\r\n");
    const json players = json::parse(response.substr(response.find("\r\n\r\n")));
    return std::count_if(players.begin(), players.end(),
                         [](const json& player) { return player["away"] == false; });
  }
};

TEST_F(Closing, ACloseThatNobodyChoseIsADroppedConnection) {
  for (const auto& [code, resumes] : {std::pair{1001, true}, {1012, true}, {1000, false}}) {
    const std::string hello = R"({"hello": {"protocolVersion": 1, "resumeToken": ")";
    std::string token;
    {
      const RawSocket first{server.port()};
      first.send(hello + "\"}}");
      token = json::parse(first.await("welcome"))["messages"][0]["welcome"]["resumeToken"];
      first.close(code);
      EXPECT_EQ(first.read_until("error"), "");
    }
    ASSERT_TRUE(eventually([&] { return connected_players() == 0; }));
    const RawSocket second{server.port()};
    second.send(hello + token + "\"}}");
    EXPECT_EQ(json::parse(second.await("welcome"))["messages"][0]["welcome"]["resumed"], resumes)
        << code;
  }
}

TEST_F(Programs, TheOfflineToolsPrintTheirAnswers) {
  Process& perft = start("linefall-cli", {"perft", "TIO"});
  EXPECT_EQ(output_of(perft).at(0), 5578);
  Process simulate{{program("linefall-cli"), "simulate", "-"},
                   {},
                   R"({"queue": "OI", "inputs": [{"at": 0, "action": "hardDrop"}]})"};
  EXPECT_EQ(output_of(simulate).at(0)["board"], json({"....##....", "....##...."}));
  EXPECT_THAT(complaint_of(start("linefall-cli", {"simulate", "/no/such/file"})),
              HasSubstr("/no/such/file"));
}

} // namespace
} // namespace linefall::test

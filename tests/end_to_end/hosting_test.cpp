// What a host does to a real server: settings, commands, metrics, signals and certificates.
#include "end_to_end/programs.hpp"
#include "end_to_end/raw_socket.hpp"
#include "store/sqlite.hpp"

#include <csignal>
#include <fstream>

namespace linefall::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST_F(Programs, AFlagOverridesTheEnvironmentWhichOverridesTheFile) {
  const TemporaryFolder folder;
  const std::string file = folder.path() / "server.toml";
  std::ofstream{file} << "max_rooms = 1\nmax_bots = 1\nmax_connections = 1\n";
  Process printed{
      {program("linefall-server"), "--config", file, "--max-rooms", "3", "--print-config"},
      {"LINEFALL_MAX_ROOMS=2", "LINEFALL_MAX_BOTS=2"}};
  EXPECT_EQ(printed.wait(), 0);
  EXPECT_THAT(printed.out(),
              testing::AllOf(HasSubstr("max_rooms = 3\n"), HasSubstr("max_bots = 2\n"),
                             HasSubstr("max_connections = 1\n")));
  std::ofstream{file, std::ios::app} << "max_rum = 1\n";
  EXPECT_THAT(complaint_of(start("linefall-server", {"--config", file, "--print-config"})),
              HasSubstr("line 4"));
}

TEST_F(Programs, MetricsAndCommandsAreOffUntilTheyHaveASecret) {
  EXPECT_THAT(server.get("/metrics", "Authorization: Bearer \r\n"), StartsWith("HTTP/1.1 403"));
  EXPECT_THAT(server.get("/admin/players"), StartsWith("HTTP/1.1 403"));
}

TEST_F(Programs, SigtermLetsTheRoundFinishAndSavesItBeforeTheServerExits) {
  const RawSocket al{server.port()};
  const RawSocket bo{server.port()};
  al.sit_down("Al");
  bo.sit_down("Bo");
  al.await("ROOM_PHASE_PLAYING");
  server.process().signal(SIGTERM);
  EXPECT_THAT(al.await("shutting down"), HasSubstr("120 seconds"));
  EXPECT_THAT(server.get("/healthz"), StartsWith("HTTP/1.1 503"));
  bo.top_out();
  EXPECT_THAT(al.await("roundEnded"), HasSubstr(R"("aborted":false)"));
  EXPECT_EQ(server.process().wait(), 0);
  server::Sqlite database{server.data() / "linefall.sqlite"};
  EXPECT_EQ(database.run("SELECT id FROM matches").size(), 1);
}

class Guarded : public Programs {
protected:
  Guarded()
      : Programs{{"--admin-token", "s3cret/+", "--metrics-token", "t0ken", "--server-password",
                  "sesame", "--log-level", "debug", "--log-format", "json", "--trusted-proxies",
                  "127.0.0.1", "--max-connections-per-address", "2"}} {}

  Process& admin(Arguments command, const std::string& secret = "s3cret/+") {
    command.insert(command.begin(),
                   {"admin", "--server", server.address(), "--token", secret, "--json"});
    return start("linefall-cli", command);
  }

  RawSocket& visitor(const std::string& name, const std::string& address) {
    RawSocket& socket =
        sockets_.emplace_back(server.port(), "X-Forwarded-For: " + address + "\r\n");
    socket.send(
        json{{"hello", {{"protocolVersion", 1}, {"name", name}, {"serverPassword", "sesame"}}}}
            .dump());
    return socket;
  }

private:
  std::list<RawSocket> sockets_;
};

TEST_F(Guarded, EachDoorTakesOnlyItsOwnSecretAndTheLogHasNone) {
  const std::map<std::string, std::string> doors{
      {"/metrics", "t0ken"}, {"/admin/bans", "s3cret/+"}, {"/api/matches", "sesame"}};
  for (const auto& [route, own] : doors) {
    for (const std::string secret : {"", "t0ken", "s3cret/+", "sesame"}) {
      EXPECT_THAT(server.get(route, "Authorization: Bearer " + secret + "\r\n"),
                  StartsWith(secret == own ? "HTTP/1.1 200" : "HTTP/1.1 401"))
          << route;
    }
  }
  EXPECT_THAT(complaint_of(admin({"list"}, "guess")), HasSubstr("token"));
  EXPECT_THAT(complaint_of(start("linefall-cli", {"rooms", "--server", server.address()})),
              HasSubstr("needs a password"));
  EXPECT_EQ(
      start("linefall-cli", {"rooms", "--server", server.address(), "--server-password", "sesame"})
          .wait(),
      0);
  server.process().signal(SIGINT);
  server.process().wait();
  std::istringstream log{server.process().err()};
  EXPECT_THAT(log.str(), testing::AllOf(HasSubstr("player arrived"),
                                        Not(testing::ContainsRegex("t0ken|s3cret|sesame|guess"))));
  for (std::string line; std::getline(log, line);) {
    EXPECT_TRUE(json::accept(line)) << line;
  }
}

TEST_F(Guarded, MetricsCountWhatHappens) {
  visitor("Al", "192.0.2.1").await("welcome");
  EXPECT_THAT(server.get("/metrics", "Authorization: Bearer t0ken\r\n"),
              testing::AllOf(HasSubstr("\nlinefall_players 1\n"),
                             HasSubstr("# TYPE linefall_rounds_total counter")));
}

TEST_F(Guarded, TheHostListsAnnouncesKicksAndBans) {
  const RawSocket& al = visitor("Al", "192.0.2.1");
  const RawSocket& bo = visitor("Bo & co", "192.0.2.2");
  al.await("welcome");
  bo.await("welcome");
  EXPECT_EQ(output_of(admin({"list"})).at(1)["address"], "192.0.2.2");
  output_of(admin({"announce", "100% ready?"}));
  EXPECT_THAT(al.await("chat"), HasSubstr("100% ready?"));
  output_of(admin({"kick", "al"}));
  EXPECT_THAT(al.await("error"), HasSubstr("removed you"));
  output_of(admin({"ban", "Bo & co"}));
  EXPECT_THAT(bo.await("error"), HasSubstr("banned you"));
  EXPECT_THAT(visitor("Cy", "192.0.2.2").await("error"), HasSubstr("banned your address"));
  EXPECT_THAT(complaint_of(admin({"kick", "Nobody"})), HasSubstr("nobody here is called"));

  const TemporaryFolder copy;
  std::filesystem::copy(server.data(), copy.path());
  const ServerProcess restarted{{"--data-dir", copy.path(), "--admin-token", "x"}};
  EXPECT_THAT(restarted.get("/admin/bans", "Authorization: Bearer x\r\n"), HasSubstr("192.0.2.2"));
  output_of(admin({"unban", "192.0.2.2"}));
  EXPECT_TRUE(output_of(admin({"bans"})).empty());
}

TEST_F(Guarded, TheHostBansAnAddressThatIsNotThereButNotAnUnknownName) {
  EXPECT_EQ(output_of(admin({"ban", "192.0.2.7"})).at(0)["address"], "192.0.2.7");
  EXPECT_THAT(visitor("Al", "192.0.2.7").await("error"), HasSubstr("banned your address"));
  EXPECT_THAT(complaint_of(admin({"ban", "Nobody"})), HasSubstr("is no player here"));
  EXPECT_EQ(output_of(admin({"bans"})).size(), 1);
}

TEST_F(Guarded, ABackupIsADatabaseThatAServerOpens) {
  const RawSocket& al = visitor("Al", "192.0.2.1");
  al.send(R"({"claim": {"name": "Al"}})");
  al.await("secret");
  const TemporaryFolder restored;
  std::filesystem::copy(output_of(admin({"backup"})).at(0)["file"].get<std::string>(),
                        restored.path() / "linefall.sqlite");
  EXPECT_THAT(ServerProcess({"--data-dir", restored.path()}).get("/api/players/al"),
              HasSubstr(R"("name":"Al")"));
}

TEST_F(Guarded, ConnectionsAreCountedForTheAddressBehindATrustedProxy) {
  visitor("Al", "192.0.2.1");
  visitor("Bo", "192.0.2.1");
  const RawSocket& third = visitor("Cy", "192.0.2.1");
  EXPECT_THAT(third.response(), StartsWith("HTTP/1.1 503"));
  EXPECT_THAT(visitor("Di", "192.0.2.2").response(), StartsWith("HTTP/1.1 101"));
}

TEST_F(Programs, AForwardedAddressIsNotBelievedUnlessTheProxyIsTrusted) {
  const ServerProcess small{{"--max-connections-per-address", "1"}};
  const RawSocket first{small.port(), "X-Forwarded-For: 192.0.2.1\r\n"};
  EXPECT_THAT(complaint_of(start("linefall-cli", {"rooms", "--server", small.address()})),
              HasSubstr("your address has its limit of 1 connections"));
}

class Certified : public Programs {
protected:
  /// A new key, and a certificate for `names` that signs itself.
  void issue(const std::string& names) const {
    ASSERT_EQ(Process({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                       "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=test", "-addext",
                       "subjectAltName=" + names, "-keyout", key, "-out", certificate})
                  .wait(),
              0);
  }

  /// What linefall-cli has to complain of; nothing if it lists the rooms.
  static std::string visit(const std::string& url, const std::string& trusted) {
    Process rooms{{program("linefall-cli"), "rooms", "--server", url},
                  {"SSL_CERT_FILE=" + trusted}};
    return rooms.wait() == 0 ? "" : rooms.err();
  }

  TemporaryFolder folder;
  std::string certificate = folder.path() / "cert.pem";
  std::string key = folder.path() / "key.pem";
};

TEST_F(Certified, ClientsCheckTheCertificateAndItsName) {
  issue("DNS:localhost");
  const ServerProcess secure{
      {"--certificate", certificate, "--certificate-key", key, "--admin-token", "x"}};
  const std::string port = ":" + std::to_string(secure.port());
  EXPECT_EQ(visit("wss://localhost" + port, certificate), "");
  EXPECT_THAT(visit("wss://localhost" + port, "/dev/null"),
              HasSubstr("its certificate is refused (self-signed"));
  EXPECT_THAT(visit("https://127.0.0.1" + port, certificate), HasSubstr("mismatch"));
  EXPECT_THAT(visit("localhost" + port, certificate), HasSubstr("only wss://"));
  EXPECT_THAT(visit("wss://" + server.address(), certificate), HasSubstr("does not speak TLS"));
  Process bans{{program("linefall-cli"), "admin", "--server", "https://localhost" + port, "--token",
                "x", "bans"},
               {"SSL_CERT_FILE=" + certificate}};
  EXPECT_EQ(bans.read_line(), "There are no bans.");
}

TEST_F(Certified, SighupTakesANewCertificateAndKeepsTheOldIfTheNewIsBroken) {
  issue("DNS:elsewhere.example");
  ServerProcess secure{{"--certificate", certificate, "--certificate-key", key}};
  const std::string url = "wss://localhost:" + std::to_string(secure.port());
  const auto reload = [&](const std::string& words) {
    secure.process().signal(SIGHUP);
    EXPECT_TRUE(
        eventually([&] { return secure.process().err().find(words) != std::string::npos; }));
  };
  EXPECT_THAT(visit(url, certificate), HasSubstr("hostname mismatch"));
  issue("DNS:localhost");
  reload("certificate read again");
  EXPECT_EQ(visit(url, certificate), "");
  std::ofstream{key} << "broken";
  reload("the old certificate stays");
  EXPECT_EQ(visit(url, certificate), "");
  EXPECT_THAT(complaint_of(start("linefall-server", {"--listen", "127.0.0.1:0", "--certificate",
                                                     certificate, "--certificate-key", key})),
              HasSubstr("key.pem as the key"));
}

} // namespace
} // namespace linefall::test

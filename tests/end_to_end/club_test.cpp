// Tournaments and moderation with the real programs.
#include "end_to_end/programs.hpp"
#include "end_to_end/raw_socket.hpp"
#include "storage/keyring.hpp"
#include "support/bot_cup.hpp"

namespace linefall::test {
namespace {

using testing::HasSubstr;

TEST(RealCup, SixteenBotsFinishADoubleEliminationThroughAKill) {
  const TemporaryFolder data;
  const ReservedPort port;
  const Arguments flags{"--listen",  port.address(),  "--data-dir",
                        data.path(), "--admin-token", "sesame"};
  std::optional<ServerProcess> server{flags};
  BotCup cup{port.address(), "sesame", [&](const std::string& target) {
               const std::string response = server->get(target);
               return json::parse(response.substr(response.find("\r\n\r\n")));
             }};
  cup.await_results(5);
  server->kill();
  server.emplace(flags);
  cup.expect_a_whole_end();
}

class RealClub : public Programs {
protected:
  RealClub() : Programs{{"--admin-token", "sesame"}} {}

  Process& cli(Arguments words) {
    words.insert(words.end(), {"--server", server.address(), "--json"});
    return start("linefall-cli", words);
  }

  std::vector<json> as_operator(Arguments words) {
    words.insert(words.end(), {"--token", "sesame"});
    return output_of(cli(words));
  }

  /// Returns its secret.
  std::string claim(const std::string& name) {
    const RawSocket& socket = sockets_.emplace_back(server.port());
    socket.send(R"({"hello": {"protocolVersion": 1, "features": ["devices"]}})");
    socket.send(R"({"claim": {"name": ")" + name + "\"}}");
    return json::parse(socket.await("linefall-"))["messages"].back()["account"]["secret"];
  }

  Process& entrant(const std::string& name, Arguments more = {}) {
    more.insert(more.begin(), {"play", "--server", server.address(), "--tournament", "1", "--claim",
                               "--name", name, "--data-dir", bots_folder.path()});
    return start("linefall-bot", more);
  }

  bool comes_to_have_entrants(int count) const {
    return eventually([&] { return get("/api/tournaments/1")["entrantCount"] == count; });
  }

  TemporaryFolder bots_folder;

private:
  std::list<RawSocket> sockets_;
};

TEST_F(RealClub, AClaimedNameRunsItsOwnTournamentFromTheCommandLine) {
  const std::string al = claim("Al");
  const std::string bo = claim("Bo");
  EXPECT_EQ(output_of(cli({"tournament", "create", "Cup", "--format", "round-robin", "--rules",
                           "sprint", "--secret", al}))
                .at(0)["id"],
            1);
  EXPECT_THAT(complaint_of(cli({"tournament", "start", "1", "--secret", al})),
              HasSubstr("needs two entrants"));
  for (const std::string& secret : {al, bo}) {
    output_of(cli({"tournament", "enter", "1", "--secret", secret}));
  }
  EXPECT_THAT(complaint_of(cli({"tournament", "start", "1", "--secret", bo})),
              HasSubstr("only the tournament's organiser"));
  output_of(cli({"tournament", "start", "1", "--secret", al}));
  output_of(cli({"tournament", "score", "1", "1", "1", "2", "--secret", al}));
  EXPECT_EQ(output_of(cli({"tournament", "show", "1"})).at(0), get("/api/tournaments/1"));
  EXPECT_EQ(get("/api/tournaments")[0]["winner"], "Bo");
  EXPECT_THAT(complaint_of(cli({"tournament", "create", "Cup", "--format", "swiss", "--at",
                                "2027-02-31 19:00", "--secret", al})),
              HasSubstr("--at"));
}

TEST_F(RealClub, BotsThatStartTogetherKeepEverySecret) {
  as_operator({"tournament", "create", "Cup", "--format", "single"});
  constexpr int bots = 12;
  for (int bot = 0; bot < bots; ++bot) {
    entrant("Bot " + std::to_string(bot));
  }
  ASSERT_TRUE(comes_to_have_entrants(bots));
  EXPECT_EQ(Keyring{bots_folder.path() / "bot-secrets.txt"}.load()->size(), bots);
  EXPECT_THAT(complaint_of(cli({"tournament", "withdraw", "1", "--data-dir", bots_folder.path()})),
              HasSubstr("has no secret"));
}

TEST_F(RealClub, ABotTakesItsNameBackWithACodeAndIsToldWhenItCannotEnter) {
  as_operator({"tournament", "create", "Cup", "--format", "single"});
  const RawSocket lost{server.port()};
  lost.send(R"({"hello": {"protocolVersion": 1, "kind": "CLIENT_KIND_BOT"}})");
  lost.send(R"({"claim": {"name": "Tin"}})");
  lost.await("linefall-");
  EXPECT_THAT(complaint_of(entrant("Tin", {"--code", "7K2M"})), HasSubstr("--code"));
  Process& bot = entrant("Tin", {"--code", as_operator({"admin", "recover", "Tin"}).at(0)["code"]});
  ASSERT_TRUE(comes_to_have_entrants(1));
  as_operator({"tournament", "disqualify", "1", "Tin"});
  EXPECT_EQ(bot.wait(), 0);
  EXPECT_THAT(complaint_of(entrant("Tin")), HasSubstr("disqualified"));
}

TEST_F(RealClub, AModeratorWorksFromTheCommandLineAndTheLogSaysWho) {
  const std::string mo = claim("Mo");
  claim("Al");
  EXPECT_THAT(complaint_of(cli({"admin", "recover", "Al", "--secret", mo})),
              HasSubstr("only a moderator"));
  EXPECT_THAT(as_operator({"admin", "role", "Mo", "moderator"}).at(0)["done"],
              HasSubstr("host_names is not set"));
  EXPECT_EQ(output_of(cli({"admin", "recover", "Al", "--secret", mo}))
                .at(0)["code"]
                .get<std::string>()
                .size(),
            19);
  output_of(
      cli({"admin", "ban", "10.1.2.3", "--minutes", "5", "--reason", "spam", "--secret", mo}));
  EXPECT_EQ(as_operator({"admin", "ban", "Al"}).at(0),
            (json{{"name", "Al"}, {"address", nullptr}, {"claimed", true}}));
  const std::vector<json> log = as_operator({"admin", "log"});
  ASSERT_EQ(log.size(), 4);
  EXPECT_EQ(log[1]["by"], "Mo");
  EXPECT_EQ(log[1]["text"], "for 5 minutes: spam");
  Process& as_text =
      start("linefall-cli", {"admin", "log", "--server", server.address(), "--secret", mo});
  EXPECT_EQ(as_text.wait(), 0);
  EXPECT_THAT(as_text.read_line(), testing::EndsWith("by the operator"));
}

} // namespace
} // namespace linefall::test

// What earlier versions stored still opens, whole. The files in tests/formats never change.
#include "end_to_end/programs.hpp"
#include "end_to_end/raw_socket.hpp"
#include "storage/keyring.hpp"
#include "store/postgres_link.hpp"
#include "support/postgres_server.hpp"
#include "support/source_file.hpp"

#include <fstream>
#include <sstream>

namespace linefall::test {
namespace {

const std::filesystem::path format_1 = source_file("tests/formats/1");
const std::filesystem::path format_2 = source_file("tests/formats/2");

TEST_F(Programs, AReplayOfFormat1VerifiesAndOneThatIsCutShortSaysSo) {
  const json verdict =
      output_of(start("linefall-cli", {"verify", format_1 / "duel.lfreplay", "--json"})).at(0);
  const json recorded =
      json::parse(*read_file(format_1 / "answers.json"))["/api/matches/1"]["players"];
  for (const char* figure : {"name", "place", "time", "score", "pieces", "lines", "attack"}) {
    EXPECT_EQ(verdict["players"][0][figure], recorded[0][figure]);
    EXPECT_EQ(verdict["players"][1][figure], recorded[1][figure]);
  }
  const TemporaryFolder folder;
  ASSERT_EQ(write_atomically(folder.path() / "cut",
                             read_file(format_1 / "duel.lfreplay")->substr(0, 200)),
            std::nullopt);
  EXPECT_THAT(complaint_of(start("linefall-cli", {"verify", folder.path() / "cut"})),
              testing::HasSubstr("cut short"));
}

TEST(Formats, SecretsOfANewerFormatAreRefusedAndLeftAlone) {
  const TemporaryFolder folder;
  const Keyring keyring{folder.path() / "secrets.txt"};
  const std::string newer = "# Linefall secrets, format 2\n";
  ASSERT_EQ(write_atomically(keyring.path(), newer), std::nullopt);
  EXPECT_THAT(keyring.forget("anything").value_or(Problem{}).why,
              testing::HasSubstr("newer version"));
  EXPECT_EQ(*read_file(keyring.path()), newer);
}

/// The server is given the database of that folder.
void expect_recorded_answers(const std::filesystem::path& folder, int duel, Arguments flags) {
  flags.insert(flags.end(), {"--keep-replays-days", "-1", "--admin-token", "x"});
  const ServerProcess server{flags};
  const auto body_of = [&](const std::string& route) {
    const std::string response = server.get(route, "Authorization: Bearer x\r\n");
    return response.substr(response.find("\r\n\r\n") + 4);
  };
  const json answers = json::parse(*read_file(folder / "answers.json"));
  for (const auto& [route, then] : answers.items()) {
    // A later version may add fields.
    for (const json& change : json::diff(then, json::parse(body_of(route)))) {
      EXPECT_EQ(change["op"], "add") << route << " " << change;
    }
  }
  EXPECT_EQ(body_of("/api/replays/" + std::to_string(duel)), *read_file(folder / "duel.lfreplay"));

  const RawSocket owner{server.port()};
  const Keyring keyring{folder / "bot-secrets.txt"};
  owner.send(R"({"hello": {"protocolVersion": 1, "kind": "CLIENT_KIND_BOT"}})");
  const std::string server_id =
      json::parse(owner.await("welcome"))["messages"][0]["welcome"]["serverId"];
  const KeptSecret kept = keyring.secrets_for(server_id)->at(0);
  owner.send(json{{"signIn", {{"secret", kept.secret}}}}.dump());
  EXPECT_THAT(owner.await("account"), testing::HasSubstr(kept.name));
}

TEST(Formats, ADatabaseOfFormat1GivesTheAnswersThatItGaveThen) {
  const TemporaryFolder data;
  std::filesystem::copy(format_1 / "linefall.sqlite", data.path());
  expect_recorded_answers(format_1, 1, {"--data-dir", data.path()});
}

TEST(Formats, ADatabaseWithACupGivesTheAnswersThatItGaveInVersion02) {
  const TemporaryFolder data;
  std::filesystem::copy(format_2 / "linefall.sqlite", data.path());
  expect_recorded_answers(format_2, 3, {"--data-dir", data.path()});
}

TEST_F(Programs, AReplayOfFormat2Verifies) {
  const json verdict =
      output_of(start("linefall-cli", {"verify", format_2 / "duel.lfreplay", "--json"})).at(0);
  EXPECT_EQ(verdict["players"][0]["name"], "さくら");
  EXPECT_EQ(verdict["players"][0]["time"], 6779);
}

/// Each line of the file has a command, and then its flags. The server has one for each setting.
TEST(Formats, EveryCommandAndFlagOfVersion02IsStillThere) {
  std::ifstream lines{format_2 / "flags.txt"};
  int commands = 0;
  for (std::string line; std::getline(lines, line); ++commands) {
    Arguments command;
    Arguments flags;
    std::istringstream words{line};
    for (std::string word; words >> word;) {
      (word.starts_with("--") ? flags : command).push_back(word);
    }
    const std::string usage = command.back() + " ";
    command.front() = program(command.front());
    command.emplace_back("--help");
    Process help{command};
    EXPECT_EQ(help.wait(), 0) << line;
    EXPECT_THAT(help.out(), testing::ContainsRegex("Usage: [^\n]*" + usage)) << line;
    for (const std::string& flag : flags) {
      EXPECT_THAT(help.out(), testing::ContainsRegex(flag + "[ ,\n]")) << line;
    }
  }
  EXPECT_GT(commands, 60);
}

class ReleasedPostgres : public testing::Test {
protected:
  ReleasedPostgres() {
    server::PostgresLink{postgres.url(), 30s}.run_script(
        *read_file(source_file("tests/releases/0.1/postgres.sql")));
  }

  PostgresServer postgres;
};

TEST_F(ReleasedPostgres, GivesTheAnswersThatItGaveThen) {
  expect_recorded_answers(format_1, 1, {"--database", postgres.url()});
}

TEST_F(ReleasedPostgres, StillServesANodeOfThatReleaseOnceItIsMigrated) {
  server::PostgresLink old_node{postgres.url(), 30s};
  old_node.run_script("CREATE TEMPORARY TABLE before AS SELECT table_name, column_name "
                      "FROM information_schema.columns WHERE table_schema = 'public'");
  const ServerProcess new_node{{"--database", postgres.url()}};

  EXPECT_EQ(old_node.run("SELECT value FROM facts WHERE name = 'format'", {}).at(0).text("value"),
            "1");
  std::ifstream statements{source_file("tests/releases/0.1/node_statements.sql")};
  int count = 0;
  for (std::string sql; std::getline(statements, sql); ++count) {
    EXPECT_NO_THROW(old_node.run_script("PREPARE old AS " + sql + "; DEALLOCATE old")) << sql;
  }
  EXPECT_GT(count, 40);
  // Its inserts name none of the new columns.
  const server::ResultRows added = old_node.run(R"sql(
    SELECT column_name::text AS name, is_nullable = 'YES' OR column_default IS NOT NULL AS optional
    FROM information_schema.columns
    WHERE table_schema = 'public' AND table_name IN (SELECT table_name FROM before)
      AND (table_name, column_name) NOT IN (SELECT * FROM before))sql",
                                                {});
  EXPECT_THAT(added, testing::Not(testing::IsEmpty()));
  for (const server::ResultRow& column : added) {
    EXPECT_TRUE(column.flag("optional")) << column.text("name");
  }
}

TEST(Formats, ADatabaseOfFormat1GivesThemOnceItIsImportedIntoPostgreSql) {
  const TemporaryFolder data;
  const PostgresServer postgres;
  std::filesystem::copy(format_1 / "linefall.sqlite", data.path());
  Process import{
      {program("linefall-server"), "--database", postgres.url(), "--import-from", data.path()}};
  ASSERT_EQ(import.wait(), 0) << import.err();
  expect_recorded_answers(format_1, 1, {"--database", postgres.url()});
}

} // namespace
} // namespace linefall::test

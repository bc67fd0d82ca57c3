// What the clients of an earlier version said, byte for byte, is still understood. The recording in
// tests/formats never changes.
#include "store/accounts.hpp"
#include "store/stored_club.hpp"
#include "support/source_file.hpp"
#include "wire/secret.hpp"

#include <boost/algorithm/hex.hpp>

#include <fstream>

namespace linefall::test {
namespace {

using Conversation = StoredClub;

/// The names of the kinds of message that a client has had, each with how many.
std::map<std::string, int> kinds_in(const ScriptClient& client) {
  std::map<std::string, int> kinds;
  for (const pb::ServerMessage& message : client.messages()) {
    ++kinds[std::string{
        Kind::descriptor()->FindFieldByNumber(message.message_case())->json_name()}];
  }
  return kinds;
}

// A line is a frame that a client sent, or, at the end, what that client got in all.
TEST_P(Conversation, OfVersion1GoesAsItWentThen) {
  const std::filesystem::path folder = source_file("tests/formats/1");
  std::ifstream lines{folder / "conversation.jsonl"};
  std::map<std::string, ScriptClient*> clients;
  const Millis start = world.now();
  int endings = 0;
  for (std::string text; std::getline(lines, text);) {
    const json line = json::parse(text);
    if (line.contains("claimed")) {
      server::accounts::claim(database, {.name = line["claimed"], .bot = true},
                              fingerprint_of(line["secret"].get<std::string>()), 0ms);
      continue;
    }
    ScriptClient*& client = clients[line["client"]];
    client = client != nullptr ? client : &world.add<ScriptClient>();
    if (line.contains("at")) {
      world.run(start + Millis{line["at"].get<int>()} - world.now());
      client->put(line.contains("text")
                      ? line["text"].get<std::string>()
                      : boost::algorithm::unhex(line["binary"].get<std::string>()),
                  line.contains("text") ? Encoding::json : Encoding::binary);
      await_database();
      continue;
    }
    SCOPED_TRACE(line["client"]);
    await([&] {
      return std::ranges::all_of(
          line["got"], [&](const json& kind) { return kinds_in(*client).contains(kind); });
    });
    EXPECT_THAT(client->all(Kind::kError), testing::IsEmpty());
    EXPECT_EQ(kinds_in(*client)["sync"], line["syncs"]);
    if (line.contains("score")) {
      EXPECT_EQ(client->last(Kind::kRoundEnded).round_ended().standings(0).stats().score(),
                line["score"]);
    }
    ++endings;
  }
  EXPECT_EQ(endings, 5);
}

ON_BOTH_DATABASES(Conversation);

} // namespace
} // namespace linefall::test

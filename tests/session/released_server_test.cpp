// Today's session understands what the server of an earlier release said.
#include "session/session.hpp"
#include "support/source_file.hpp"

#include <boost/algorithm/hex.hpp>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace linefall::test {
namespace {

class SilentLink final : public client::Link {
  void open(const Address& /*address*/) override {}
  void send(std::string /*frame*/) override {}
  void close() override {}
};

TEST(ReleasedServer, IsWatchedThroughARoundToItsResult) {
  SilentLink link;
  client::Session session{link, {.kind = pb::CLIENT_KIND_VIEWER}};
  std::ifstream frames{source_file("tests/releases/0.1/spectator_frames.jsonl")};
  for (std::string text; std::getline(frames, text);) {
    const auto line = nlohmann::json::parse(text);
    const Millis at{line["at"].get<int>()};
    session.update(at);
    session.received(boost::algorithm::unhex(line["binary"].get<std::string>()), at);
  }
  ASSERT_EQ(session.status(), client::Status::online) << session.failure();
  const client::Round& round = *session.round();
  const pb::Standing& winner = round.result().value().standings(0);
  EXPECT_EQ(winner.name(), "Tin");
  EXPECT_EQ(winner.wins(), 1);
  const BoardView board = round.view(*round.find(PlayerId{winner.player_id()}));
  EXPECT_EQ(board.stats.pieces, 10);
  EXPECT_EQ(board.stats.lines, 2);
}

} // namespace
} // namespace linefall::test

// Fumens as people paste them, and the commands for fumens and reviews. tests/web/fumen_test.js
// compares them with another implementation.
#include "storage/files.hpp"
#include "support/process.hpp"
#include "support/table.hpp"
#include "trials/trials.hpp"
#include "wire/replay_file.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace linefall::test {
namespace {

using practice::decode_fumen;
using practice::encode_fumen;
using practice::FumenPage;
using testing::HasSubstr;

std::vector<FumenPage> two_pages() {
  return {{stack_of({"IJL.....##", "#########."}), Placement{Piece::t, Orientation::north, {4, 1}},
           "Zoë 100% 日本 🙂"},
          {stack_of({"SZ........"}), std::nullopt, "#Q=[T](I)OS"}};
}

TEST(Fumen, OpensAsPeoplePasteIt) {
  const std::string clean = encode_fumen(two_pages());
  std::string wrapped;
  std::string encoded;
  for (std::size_t index = 0; const char letter : clean) {
    wrapped += std::string{letter} + (++index % 7 == 0 ? " ?\r\n\t" : "");
    encoded += fmt::format("%{:02x}", letter);
  }
  wrapped.replace(0, 5, "v1 15@");
  for (const std::string& pasted : {clean, wrapped, encoded, "\xEF\xBB\xBF " + clean + "\xC2\xA0\n",
                                    "https://a@example.org/?" + clean + "#top",
                                    "https://example.org/#?d=m" + clean.substr(1) + "&lng=en"}) {
    const auto pages = decode_fumen(pasted);
    ASSERT_TRUE(pages) << pasted << ": " << pages.why();
    EXPECT_TRUE(*pages == two_pages()) << pasted;
  }
}

TEST(Fumen, ADamagedOrHugeOneSaysWhy) {
  const std::string clean = encode_fumen(two_pages());
  EXPECT_THAT(decode_fumen("").why(), HasSubstr("starts with v115@"));
  EXPECT_THAT(decode_fumen("v115@").why(), HasSubstr("page 1 is cut short"));
  EXPECT_THAT(decode_fumen(clean.substr(0, clean.size() - 2)).why(),
              HasSubstr("page 2 is cut short"));
  EXPECT_THAT(decode_fumen("v095@AAAA").why(), HasSubstr("version 95"));
  EXPECT_THAT(decode_fumen("v115@vh<AAgH").why(), HasSubstr("character \"<\""));
  EXPECT_THAT(decode_fumen("v115@vDAgH").why(), HasSubstr("no known colour"));
  EXPECT_THAT(decode_fumen("v115@vhARAA").why(), HasSubstr("outside the board"));
  EXPECT_THAT(decode_fumen(clean + std::string(practice::longest_fumen, 'A')).why(),
              HasSubstr("too long"));
  EXPECT_THAT(
      decode_fumen(encode_fumen(std::vector<FumenPage>(practice::most_fumen_pages + 1))).why(),
      HasSubstr("too many pages"));
}

TEST(Fumen, APageIsPlayedWithItsQuizOrWithThePiecesThatFollow) {
  const auto first_pieces = [](std::size_t page) {
    const practice::Board board{
        practice::position_at(two_pages(), page, rules_for(Mode::league), Seed{})};
    return practice::text_of(practice::hand_of(board.state(), page * 2));
  };
  EXPECT_EQ(first_pieces(0), "T");
  EXPECT_EQ(first_pieces(1), "[T]IOS");
}

class ReplayCommands : public testing::Test {
protected:
  ReplayCommands() { EXPECT_FALSE(write_atomically(file, encode_replay(replay))); }

  static std::vector<nlohmann::json> lines_from(Arguments arguments) {
    arguments.insert(arguments.begin(), program("linefall-cli"));
    arguments.emplace_back("--json");
    Process cli{arguments};
    EXPECT_EQ(cli.wait(), 0) << cli.err();
    std::vector<nlohmann::json> lines;
    for (std::string line = cli.read_line(); !line.empty(); line = cli.read_line()) {
      lines.push_back(nlohmann::json::parse(line));
    }
    return lines;
  }

  TemporaryFolder folder;
  std::string file = folder.path() / "duel.lfreplay";
  Replay replay = replay_of({.player = coach::coach_with(2000), .pieces = 20, .blunder_at = 9});
};

TEST_F(ReplayCommands, ReviewPrintsALineForEachBoard) {
  const auto lines = lines_from({"review", file, "--nodes", "2000"});
  ASSERT_EQ(lines.size(), 2);
  EXPECT_EQ(lines[0]["name"], "Ada");
  EXPECT_EQ(lines[0]["pieces"], 20);
  EXPECT_NEAR(lines[0]["accuracy"].get<double>(), review_of(replay, 2000).accuracy(), 0.051);
  EXPECT_EQ(lines[0]["mistakes"][0]["piece"], 10);
  EXPECT_NE(lines[0]["mistakes"][0]["played"], lines[0]["mistakes"][0]["best"]);
}

TEST_F(ReplayCommands, AnEncodedBoardHasAPageForEachPiece) {
  const std::string fumen = lines_from({"fumen", "encode", file, "--board", "2"}).at(0)["fumen"];
  const auto pages = lines_from({"fumen", "decode", "http://localhost/play#" + fumen});
  ASSERT_EQ(std::ssize(pages), replay.boards[1].finish.stats.pieces);
  EXPECT_EQ(pages[0]["board"], nlohmann::json::array());
  EXPECT_EQ(pages[0]["cells"].size(), 4);

  Process wrong{{program("linefall-cli"), "fumen", "encode", file, "--board", "3"}};
  EXPECT_NE(wrong.wait(), 0);
  EXPECT_THAT(wrong.err(), HasSubstr("from 1 to 2"));
}

} // namespace
} // namespace linefall::test

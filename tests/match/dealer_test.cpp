#include "match/dealer.hpp"
#include "support/table.hpp"

#include <gtest/gtest.h>

#include <set>

namespace linefall::test {
namespace {

std::string first_pieces(std::uint64_t seed, int count, Randomizer randomizer = Randomizer::bag) {
  Dealer dealer{Seed{seed}, randomizer};
  std::string letters;
  while (std::ssize(letters) < count) {
    letters += letter_of(dealer.next());
  }
  return letters;
}

TEST(Dealer, ItsHashIsSipHashByTheReferenceVectorForEightBytes) {
  EXPECT_EQ(sip_hash(0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x0706050403020100),
            0x93f5f5799a932462);
}

TEST(Dealer, EachBagHasAllSeven) {
  const std::string pieces = first_pieces(5, 700);
  for (std::size_t start = 0; start < pieces.size(); start += 7) {
    std::string bag = pieces.substr(start, 7);
    std::ranges::sort(bag);
    EXPECT_EQ(bag, "IJLOSTZ");
  }
}

TEST(Dealer, EveryPieceIsAsLikelyToComeFirst) {
  std::string firsts;
  for (std::uint64_t seed = 0; seed < 7000; ++seed) {
    firsts += first_pieces(seed, 1);
  }
  for (const char letter : piece_letters) {
    EXPECT_NEAR(std::ranges::count(firsts, letter), 1000, 120) << letter;
  }
}

TEST(Dealer, IndependentDrawsRepeatAsNoBagCan) {
  EXPECT_NE(first_pieces(5, 2000, Randomizer::independent).find("TTT"), std::string::npos);
}

TEST(Dealer, EachRowOfADigHasANewHole) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const Rows rows = rows_of(starting_state(Seed{seed}, rules_for(Mode::dig)).stack);
    ASSERT_EQ(rows.size(), 10);
    EXPECT_EQ(std::ranges::adjacent_find(rows), rows.end());
    for (const std::string& row : rows) {
      EXPECT_EQ(std::ranges::count(row, '#'), 9);
    }
  }
}

} // namespace
} // namespace linefall::test

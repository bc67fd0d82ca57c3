#include "match/playback.hpp"
#include "support/table.hpp"
#include "wire/replay_file.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

/// Two boards of random key presses, until one tops out.
Replay mashed_duel(const std::optional<Handling>& handling = {}) {
  const Entry entry{rules_for(Mode::versus)};
  Match match{Seed{5}, std::array{entry, entry}};
  Dice dice{5};
  match.start();
  if (handling) {
    match.apply(BoardId{0}, *handling);
  }
  for (Millis now{}; !match.placings(); now += dice.time(1ms, 200ms)) {
    for (const BoardId id : {BoardId{0}, BoardId{1}}) {
      match.advance(id, now);
      match.apply(id, dice.action());
    }
  }
  return replay_of(match).value();
}

TEST(Replay, VerifiesThroughItsFile) {
  EXPECT_EQ(first_difference(*decode_replay(encode_replay(mashed_duel()))), std::nullopt);
}

TEST(Replay, KeepsEveryValueOfHandlingAndIsOfFormat2OnlyIfItMust) {
  constexpr std::size_t format_byte = 8;
  for (const Handling& handling :
       {Handling{.das = 50ms}, Handling{.das_cut = 200ms}, Handling{.keep_charge = true},
        Handling{.soft_drop_guard = true}}) {
    const std::string file = encode_replay(mashed_duel(handling));
    const Replay read = *decode_replay(file);
    EXPECT_EQ(first_difference(read), std::nullopt);
    EXPECT_EQ(file[format_byte], handling == handling.basic() ? 1 : 2);
    EXPECT_EQ(encode_replay(read), file);
  }
}

TEST(Replay, WithAnotherSeedOrResultDoesNotVerify) {
  Replay reseeded = mashed_duel();
  reseeded.seed = Seed{6};
  EXPECT_EQ(first_difference(reseeded), BoardId{0});
  Replay boastful = mashed_duel();
  ++boastful.boards[1].finish.stats.score;
  EXPECT_EQ(first_difference(boastful), BoardId{1});
}

TEST(Replay, CutShortAnywhereOrWithAnyByteChangedIsRefused) {
  const std::string file = encode_replay(mashed_duel());
  for (std::size_t at = 1; at < file.size(); ++at) {
    EXPECT_THAT(decode_replay(file.substr(0, at)).why(), testing::HasSubstr("damaged or cut short"))
        << at;
    std::string damaged = file;
    damaged[at] ^= 1;
    EXPECT_FALSE(decode_replay(damaged)) << at;
  }
}

TEST(Replay, OfANewerFormatOrAnotherKindOfFileSaysSo) {
  EXPECT_THAT(decode_replay("LFREPLAY\x03....").why(), testing::HasSubstr("format 3"));
  EXPECT_EQ(decode_replay("{\"error\": 404}").why(), "it is not a Linefall replay");
  EXPECT_EQ(decode_replay("").why(), "it is empty");
  Replay undated = mashed_duel();
  undated.date = Millis::max();
  EXPECT_THAT(decode_replay(encode_replay(undated)).why(), testing::HasSubstr("date"));
}

TEST(Playback, SeekingBackAndForthShowsWhatPlayingThroughDoes) {
  const Replay replay = mashed_duel();
  Playback steady{replay};
  Playback restless{replay};
  Dice dice{1};
  for (Millis now{}; now <= steady.length(); now += 250ms) {
    steady.seek(now);
    restless.seek(dice.time(0ms, steady.length()));
    restless.seek(now);
    EXPECT_EQ(restless.game(BoardId{1}).state(), steady.game(BoardId{1}).state());
  }
  EXPECT_GT(steady.game(BoardId{1}).state().stats.pieces, 5);
}

} // namespace
} // namespace linefall::test

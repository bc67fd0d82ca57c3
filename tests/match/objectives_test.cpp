// Races, time limits, long digs, starting boards, and matches under any rules.
#include "ai/driver.hpp"
#include "match/replay.hpp"
#include "support/attacking.hpp"
#include "support/random_rules.hpp"
#include "wire/replay_file.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using testing::ElementsAre;

Match match_of(const Rules& rules, int boards, const SharedStart& start = {},
               std::uint64_t seed = 1) {
  Match match{Seed{seed}, std::vector<Entry>(boards, {.rules = rules, .start = start})};
  match.start();
  return match;
}

std::vector<int> places_of(const std::vector<Placing>& placings) {
  std::vector<int> places;
  std::ranges::transform(placings, std::back_inserter(places), &Placing::place);
  return places;
}

TEST(Race, FinishersGoByTimeThenTheRestByProgressAndLastThoseWhoLeft) {
  const std::vector<Racer> racers{{{.lines = 39}, 5s, true},
                                  {{.lines = 12}, 9s},
                                  {{.lines = 43}, 50s},
                                  {{.lines = 30}, 2s},
                                  {{.lines = 40}, 49s}};
  EXPECT_THAT(places_of(race_placings(rules_for(Mode::sprint), racers)),
              ElementsAre(5, 4, 2, 3, 1));
  const std::vector<Racer> level{{{.score = 900}, 2min}, {{.score = 900}, 1min}};
  EXPECT_FALSE(race_placings(rules_for(Mode::ultra), level)[0].won);
}

TEST(Race, NobodyAttacksAndItIsOpenUntilAllHaveEnded) {
  Match match = match_of(with_opponents(rules_for(Mode::sprint20)), 2);
  const BoardId ann{0};
  ai::Driver driver = ai::Driver::instant(ai::Player::classic);
  while (const auto action = driver.next(match.board(ann).game)) {
    match.apply(ann, *action);
  }
  EXPECT_EQ(match.board(ann).game.state().ending, Ending::goal);
  EXPECT_EQ(match.board(BoardId{1}).ledger.received, 0);
  EXPECT_FALSE(match.placings());
  match.advance(BoardId{1}, 1h);
  EXPECT_THAT(places_of(match.placings().value()), ElementsAre(1, 2));
}

TEST(TimeLimit, ThoseWhoLastArePlacedByTheirAttack) {
  Rules rules = rules_for(Mode::versus);
  rules.time_goal = 1s;
  Match match = match_of(rules, 3);
  const BoardId ben{1};
  test::wind_up(match.board(ben).game, [&](Action action) { match.apply(ben, action); });
  match.apply(ben, Action::hard_drop);
  for (const BoardId id : {BoardId{0}, ben, BoardId{2}}) {
    EXPECT_FALSE(match.placings());
    match.advance(id, 2s);
  }
  EXPECT_THAT(places_of(match.placings().value()), ElementsAre(2, 1, 2));
}

TEST(Dig, TenRowsShowUntilTheLastHaveComeUp) {
  Match match = match_of(rules_for(Mode::dig18), 1);
  const Game& game = match.board({}).game;
  ai::Driver driver = ai::Driver::instant(ai::Player::hard);
  while (const auto action = driver.next(game)) {
    int shown = 0;
    for (int y = 0; y < field_height; ++y) {
      shown += game.state().stack.has_garbage(y) ? 1 : 0;
    }
    ASSERT_EQ(shown, std::min(10, 18 - game.state().stats.garbage_cleared));
    match.apply({}, *action);
  }
  EXPECT_EQ(game.state().ending, Ending::goal);
  EXPECT_EQ(game.state().stats.garbage_cleared, 18);
}

TEST(StartingBoard, GivesEveryBoardItsStackQueueAndHoldAndThenTheSeedsPieces) {
  const auto start = std::make_shared<StartingBoard>(
      StartingBoard{stack_of({"TTT....###"}), {Piece::i, Piece::i}, Piece::z});
  const Match match = match_of(rules_for(Mode::league), 2, start);
  const GameState& state = match.board(BoardId{1}).game.state();
  EXPECT_THAT(rows_of(state.stack), ElementsAre("TTT....###"));
  EXPECT_EQ(state.hold, Piece::z);
  EXPECT_EQ(state.falling->placement.piece, Piece::i);
  EXPECT_EQ(state.queue[0], Piece::i);
  EXPECT_EQ(state.queue[1], (Dealer{Seed{1}, Randomizer::bag}.next()));
}

TEST(Dealer, ABagOfFourteenHasEachPieceTwice) {
  Dealer dealer{Seed{3}, Randomizer::double_bag};
  std::string pieces(28, ' ');
  std::ranges::generate(pieces, [&] { return letter_of(dealer.next()); });
  for (std::string bag : {pieces.substr(0, 14), pieces.substr(14)}) {
    std::ranges::sort(bag);
    EXPECT_EQ(bag, "IIJJLLOOSSTTZZ");
  }
}

TEST(Holes, MoveWithinAndBetweenAttacksAsOftenAsTheRulesSay) {
  const auto moves = [](int within, int between) {
    Rules rules;
    rules.messiness_within = within;
    rules.messiness_between = between;
    Draws draws{Seed{1}, Draws::Purpose::attack_holes};
    std::optional<int> last = 0;
    std::pair<int, int> counts;
    for (int attack = 0; attack < 1000; ++attack) {
      const int before = *last;
      ReceiveGarbage garbage{.rows = 2};
      draw_holes(garbage, last, rules, draws);
      counts.first += garbage.hole != last ? 1 : 0;
      counts.second += garbage.hole != before ? 1 : 0;
    }
    return counts;
  };
  EXPECT_EQ(moves(0, 0), std::pair(0, 0));
  EXPECT_EQ(moves(100, 0), std::pair(1000, 0));
  EXPECT_NEAR(moves(30, 0).first, 300, 45);
  EXPECT_NEAR(moves(0, 50).second, 450, 45); // A hole that is drawn anew may be the same.
}

TEST(AnyRules, AMatchThatNobodyPlaysEndsByItself) {
  for (int seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    Match match = match_of(with_opponents(random_rules(dice)), 2, random_start(dice), seed);
    match.advance(BoardId{0}, 1h);
    match.advance(BoardId{1}, 1h);
    ASSERT_TRUE(match.placings()) << "seed " << seed;
  }
}

TEST(AnyRules, BotsPlayOnAndTheReplayVerifies) {
  int pieces = 0;
  for (int seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    Match match = match_of(with_opponents(random_rules(dice)), 2, random_start(dice), seed);
    std::array drivers{ai::Driver::instant(ai::Player::easy),
                       ai::Driver::instant(ai::Player::classic)};
    for (int step = 0; step < 600 && !match.placings(); ++step) {
      const auto id = static_cast<BoardId>(step % 2);
      match.advance(id, step * 20ms);
      match.accept_all(id);
      if (const auto action = drivers[step % 2].next(match.board(id).game)) {
        match.apply(id, *action);
      }
    }
    pieces += match.board({}).game.state().stats.pieces;
    const auto replay = decode_replay(encode_replay(replay_of(match).value()));
    ASSERT_TRUE(replay) << "seed " << seed << ": " << replay.why();
    ASSERT_FALSE(first_difference(*replay)) << "seed " << seed;
  }
  EXPECT_GT(pieces, 1000);
}

TEST(ReplayFormat, IsTheFirstWheneverThatCanHoldTheRules) {
  const auto format_of = [](const Match& match) {
    return int{encode_replay(replay_of(match).value()).at(8)};
  };
  Rules rules = rules_for(Mode::versus);
  rules.previews = 2;
  EXPECT_EQ(format_of(match_of(rules, 2)), 1);
  EXPECT_EQ(format_of(match_of(rules, 2,
                               std::make_shared<StartingBoard>(StartingBoard{.hold = Piece::t}))),
            2);
  rules.cancelling = false;
  EXPECT_EQ(format_of(match_of(rules, 2)), 2);
}

} // namespace
} // namespace linefall::test

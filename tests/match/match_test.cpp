#include "match/match.hpp"
#include "match/targeting.hpp"
#include "support/attacking.hpp"
#include "support/pinned_match.hpp"
#include "support/table.hpp"

#include <gmock/gmock.h>

#include <set>

namespace linefall::test {
namespace {

using testing::ElementsAre;

constexpr BoardId ann{0};
constexpr BoardId ben{1};
constexpr BoardId cat{2};
constexpr BoardId dan{3};

Match started_match(const std::vector<int>& teams, std::uint64_t seed = 1) {
  Rules rules = rules_for(Mode::versus);
  rules.attack_percent = 400;
  std::vector<Entry> entries;
  entries.reserve(teams.size());
  for (const int team : teams) {
    entries.push_back({rules, team});
  }
  Match match{Seed{seed}, entries};
  match.start();
  return match;
}

int wind_up(Match& match, BoardId id) {
  return test::wind_up(match.board(id).game, [&](Action action) { match.apply(id, action); });
}

int attack_now(Match& match, BoardId id) {
  const int rows = wind_up(match, id);
  match.apply(id, Action::hard_drop);
  return rows;
}

void top_out_at(Match& match, BoardId id, Millis time) {
  match.advance(id, time);
  while (!match.board(id).game.over()) {
    match.apply(id, Action::hard_drop);
  }
}

int pending_of(const Match& match, BoardId id) {
  return total_rows(match.board(id).game.state().pending);
}

std::vector<int> places_in(const Match& match) {
  std::vector<int> places;
  for (const Placing& placing : match.placings().value_or(std::vector<Placing>{})) {
    places.push_back(placing.place);
  }
  return places;
}

TEST(Match, DealsEveryBoardTheSameFourteenPiecesAhead) {
  const Match match = started_match({0, 0});
  EXPECT_EQ(match.board(ann).game.state().queue.size(), 14);
  EXPECT_EQ(match.board(ann).game.state().queue, match.board(ben).game.state().queue);
}

TEST(Match, AnAttackCountsOnlyFromWhenItsTargetAcceptsIt) {
  Match match = started_match({0, 0});
  const int rows = attack_now(match, ann);
  match.advance(ben, 300ms);
  match.apply(ben, Accept{2});
  EXPECT_EQ(pending_of(match, ben), 0);
  match.apply(ben, Accept{1});
  match.apply(ben, Accept{1});
  EXPECT_EQ(pending_of(match, ben), rows);
  EXPECT_EQ(match.board(ben).game.state().pending[0].ripe_at, 800ms);
}

TEST(Match, AttacksThatCrossCancel) {
  Match match = started_match({0, 0});
  EXPECT_EQ(attack_now(match, ann), attack_now(match, ben));
  match.accept_all(ann);
  match.accept_all(ben);
  EXPECT_EQ(pending_of(match, ann), 0);
  EXPECT_EQ(pending_of(match, ben), 0);
}

TEST(Match, AnAttackIsGivenBackIfTheRowsItCrossedWereCancelledAgain) {
  Match match = started_match({0, 0});
  const int crossed = attack_now(match, ann);
  attack_now(match, ben);
  match.apply(ben, Accept{1});
  const int second = attack_now(match, ben);
  ASSERT_GE(second, crossed);
  match.accept_all(ben);
  match.accept_all(ann);
  EXPECT_EQ(pending_of(match, ben), 0);
  EXPECT_EQ(pending_of(match, ann), second);
}

TEST(Match, ASurvivorWinsOnlyOnceItsClockHasPassedTheTopOut) {
  Match match = started_match({0, 0});
  top_out_at(match, ann, 5s);
  match.advance(ben, 5s);
  EXPECT_FALSE(match.placings());
  match.advance(ben, 5001ms);
  EXPECT_THAT(places_in(match), ElementsAre(2, 1));
}

TEST(Match, PlacesFollowBoardTimeAndNotTheOrderOfArrival) {
  Match match = started_match({0, 0, 0});
  top_out_at(match, ann, 5s);
  top_out_at(match, ben, 4s);
  top_out_at(match, cat, 4500ms);
  EXPECT_THAT(places_in(match), ElementsAre(1, 3, 2));
}

TEST(Match, TopOutsInOneMillisecondTieAndNobodyWins) {
  Match match = started_match({0, 0, 0});
  top_out_at(match, cat, 1s);
  top_out_at(match, ann, 5s);
  top_out_at(match, ben, 5s);
  EXPECT_THAT(places_in(match), ElementsAre(1, 1, 3));
  EXPECT_FALSE(match.placings()->at(0).won);
}

TEST(Match, ATeamStandsWhileAnyOfItDoesAndSharesItsPlace) {
  Match match = started_match({1, 2, 1, 2});
  top_out_at(match, ann, 1s);
  top_out_at(match, ben, 2s);
  match.advance(cat, 9s);
  EXPECT_FALSE(match.placings());
  top_out_at(match, dan, 3s);
  EXPECT_THAT(places_in(match), ElementsAre(1, 2, 1, 2));
  EXPECT_TRUE(match.placings()->at(0).won);
}

TEST(Match, AKnockOutGoesToWhoeverSentTheLastGarbageThatEntered) {
  Match match = started_match({0, 0});
  attack_now(match, ann);
  match.accept_all(ben);
  top_out_at(match, ben, 1s);
  EXPECT_EQ(match.board(ann).knockouts, 1);

  Match unaided = started_match({0, 0});
  top_out_at(unaided, ben, 1s);
  EXPECT_EQ(unaided.board(ann).knockouts, 0);
}

std::set<BoardId> targets_of_ann(std::vector<Board> boards, Targeting targeting) {
  boards[0].targeting = targeting;
  Draws draws{Seed{}, Draws::Purpose::targets};
  std::set<BoardId> targets;
  for (int draw = 0; draw < 40; ++draw) {
    targets.insert(choose_target(boards, ann, draws).value());
  }
  return targets;
}

TEST(Targeting, EachStrategyPicksItsOpponentAndNeverATeammateOrTheFallen) {
  const Match match = started_match({1, 2, 2, 2, 1, 2});
  std::vector<Board> boards{match.boards().begin(), match.boards().end()};
  for (Board& board : boards) {
    board.target.reset();
    board.ledger = {.received = 5, .cancelled = 5};
  }
  boards[5].game.forfeit();
  EXPECT_THAT(targets_of_ann(boards, Targeting::random), ElementsAre(ben, cat, dan));
  EXPECT_THAT(targets_of_ann(boards, Targeting::attackers), ElementsAre(ben, cat, dan));
  boards[1].target = ann;
  boards[2].game.apply(Action::hard_drop);
  boards[3].ledger = {};
  EXPECT_THAT(targets_of_ann(boards, Targeting::attackers), ElementsAre(ben));
  EXPECT_THAT(targets_of_ann(boards, Targeting::knockouts), ElementsAre(cat));
  EXPECT_THAT(targets_of_ann(boards, Targeting::even), ElementsAre(dan));
}

TEST(Match, ALongSeededMatchEndsWithThePinnedHash) {
  const PinnedMatch played = play_pinned_match();
  EXPECT_GT(played.length, 3min);
  EXPECT_EQ(played.hash, pinned_hash);
}

} // namespace
} // namespace linefall::test

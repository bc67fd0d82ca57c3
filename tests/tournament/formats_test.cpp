// Tournaments as plain values: every format, from seeds, with withdrawals and no-shows.
#include "support/scale.hpp"
#include "support/table.hpp"
#include "tournament/entries.hpp"
#include "tournament/progress.hpp"
#include "tournament/results.hpp"
#include "tournament/standings.hpp"

#include <gmock/gmock.h>

#include <set>

namespace linefall::test {
namespace {

using namespace server::tournament;
using server::AccountId;
using server::tournament::Series;
using testing::ElementsAre;
using testing::HasSubstr;

/// The account of seed N is N.
Tournament with_entrants(std::string_view format, int size, int rounds = 0, int first_to = 1) {
  pb::TournamentSpec spec;
  spec.set_name("Cup");
  spec.set_format(std::string{format});
  spec.set_first_to(first_to);
  spec.set_rounds(rounds);
  Tournament cup = *create(spec, 0ms);
  for (int seed = size; seed >= 1; --seed) {
    EXPECT_FALSE(enter(cup, {.id = AccountId{seed}, .rating = {.value = 2000.0 - seed}}, 0ms));
  }
  return cup;
}

Tournament started(std::string_view format, int size, int rounds = 0, int first_to = 1) {
  Tournament cup = with_entrants(format, size, rounds, first_to);
  EXPECT_FALSE(start(cup, 0ms));
  return cup;
}

std::vector<int> being_played(const Tournament& cup) {
  std::vector<int> indexes;
  for (int index = 0; index < std::ssize(cup.series); ++index) {
    if (cup.series[index].state == SeriesState::playing) {
      indexes.push_back(index);
    }
  }
  return indexes;
}

void win_round(Tournament& cup, int index, int side) {
  const Series& series = cup.series[index];
  ASSERT_TRUE(
      count_round(cup, {1, index, series.step, cup.entrants[series.sides.at(side).entrant].account},
                  cup.steps));
}

void let_better_seed_win(Tournament& cup, int index) {
  win_round(cup, index,
            cup.series[index].sides[0].entrant < cup.series[index].sides[1].entrant ? 0 : 1);
}

std::vector<int> places_when_seeds_hold(Tournament cup) {
  while (!cup.over()) {
    let_better_seed_win(cup, being_played(cup).at(0));
  }
  return places_of(cup);
}

std::vector<std::pair<int, int>> seeds_playing(const Tournament& cup) {
  std::vector<std::pair<int, int>> pairs;
  for (const int index : being_played(cup)) {
    pairs.emplace_back(cup.series[index].sides[0].entrant + 1,
                       cup.series[index].sides[1].entrant + 1);
  }
  return pairs;
}

void expect_nobody_in_two_series_or_out_early(const Tournament& cup) {
  std::set<int> busy;
  for (const auto& [one, other] : seeds_playing(cup)) {
    ASSERT_TRUE(busy.insert(one).second && busy.insert(other).second);
  }
  const std::vector<Standing> standings = standings_of(cup);
  for (int entrant = 0; entrant < cup.size() && cup.is_elimination() && !cup.over(); ++entrant) {
    const bool may_be_out =
        standings[entrant].losses == lives_in(cup) || cup.entrants[entrant].exit != Exit::none;
    ASSERT_EQ(standings[entrant].done, may_be_out);
    ASSERT_FALSE(may_be_out && busy.contains(entrant + 1));
  }
}

void expect_a_whole_end(const Tournament& cup) {
  const std::vector<int> places = places_of(cup);
  const std::vector<Standing> standings = standings_of(cup);
  for (int entrant = 0; entrant < cup.size(); ++entrant) {
    ASSERT_EQ(places[entrant], 1 + std::ranges::count_if(
                                       places, [&](int other) { return other < places[entrant]; }));
    const Standing& own = standings[entrant];
    if (cup.is_elimination()) {
      ASSERT_EQ(own.losses == lives_in(cup), places[entrant] > 1);
    } else if (cup.entrants[entrant].exit == Exit::none && cup.format == Format::round_robin) {
      ASSERT_EQ(own.wins + own.losses, cup.size() - 1);
    } else if (cup.entrants[entrant].exit == Exit::none) {
      ASSERT_EQ(own.wins + own.losses, cup.series.back().round);
    }
  }
  std::set<std::pair<int, int>> met; // A bye is a meeting with nobody.
  for (const Series& series : cup.series) {
    ASSERT_TRUE(cup.is_elimination() ||
                met.insert(std::minmax(series.sides[0].entrant, series.sides[1].entrant)).second);
  }
}

void take_a_random_turn(Tournament& cup, Dice& dice, int trouble) {
  const std::vector<int> live = being_played(cup);
  ASSERT_FALSE(live.empty());
  const int index = live[dice.between(0, static_cast<int>(live.size()) - 1)];
  if (dice.between(1, 100) > trouble) {
    win_round(cup, index, dice.between(0, 1));
  } else if (dice.one_in(2)) {
    const int absent = dice.between(1, 3);
    ASSERT_TRUE(count_no_show(cup, index, cup.series[index].step, {absent != 2, absent != 1}));
  } else {
    ASSERT_FALSE(remove(cup, AccountId{dice.between(1, cup.size())},
                        dice.one_in(3) ? Exit::disqualified : Exit::withdrew));
  }
}

class EveryFormat : public testing::TestWithParam<std::string_view> {};

TEST_P(EveryFormat, EndsWithAPlaceForEveryoneWhoeverLeaves) {
  for (int size = 2; size <= 64; size += scaled(1, size < 8 ? 1 : 28)) {
    // A large round robin has thousands of series, so it is played once.
    for (int seed = 0; seed < (GetParam() == "round-robin" && size > 16 ? 1 : scaled(4, 1));
         ++seed) {
      SCOPED_TRACE(fmt::format("{} entrants, seed {}", size, seed));
      Dice dice(size * 100 + seed);
      const int rounds = GetParam() == "swiss" && dice.one_in(2)
                             ? dice.between(1, std::min(size - 1 + size % 2, 15))
                             : 0;
      Tournament cup = started(GetParam(), size, rounds, size > 16 ? 1 : dice.between(1, 2));
      const int trouble = std::array{10, 0, 3, 40}.at(seed);
      for (int turn = 0; !cup.over(); ++turn) {
        ASSERT_LT(turn, 5 * size * size);
        ASSERT_NO_FATAL_FAILURE(take_a_random_turn(cup, dice, trouble));
        ASSERT_NO_FATAL_FAILURE(expect_nobody_in_two_series_or_out_early(cup));
        cup = dice.one_in(size * 2) ? *decode(encode(cup)) : std::move(cup);
      }
      ASSERT_NO_FATAL_FAILURE(expect_a_whole_end(cup));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Tournaments, EveryFormat, testing::ValuesIn(format_names),
                         [](const auto& each) { return std::string{each.param.substr(0, 5)}; });

TEST(Elimination, SeedOneMeetsTheLastAndTheTopSeedsHaveTheByes) {
  using P = std::pair<int, int>;
  EXPECT_THAT(seeds_playing(started("single", 8)), ElementsAre(P{1, 8}, P{4, 5}, P{2, 7}, P{3, 6}));
  EXPECT_THAT(seeds_playing(started("single", 6)), ElementsAre(P{4, 5}, P{3, 6}));
}

TEST(Elimination, ThoseWhoGoOutInOneRoundShareAPlace) {
  EXPECT_THAT(places_when_seeds_hold(started("single", 8)), ElementsAre(1, 2, 3, 3, 5, 5, 5, 5));
  EXPECT_THAT(places_when_seeds_hold(started("double", 8)), ElementsAre(1, 2, 3, 4, 5, 5, 7, 7));
  EXPECT_EQ(places_when_seeds_hold(started("double", max_entrants)).back(), 193);
}

TEST(Elimination, TheGrandFinalIsPlayedAgainOnlyIfTheUnbeatenPlayerLosesIt) {
  Tournament cup = started("double", 2);
  win_round(cup, 0, 0);
  Tournament upset = cup;
  win_round(cup, being_played(cup).at(0), 0);
  EXPECT_TRUE(cup.over());
  win_round(upset, being_played(upset).at(0), 1);
  ASSERT_FALSE(upset.over());
  EXPECT_EQ(upset.title_of(upset.series[being_played(upset).at(0)]), "Grand final, again");
}

TEST(Elimination, TheOrganiserSeedsBeforeTheRatingsDo) {
  Tournament cup = with_entrants("single", 4);
  EXPECT_FALSE(seed(cup, {AccountId{3}}));
  EXPECT_EQ(cup.find(AccountId{3}), 0);
  EXPECT_EQ(cup.find(AccountId{1}), 1);
}

TEST(Swiss, RefusesMoreRoundsThanThereAreOpponents) {
  Tournament cup = with_entrants("swiss", 4, 4);
  EXPECT_THAT(start(cup, 0ms).value().why, HasSubstr("at most 3 rounds"));
  EXPECT_EQ(cup.state, State::open);
  ASSERT_FALSE(fit_rounds(cup));
  ASSERT_FALSE(start(cup, 0ms));
  EXPECT_EQ(cup.spec.rounds(), 2);
}

TEST(Swiss, TellsWhoHasHadTheBye) {
  EXPECT_EQ(std::ranges::count(standings_of(started("swiss", 5, 3)), true, &Standing::had_bye), 1);
}

TEST(Swiss, BreaksATieByTheWinsOfTheOpponents) {
  Tournament cup = started("swiss", 8, 3);
  while (!cup.over()) {
    let_better_seed_win(cup, being_played(cup).at(0));
  }
  const std::vector<Standing> standings = standings_of(cup);
  const std::vector<int> places = places_of(cup);
  int ties_broken = 0;
  for (int one = 0; one < cup.size(); ++one) {
    for (int other = 0; other < cup.size(); ++other) {
      if (standings[one].wins == standings[other].wins &&
          standings[one].buchholz > standings[other].buchholz) {
        EXPECT_LT(places[one], places[other]);
        ++ties_broken;
      }
    }
  }
  EXPECT_GT(ties_broken, 0);
}

TEST(Corrections, AResultIsUndoneOnlyWhileNothingHasBuiltOnIt) {
  Tournament cup = started("single", 4, 0, 2);
  EXPECT_FALSE(award(cup, 0, AccountId{4}));
  EXPECT_FALSE(set_score(cup, 1, {2, 1}));
  EXPECT_FALSE(undo(cup, 1));
  EXPECT_THAT(being_played(cup), ElementsAre(1));
  EXPECT_EQ(cup.series[1].sides[0].wins, 1);
  win_round(cup, 1, 1);
  win_round(cup, 2, 0);
  const std::string before = encode(cup);
  EXPECT_THAT(undo(cup, 0).value().why, HasSubstr("has been built on"));
  EXPECT_EQ(encode(cup), before);
  EXPECT_FALSE(replay(cup, 2));
  EXPECT_FALSE(undo(cup, 0));
  EXPECT_THAT(being_played(cup), ElementsAre(0));
}

TEST(Corrections, ARoundThatWasPlayedBeforeOneDoesNotCountAfterIt) {
  Tournament cup = started("single", 2, 0, 2);
  const server::TournamentRound round{1, 0, cup.series[0].step, AccountId{1}};
  EXPECT_TRUE(count_round(cup, round, 1));
  EXPECT_FALSE(count_round(cup, round, 1));
  EXPECT_THAT(set_score(cup, 0, {2, 2}).value().why, HasSubstr("no score"));
}

TEST(Entries, AScheduledStartLeavesOutWhoeverHasNotCheckedIn) {
  pb::TournamentSpec spec;
  spec.set_name("Cup");
  spec.set_format("single");
  spec.set_starts_in_minutes(60);
  Tournament cup = *create(spec, 0ms);
  for (const int id : {1, 2, 3}) {
    enter(cup, {.id = AccountId{id}, .bot = id == 1}, 0ms);
  }
  EXPECT_THAT(check_in(cup, {.id = AccountId{2}}, 29min).value().why,
              HasSubstr("30 minutes before"));
  EXPECT_FALSE(check_in(cup, {.id = AccountId{2}}, 30min));
  start_on_schedule(cup, 60min);
  EXPECT_EQ(cup.size(), 2);
  EXPECT_FALSE(cup.find(AccountId{3}));
}

TEST(Entries, OneMoreThanTheLimitIsRefused) {
  Tournament cup = with_entrants("swiss", max_entrants);
  EXPECT_EQ(enter(cup, {.id = AccountId{999}}, 0ms).value().code, pb::ERROR_CODE_FULL);
}

} // namespace
} // namespace linefall::test

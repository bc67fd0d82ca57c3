#include "ai/elo.hpp"
#include "bot/reports.hpp"
#include "scripts.hpp"
#include "support/scale.hpp"

#include <gmock/gmock.h>

namespace linefall::bot {
namespace {

using ai::Elo;
using ai::elo_of;
using ai::Player;

TEST(Elo, ThreeWinsInFourIs191WithWilsonsInterval) {
  const Elo elo = elo_of(75, 25, 0);
  EXPECT_NEAR(elo.estimate, 190.8, 0.1);
  EXPECT_NEAR(elo.low, 112.9, 0.1);
  EXPECT_NEAR(elo.high, 268.8, 0.1);
  EXPECT_NEAR(elo_of(20, 70, 10).estimate, -190.8, 0.1);
}

TEST(Elo, ACleanSweepIsFinite) {
  EXPECT_NEAR(elo_of(10, 0, 0).estimate, 528.9, 0.1);
  EXPECT_NEAR(elo_of(10, 0, 0).high, 528.9, 0.1);
}

TEST(Arena, TheExpertBeatsClassicFromEitherSeatAtEqualSpeedAndRepeatably) {
  const ArenaOptions options{.players = {{{Player::classic}, {Player::expert}}},
                             .thinking = {.nodes = 500},
                             .games = 2,
                             .seed = Seed{7}};
  std::array<std::vector<std::string>, 2> runs;
  for (std::vector<std::string>& games : runs) {
    const Standings standings = play_arena(options, [&](const Duel& duel, const Standings&) {
      EXPECT_NEAR(duel.stats[0].pieces, duel.stats[1].pieces, 1);
      games.push_back(to_json(duel));
    });
    EXPECT_EQ(standings.wins, (Both<int>{0, 2}));
  }
  EXPECT_EQ(runs[0], runs[1]);
}

TEST(Arena, EachStyleAttacksMostWithWhatItIsNamedFor) {
  const auto sources_of = [](ai::Style style) {
    return play_solo({.player = {.player = Player::hard, .style = style},
                      .thinking = {.nodes = 1500},
                      .pieces = test::scaled(300, 150),
                      .seed = Seed{3}})
        .habits.sources;
  };
  const ai::AttackSources spins = sources_of(ai::Style::spins);
  EXPECT_GT(spins.spins, spins.total() / 2);
  const ai::AttackSources quads = sources_of(ai::Style::quads);
  EXPECT_GT(quads.quads, quads.total() / 2);
  const ai::AttackSources combo = sources_of(ai::Style::combo);
  EXPECT_GT(combo.combos, std::max(combo.spins, combo.quads));
}

TEST(Arena, ABlindedExpertIsToldOnlyWhatAStandardBotIs) {
  const ai::Situation seen{.rules = rules_for(Mode::league),
                           .movement = {.half_turn = true, .spins = Spins::all},
                           .incoming = {{4, 0}},
                           .rival = ai::Rival{.height = 18}};
  const ai::Situation blind = ai::blinded(seen, {.rules = true, .garbage = true, .opponent = true});
  EXPECT_TRUE(blind.incoming.empty());
  EXPECT_FALSE(blind.rival);
  EXPECT_FALSE(blind.movement.half_turn);
  EXPECT_EQ(blind.rules.spins, Spins::t_only);
  EXPECT_EQ(ai::blinded(seen, {.garbage = true}).rival, seen.rival);
}

TEST(Arena, ABotThatFailsLosesEachGameWithTheReason) {
  const ArenaOptions options{.players = {{*parse_player("tbp:exit 4"), {Player::classic}}},
                             .games = 2};
  const Standings standings = play_arena(options, [&](const Duel& duel, const Standings&) {
    EXPECT_THAT(describe(duel, options.players),
                testing::EndsWith("tbp:exit 4 forfeits: it exited with code 4"));
  });
  EXPECT_EQ(standings.wins, (Both<int>{0, 2}));
  EXPECT_EQ(standings.forfeits, (Both<int>{2, 0}));
}

SoloResult expert_at(Mode mode, int pieces, double pace = 3) {
  return play_solo({.player = {Player::expert},
                    .thinking = {.nodes = 1000},
                    .mode = mode,
                    .pieces = pieces,
                    .pieces_per_second = pace,
                    .seed = Seed{3}});
}

TEST(Solo, TheExpertAttacksFarMoreThanClassic) {
  const int pieces = test::scaled(300, 100);
  const SoloResult classic = play_solo({.pieces = pieces, .seed = Seed{3}});
  const SoloResult expert = expert_at(Mode::versus, pieces);
  EXPECT_FALSE(expert.topped_out);
  EXPECT_GT(expert.stats.attack, pieces / 2);
  EXPECT_LT(classic.stats.attack, pieces / 4);
}

TEST(Solo, ASprintTakesHardlyMoreThanItsHundredPieces) {
  const Stats stats = expert_at(Mode::sprint, 1000).stats;
  EXPECT_GE(stats.lines, 40);
  EXPECT_LE(stats.pieces, 106);
}

TEST(Solo, ADigGetsToTheFloor) {
  const Stats stats = expert_at(Mode::dig, 1000).stats;
  EXPECT_EQ(stats.garbage_cleared, 10);
  EXPECT_LE(stats.pieces, 40);
}

TEST(Solo, ADigOfMoreRowsThanShowGetsThereToo) {
  const Stats stats = expert_at(Mode::dig100, 1000).stats;
  EXPECT_EQ(stats.garbage_cleared, 100);
  EXPECT_LE(stats.pieces, 400);
}

TEST(Solo, AnUltraScoresFarMoreThanClassicDoes) {
  const SoloResult expert = expert_at(Mode::ultra, 1000, 1);
  const SoloResult classic = play_solo({.mode = Mode::ultra, .pieces_per_second = 1});
  EXPECT_EQ(expert.length, 2min);
  EXPECT_GT(expert.stats.score, 2 * classic.stats.score);
}

TEST(Solo, TheExpertSurvivesMarathonIntoInstantGravityAndTheSimpleMode) {
  const int pieces = test::scaled(1000, 50);
  for (const Mode mode : {Mode::marathon, Mode::simple}) {
    EXPECT_EQ(expert_at(mode, pieces).stats.pieces, pieces) << name_of(mode);
  }
}

} // namespace
} // namespace linefall::bot

#include "ai/search/search.hpp"
#include "boards.hpp"
#include "support/process.hpp"
#include "support/scale.hpp"

#include <thread>

namespace linefall::ai {
namespace {

/// The expert on a small budget, which notes each question and can be kept from answering.
struct Watched final : Adviser {
  void ask(const Situation& situation, const Stack& /*stack*/) override {
    questions.push_back(situation);
    advice = always ? Advice{.moves = {*always}} : search(situation, {.budget = {300}});
    advised = advice->moves.at(0);
  }

  std::optional<Advice> answer() override {
    return silent ? std::nullopt : std::exchange(advice, std::nullopt);
  }

  std::vector<Situation> questions;
  std::optional<Advice> advice;
  Move advised;
  std::optional<Move> always;
  bool silent = false;
};

class Piloting : public testing::Test {
protected:
  DrivenGame game_at(double pace, int level, const Picture& rows = {},
                     std::string_view first = "") {
    Rules rules = rules_for(Mode::sprint);
    rules.start_level = level;
    rules.line_goal.reset();
    const Advisers advisers = [this](const AutoPlayer&) { return adviser; };
    return {Driver{{.player = Player::expert, .pieces_per_second = pace}, advisers}, rules, rows,
            first};
  }

  std::shared_ptr<Watched> adviser = std::make_shared<Watched>();
};

TEST_F(Piloting, EveryPieceLocksAsAdvisedUnderAnyGravity) {
  for (const int level : {1, 10, 14, 17, 20}) {
    DrivenGame play = game_at(2.5, level);
    for (int piece = 0; piece < test::scaled(60, 10); ++piece) {
      adviser->questions.clear();
      while (std::ssize(play.locks) == piece) {
        play.act();
        play.game.advance(play.game.time() + 16ms);
        ASSERT_LE(play.stats().pieces, std::ssize(play.locks)) << "it locked by itself";
      }
      ASSERT_EQ(adviser->questions.size(), 1) << "level " << level << ", piece " << piece;
      ASSERT_TRUE(same_cells(play.locks.back().placement, adviser->advised.placement));
      ASSERT_EQ(play.locks.back().spin, adviser->advised.spin);
    }
  }
}

TEST_F(Piloting, KeepsItsPace) {
  for (const double pace : {0.5, 3.0, 10.0}) {
    DrivenGame play = game_at(pace, 1);
    play.run_for(4s + 50ms, 16ms);
    EXPECT_NEAR(play.stats().pieces, 4 * pace, 1) << pace;
  }
}

TEST_F(Piloting, AsksAgainWhenGarbageComesAndAllItsQuestionsShareOneBudget) {
  DrivenGame play = game_at(0.5, 1);
  for (int attack = 0; attack < 5; ++attack) {
    play.run_for(100ms, 20ms);
    play.game.apply(ReceiveGarbage{static_cast<AttackId>(attack), 1, 0});
  }
  ASSERT_EQ(adviser->questions.size(), 3);
  EXPECT_TRUE(adviser->questions[0].incoming.empty());
  EXPECT_EQ(adviser->questions[1].incoming, (std::vector<Incoming>{{1, 0}}));
  int percent = 0;
  for (const Situation& question : adviser->questions) {
    percent += question.budget_percent;
  }
  EXPECT_EQ(percent, 100);
}

TEST_F(Piloting, AsksAgainWhenThePieceHasFallenPastItsWay) {
  Picture rows(12, ".#........");
  rows.insert(rows.end(), 4, ".#########");
  DrivenGame play = game_at(1, 12, rows, "IO");
  adviser->silent = true;
  play.act();
  adviser->advice = {.moves = {{{Piece::i, Orientation::east, {0, 2}}}}};
  play.run_for(400ms, 20ms);
  EXPECT_TRUE(play.presses.empty());

  adviser->silent = false;
  play.run_pieces(1, 20ms);
  ASSERT_GE(adviser->questions.size(), 2);
  EXPECT_LT(adviser->questions[1].place->centre.y, 12);
  EXPECT_EQ(play.locks.at(0).cause, LockCause::hard_drop);
}

TEST_F(Piloting, SettlesForTheNearestMoveWhenItsAdviceCannotBeReached) {
  adviser->always = Move{{Piece::o, Orientation::north, {0, 0}}};
  DrivenGame play = game_at(2, 1, {"#########.", "..########", "..########"}, "OS");
  play.run_pieces(1, 20ms);
  EXPECT_EQ(play.locks.at(0).cause, LockCause::hard_drop);
  EXPECT_TRUE(same_cells(play.locks[0].placement, {Piece::o, Orientation::north, {0, 3}}));
}

TEST_F(Piloting, GoesToAPlaceThatCanOnlyBeASpinThoughItsAdviceNamedNone) {
  const Placement slot{Piece::s, Orientation::north, {4, 0}};
  adviser->always = Move{slot};
  const Advisers advisers = [this](const AutoPlayer&) { return adviser; };
  DrivenGame play{Driver{{.player = Player::expert}, advisers},
                  rules_for(Mode::league),
                  {"####..####", "###..#####"},
                  "SO"};
  play.run_pieces(1, 20ms);
  EXPECT_TRUE(same_cells(play.locks.at(0).placement, slot));
  EXPECT_EQ(play.locks[0].spin, Spin::mini);
}

TEST(Levels, TheExpertSurvivesWithNoHoldAndWithNoPreviews) {
  for (const auto& [hold, previews] : {std::pair{false, 5}, {true, 0}, {false, 0}}) {
    Rules rules = rules_for(Mode::versus);
    rules.hold = hold;
    rules.previews = previews;
    DrivenGame play{Driver::instant({.player = Player::expert, .budget = Budget{1500}}), rules};
    const int pieces = test::scaled(300, 50);
    play.run_pieces(pieces);
    EXPECT_EQ(play.stats().pieces, pieces) << hold << ", " << previews;
  }
}

TEST(Levels, EvenTheLowestDoNotTopOutByThemselves) {
  for (const Player player : {Player::beginner, Player::easy, Player::medium}) {
    for (const Mode mode : {Mode::versus, Mode::marathon}) {
      DrivenGame play{Driver::instant(player), rules_for(mode)};
      play.run_pieces(test::scaled(300, 70), 100ms);
      EXPECT_FALSE(play.game.over()) << player_names[index_of(player)] << ", " << name_of(mode);
    }
  }
}

TEST(Levels, EachIsNoSlowerThanTheLastAndThinksNoLess) {
  for (std::size_t index = index_of(Player::easy); index < player_names.size(); ++index) {
    const auto lower = static_cast<Player>(index - 1);
    const auto higher = static_cast<Player>(index);
    EXPECT_GE(usual_pace(higher), usual_pace(lower));
    EXPECT_GE(effort_of({higher}).budget.nodes, effort_of({lower}).budget.nodes);
    EXPECT_LT(effort_of({higher}).whim, effort_of({lower}).whim);
  }
}

TEST(Advisers, InTheBackgroundTheLatestQuestionGetsTheSameAnswerAsOnTheSpot) {
  const AutoPlayer auto_player{.player = Player::hard};
  const auto background = advisers_in_the_background(2)(auto_player);
  const auto spot = adviser_on_the_spot(auto_player);
  EXPECT_FALSE(background->answer());
  for (const std::string_view queue : {"IOT", "SZL"}) {
    background->ask({.queue = pieces_from(queue)}, {});
    spot->ask({.queue = pieces_from(queue)}, {});
  }
  std::optional<Advice> advice;
  ASSERT_TRUE(test::eventually([&] { return (advice = background->answer()).has_value(); }));
  EXPECT_EQ(advice->moves, spot->answer()->moves);
  EXPECT_FALSE(background->answer());
}

TEST(Advisers, NoThreadOutlivesThemToRunWhileTheProgramEnds) {
  const auto threads = [] {
    return std::distance(std::filesystem::directory_iterator{"/proc/self/task"}, {});
  };
  std::thread{[] {}}.join(); // ThreadSanitizer starts one of its own with the first.
  const auto before = threads();
  advisers_in_the_background()({.player = Player::hard})->ask({.queue = pieces_from("IOT")}, {});
  EXPECT_TRUE(test::eventually([&] { return threads() <= before; }));
}

TEST(Advisers, AQuestionGetsItsShareOfTheBudget) {
  const auto adviser = adviser_on_the_spot({.player = Player::expert, .budget = Budget{10'000}});
  adviser->ask({.queue = pieces_from("IOTSZL"), .budget_percent = 10}, {});
  EXPECT_NEAR(adviser->answer()->nodes, 1000, 100);
}

} // namespace
} // namespace linefall::ai

// The coach's review: what it knows, what it finds, and how it says so.
#include "ai/search/search.hpp"
#include "coach/marks.hpp"
#include "coach/reasons.hpp"
#include "support/scale.hpp"
#include "support/table.hpp"
#include "trials/trials.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using testing::HasSubstr;

constexpr int few_nodes = scaled(8000, 1500);

ai::AutoPlayer level(std::string_view name, int most_nodes = few_nodes) {
  ai::AutoPlayer player = ai::auto_player_named(name).value();
  player.budget =
      ai::Budget{std::min<std::int64_t>(ai::effort_of(player).budget.nodes, most_nodes)};
  return player;
}

class Reviews : public testing::TestWithParam<Mode> {};

TEST_P(Reviews, GiveTheExpertAHigherAccuracyThanABeginner) {
  const auto accuracy = [](std::string_view name) {
    return review_of(replay_of({.mode = GetParam(), .player = level(name), .pieces = 40}),
                     few_nodes)
        .accuracy();
  };
  EXPECT_GT(accuracy("expert"), accuracy("beginner"));
}

TEST_P(Reviews, FindAPlantedBlunder) {
  constexpr int nodes = 8000;
  const coach::Review review = review_of(
      replay_of(
          {.mode = GetParam(), .player = level("expert", nodes), .pieces = 12, .blunder_at = 9}),
      nodes);
  ASSERT_THAT(review.mistakes(1), testing::ElementsAre(9));
  EXPECT_THAT(review.judgements()[9].value().reason, testing::ContainsRegex("seals|covers|misses"));
  EXPECT_THAT(coach::marks_of(review), testing::Contains(coach::Mark{coach::Mark::Kind::hole, 9}));
}

INSTANTIATE_TEST_SUITE_P(Coach, Reviews,
                         testing::Values(Mode::marathon, Mode::sprint, Mode::ultra, Mode::dig,
                                         Mode::simple, Mode::versus, Mode::league),
                         [](const auto& each) { return std::string{name_of(each.param)}; });

TEST(Coach, KnowsOnlyThePreviewsAndNoHoleOfPendingGarbage) {
  const Replay replay =
      replay_of({.player = level("medium"), .opponent = level("hard"), .pieces = 50});
  Playback playback{replay};
  const coach::History history = coach::history_of(replay, playback, BoardId{});
  EXPECT_EQ(std::ssize(history.pieces), replay.boards[0].finish.stats.pieces);
  int threatened = 0;
  for (const coach::PlayedPiece& piece : history.pieces) {
    EXPECT_EQ(std::ssize(piece.situation.queue), 1 + history.rules.previews);
    EXPECT_EQ(piece.situation.grid, piece.before.stack.grid());
    threatened += piece.situation.incoming.empty() ? 0 : 1;
  }
  EXPECT_GT(threatened, 0);
}

/// Answers only when it is told to.
class Slow final : public ai::Adviser {
public:
  explicit Slow(const bool& ready) : ready_{ready} {}
  void ask(const ai::Situation& situation, const Stack& /*stack*/) override { asked_ = situation; }
  std::optional<ai::Advice> answer() override {
    return ready_ ? std::optional{ai::search(asked_, {.budget = {200}})} : std::nullopt;
  }

private:
  const bool& ready_;
  ai::Situation asked_;
};

TEST(Coach, NeverWaitsForAnAnswerAndShowsItsProgress) {
  const Replay replay =
      replay_of({.mode = Mode::sprint, .player = level("beginner"), .pieces = 40});
  Playback playback{replay};
  bool ready = false;
  coach::Review review{coach::history_of(replay, playback, BoardId{}),
                       [&](const ai::AutoPlayer&) { return std::make_shared<Slow>(ready); }};
  review.update();
  review.update();
  EXPECT_EQ(review.progress(), 0);
  ready = true;
  for (double before = 0; !review.done(); before = review.progress()) {
    review.update();
    EXPECT_GT(review.progress(), before);
  }
  EXPECT_EQ(review.progress(), 1);
}

TEST(Coach, MarksTheSpikeThatALoserTookAndOneTurningPoint) {
  const coach::Review review = review_of(
      replay_of({.player = level("beginner"), .opponent = level("expert"), .pieces = 500}),
      few_nodes);
  ASSERT_TRUE(review.history().topped_out());
  const auto marks = coach::marks_of(review);
  EXPECT_EQ(std::ranges::count(marks, coach::Mark::Kind::turning_point, &coach::Mark::kind), 1);
  EXPECT_GT(std::ranges::count(marks, coach::Mark::Kind::spike_taken, &coach::Mark::kind), 0);
}

TEST(Coach, NamesAMissedSpinAndItsRows) {
  ai::Situation situation{.grid = stack_of({"####......", "###...####", "####.#####"}).grid(),
                          .queue = {Piece::t, Piece::o},
                          .hold_exists = false,
                          .rules = rules_for(Mode::versus),
                          .movement = {.spins = Spins::t_only}};
  situation.played = {{Piece::t, Orientation::north, {4, 3}}};
  const ai::Move spin{{Piece::t, Orientation::south, {4, 1}}, Spin::full};
  const coach::Judgement judgement = coach::judge(
      situation, {.line = {spin}, .worth = 5 * ai::one_row, .played_line = {*situation.played}});
  EXPECT_EQ(judgement.reason, "This misses a T-spin double, which attacks with 4 rows.");
  EXPECT_TRUE(judgement.missed_spin);
}

TEST(Coach, ShowsAPlanInTheRowsThatTheBoardHasNow) {
  const ai::Situation situation{.grid = stack_of({"######....", "#########."}).grid()};
  const std::vector<ai::Move> line{{{Piece::i, Orientation::north, {7, 1}}},
                                   {{Piece::i, Orientation::east, {9, 2}}}};
  EXPECT_EQ(coach::plan_of(situation, line).at(1).outline.cells,
            (Cells{{{9, 0}, {9, 2}, {9, 3}, {9, 4}}}));
}

} // namespace
} // namespace linefall::test

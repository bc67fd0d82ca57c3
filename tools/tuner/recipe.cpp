#include "tuner/recipe.hpp"

namespace linefall::tuner {
namespace {

constexpr std::int64_t million = 1'000'000;

/// Adds lessons for one file of weights, each starting where the one before it ended.
class Lessons {
public:
  Lessons(Recipe& recipe, ai::Weights weights, const Course& course,
          std::optional<std::size_t> after = std::nullopt)
      : recipe_{recipe}, weights_{weights}, course_{course}, last_{after} {}

  std::size_t last() const { return last_.value(); }

  /// Short plans, which are quick, teach the first things about stacking.
  Lessons& basics() {
    return search(2, 60)
        .add(600'000, 0.004F, 0.002F)
        .search(4, 120)
        .add(3 * million, 0.003F, 0.001F);
  }

  Lessons& search(int sight, int nodes_a_piece) {
    course_.sight = sight;
    course_.nodes_a_piece = nodes_a_piece;
    return *this;
  }

  Lessons& add(std::int64_t pieces, float first_rate, float last_rate) {
    course_.pieces = pieces;
    course_.first_rate = first_rate;
    course_.last_rate = last_rate;
    ++course_.seed;
    recipe_.push_back({weights_, last_, course_});
    last_ = recipe_.size() - 1;
    return *this;
  }

private:
  Recipe& recipe_;
  ai::Weights weights_;
  Course course_;
  std::optional<std::size_t> last_;
};

} // namespace

Recipe standard_recipe() {
  using ai::Style;
  using ai::Weights;
  Recipe recipe;

  Lessons versus{recipe, Weights::versus, {.wells = true, .seed = 0}};
  versus.basics().search(6, 200).add(5 * million, 0.0015F, 0.0005F);

  Lessons balanced{recipe, Weights::balanced, {.stakes = stakes_of(Style::balanced), .seed = 100}};
  const std::size_t stacking = balanced.basics().last();
  balanced.search(6, 150).add(3 * million, 0.0015F, 0.0001F);

  Lessons league{recipe, Weights::league, {.mode = Mode::league, .seed = 200}, stacking};
  league.search(5, 150).add(4 * million, 0.002F, 0.0008F);

  Lessons{recipe, Weights::spins, {.stakes = stakes_of(Style::spins), .seed = 300}, balanced.last()}
      .search(5, 120)
      .add(2 * million, 0.0015F, 0.0001F);
  Lessons{recipe,
          Weights::quads,
          {.stakes = stakes_of(Style::quads), .garbage_percent = 150, .seed = 400},
          stacking}
      .search(4, 100)
      .add(2 * million, 0.002F, 0.0001F);
  Lessons{recipe,
          Weights::downstack,
          {.stakes = stakes_of(Style::downstack), .garbage_percent = 200, .seed = 500},
          stacking}
      .search(4, 100)
      .add(2 * million, 0.002F, 0.0001F);
  Lessons{recipe, Weights::score, {.goal = ai::Goal::score, .seed = 600}, balanced.last()}
      .search(6, 200)
      .add(3 * million, 0.0015F, 0.0001F);

  league.search(6, 200).add(6 * million, 0.0009F, 0.00005F);
  versus.add(6 * million, 0.0008F, 0.0004F).add(6 * million, 0.0004F, 0.00005F);
  return recipe;
}

} // namespace linefall::tuner

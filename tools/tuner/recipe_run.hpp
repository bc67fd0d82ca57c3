// Works through a recipe on several threads, and keeps each lesson's result so that it can resume.
#pragma once

#include "tuner/recipe.hpp"
#include "wire/result.hpp"

#include <filesystem>

namespace linefall::tuner {

struct RecipeRun {
  std::filesystem::path work; ///< A lesson whose result is already here is not done again.
  std::filesystem::path out;  ///< Gets NAME.bin for each of the weights.
  int threads = 1;            ///< It changes no result.
  /// Hears of each lesson that ends, on one thread at a time.
  std::function<void(const std::string& name, const Progress& progress, double seconds)> report;
};

[[nodiscard]] std::optional<Problem> run_recipe(const Recipe& recipe, const RecipeRun& run);

} // namespace linefall::tuner

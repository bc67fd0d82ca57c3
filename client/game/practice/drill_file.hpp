// The game's drills, and the file with a player's own. Each call reads that file afresh.
#pragma once

#include "game/practice/drill_text.hpp"
#include "language/translate.hpp"

#include <filesystem>

namespace linefall::game {

/// The group whose drills, in order, are a newcomer's lesson.
inline constexpr std::string_view lesson_group = translatable("First lesson");

/// With their mirror images.
std::vector<practice::Drill> built_in_drills();

/// In the player's language. Progress is kept under the drill's own name.
std::string title_of(const practice::Drill& drill);

class DrillFile {
public:
  explicit DrillFile(std::filesystem::path path) : path_{std::move(path)} {}

  struct Loaded {
    std::vector<practice::Drill> drills; ///< With their mirror images.
    std::optional<Problem> problem;      ///< With the first that cannot be read.
  };

  const std::filesystem::path& path() const { return path_; }
  Loaded load() const;

  // A file with a mistake in it is left alone, and so are the comments of one without.
  /// Refuses a drill that cannot be done, or whose name is taken.
  [[nodiscard]] std::optional<Problem> add(const WrittenDrill& written) const;
  /// Adds those drills of another such file that this one lacks, and returns how many. If some
  /// cannot be added the others still are, and it returns the first problem.
  Result<int> add_all(std::string_view text) const;
  [[nodiscard]] std::optional<Problem> remove(const std::string& name) const;

private:
  /// The contents of a file that has no mistake.
  struct Checked {
    std::vector<std::string> lines;
    std::vector<WrittenDrill> drills;

    std::optional<Problem> append(const WrittenDrill& written);
  };

  Result<Checked> checked() const;
  std::optional<Problem> save(const std::vector<std::string>& lines) const;

  std::filesystem::path path_;
};

} // namespace linefall::game

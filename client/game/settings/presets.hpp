// The presets that a player has saved. Each call reads their file afresh, so that several windows
// can share it.
#pragma once

#include "game/settings/document.hpp"
#include "wire/preset.hpp"

#include <filesystem>

namespace linefall::game {

inline constexpr std::size_t most_presets = 100;

struct ReadPresets {
  std::vector<Preset> presets;
  std::optional<Problem> problem; ///< With the first that cannot be read. The others still are.
};

/// `name` is the file's, for the problem.
ReadPresets read_presets(std::string_view text, const std::string& name);

class PresetFile {
public:
  explicit PresetFile(std::filesystem::path path) : path_{std::move(path)} {}

  const std::filesystem::path& path() const { return path_; }
  ReadPresets load() const;

  // A file with a mistake in it is left alone.

  /// Replaces nothing: if other rules have its name, it gets a number. Returns the name it has.
  Result<std::string> add(Preset preset) const;
  [[nodiscard]] std::optional<Problem> remove(const std::string& name) const;

private:
  std::optional<Problem> save(const std::vector<Preset>& presets) const;

  std::filesystem::path path_;
};

} // namespace linefall::game

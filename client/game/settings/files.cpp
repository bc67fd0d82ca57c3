#include "game/settings/files.hpp"

namespace linefall::game {

KeptFile::KeptFile(std::filesystem::path path) : path_{std::move(path)}, text_{read_text(path_)} {}

std::optional<Problem> KeptFile::save(const std::string& text) {
  if (protected_ || !text_) {
    return Problem{path_.string() + " has a mistake in it, so it is not overwritten"};
  }
  if (const auto now = read_text(path_); now && !now->empty() && *now != *text_ && *now != text) {
    return Problem{path_.string() + " was changed by something else, so it is not overwritten"};
  }
  auto problem = write_atomically(path_, text);
  if (!problem) {
    text_ = text;
  }
  return problem;
}

} // namespace linefall::game

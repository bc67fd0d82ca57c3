#include "game/settings/files.hpp"

#include "language/translate.hpp"

namespace linefall::game {

KeptFile::KeptFile(std::filesystem::path path) : path_{std::move(path)}, text_{read_text(path_)} {}

std::optional<Problem> KeptFile::save(const std::string& text) {
  if (protected_ || !text_) {
    return Problem{tr("{} has a mistake in it, so it is not overwritten", path_.string())};
  }
  if (const auto now = read_text(path_); now && !now->empty() && *now != *text_ && *now != text) {
    return Problem{
        tr("{} was changed by something else, so it is not overwritten", path_.string())};
  }
  auto problem = write_atomically(path_, text);
  if (!problem) {
    text_ = text;
  }
  return problem;
}

} // namespace linefall::game

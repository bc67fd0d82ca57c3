#include "game/practice/saved_board.hpp"

#include "language/translate.hpp"
#include "practice/session_file.hpp"

namespace linefall::game {

Result<std::optional<practice::Session>> SavedBoard::load() const {
  if (!file_exists(path_)) {
    return std::optional<practice::Session>{};
  }
  const auto text = read_file(path_, practice::largest_session_file);
  if (!text) {
    return text.problem();
  }
  auto session = practice::decode_session(*text);
  if (!session) {
    return Problem{tr("in {}: {}", path_.string(), session.why())};
  }
  return std::optional{std::move(*session)};
}

std::optional<Problem> SavedBoard::save(const practice::Session& session) const {
  const std::string text = practice::encode_session(session);
  if (text.size() > practice::largest_session_file) {
    return Problem{std::string{tr("the practice board is too large to save")}};
  }
  return write_atomically(path_, text);
}

} // namespace linefall::game

#include "game/state/server_words.hpp"

#include "game/render/wording.hpp"
#include "language/translate.hpp"

#include <algorithm>
#include <array>

namespace linefall::game {

std::string meeting_text(std::string_view title, std::string_view opponent) {
  // Translators: a tournament's round and an opponent, such as "Final: you meet Ada".
  return tr("{}: you meet {}", title, opponent);
}

std::string tag_for(std::string_view word) {
  // Translators: short tags, shown in capitals, in a tournament's bracket and a moderator's lists.
  [[maybe_unused]] constexpr std::array known{
      translatable_in("tag", "awarded"),       translatable_in("tag", "no-show"),
      translatable_in("tag", "walkover"),      translatable_in("tag", "bye"),
      translatable_in("tag", "withdrew"),      translatable_in("tag", "disqualified"),
      translatable_in("tag", "deleted"),       translatable_in("tag", "name"),
      translatable_in("tag", "chat"),          translatable_in("tag", "replay"),
      translatable_in("tag", "pace"),          translatable_in("tag", "guest"),
      translatable_in("tag", "claimed"),       translatable_in("tag", "role"),
      translatable_in("tag", "create"),        translatable_in("tag", "start"),
      translatable_in("tag", "pause"),         translatable_in("tag", "resume"),
      translatable_in("tag", "cancel"),        translatable_in("tag", "disqualify"),
      translatable_in("tag", "mute"),          translatable_in("tag", "unmute"),
      translatable_in("tag", "ban"),           translatable_in("tag", "unban"),
      translatable_in("tag", "strike"),        translatable_in("tag", "unstrike"),
      translatable_in("tag", "forbid"),        translatable_in("tag", "allow"),
      translatable_in("tag", "rename"),        translatable_in("tag", "recover"),
      translatable_in("tag", "delete"),        translatable_in("tag", "dismiss"),
      translatable_in("tag", "close"),         translatable_in("tag", "message"),
      translatable_in("tag", "make standing"), translatable_in("tag", "end standing"),
      translatable_in("tag", "seed"),          translatable_in("tag", "fit rounds"),
      translatable_in("tag", "score"),         translatable_in("tag", "award"),
      translatable_in("tag", "undo"),          translatable_in("tag", "feature")};
  std::string words{word};
  std::ranges::replace(words, '_', ' ');
  return upper_case(tr_in("tag", words));
}

} // namespace linefall::game

// The English words that a server's tournaments and moderation lists hold, in the player's
// language. Words that this version does not know are shown as they came.
#pragma once

#include <string>
#include <string_view>

namespace linefall::game {

/// Such as "Final: you meet Ada". The session has already translated the title.
std::string meeting_text(std::string_view title, std::string_view opponent);

/// The tag for a series' state, the reason why an entrant left, or the kind of a moderator's item.
std::string tag_for(std::string_view word);

} // namespace linefall::game

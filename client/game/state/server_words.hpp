// The English words that a server's tournaments and moderation lists hold, in the player's
// language. Words that this version does not know are shown as they came.
#pragma once

#include <string>
#include <string_view>

namespace linefall::game {

/// For a series' title, such as "Semi-finals" or "Losers' round 2".
std::string round_title(std::string_view title);

/// Such as "Final: you meet Ada".
std::string meeting_text(std::string_view title, std::string_view opponent);

/// The tag for a series' state, the reason why an entrant left, or the kind of a moderator's item.
std::string tag_for(std::string_view word);

} // namespace linefall::game

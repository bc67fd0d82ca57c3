// The rows and words that the screens of tournaments, records and moderation share.
#pragma once

#include "game/state/club_feed.hpp"
#include "game/state/context.hpp"
#include "game/ui/page.hpp"
#include "language/translate.hpp"

namespace linefall::game {

/// How often a screen asks again for what seldom changes.
inline constexpr Millis slow_refresh = 10s;

struct TwoLines {
  std::string key;
  std::string title;
  std::string details;
  std::string figure; ///< At the right of the title.
  std::string tag;
  Colour colour = theme::gold; ///< Of the tag.
};

/// True if it was chosen.
bool two_line_row(Ui& ui, const Rect& rect, const TwoLines& lines);

/// Fetches the replay, and plays it when it comes.
void watch_match(Context& context, std::int64_t match);
/// The row of a stored match, which plays its replay, with a button that reports it or strikes it.
void match_row(Context& context, Ui& ui, Rect rect, const TwoLines& lines, std::int64_t match,
               bool struck = false);

/// A time, a score or a rating.
std::string figure_of(const pb::LeaderboardLine& line);
/// Such as "Double elimination · League · First to 2".
std::string terms_of(const pb::Tournament& tournament);
/// Such as "LIVE", and its colour.
std::pair<std::string_view, Colour> state_tag_of(const pb::Tournament& tournament);
/// The name of a format, in the order in which the game offers them.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 4> tournament_formats{
    {{"single", translatable("Single elimination")},
     {"double", translatable("Double elimination")},
     {"round-robin", translatable("Round robin")},
     {"swiss", translatable("Swiss")}}};

/// Keeps a copy of a tournament fresh.
class TournamentFeed {
public:
  explicit TournamentFeed(std::int64_t id) : id_{id} {}

  /// Call it in each frame. Null until the first answer.
  const pb::Tournament* poll(Context& context);
  std::string placeholder() const { return feed_.placeholder(); }

private:
  std::int64_t id_;
  ClubFeed feed_;
  std::optional<pb::Tournament> tournament_;
};

} // namespace linefall::game

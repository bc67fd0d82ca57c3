#include "game/play/series_card.hpp"

#include "game/play/round_text.hpp"
#include "game/ui/widgets.hpp"
#include "language/translate.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

SeriesCard::Side side_of(const client::Session& session, const client::Entrant& entrant) {
  const pb::Member* member = member_for(session, entrant);
  const auto& result = session.round()->result();
  const pb::Standing* standing = result ? standing_of(*result, entrant.id) : nullptr;
  SeriesCard::Side side{.name = entrant.name,
                        .wins = standing != nullptr ? standing->wins()
                                : member != nullptr ? member->wins()
                                                    : 0,
                        .colour = entrant.id == session.id() ? theme::accent : theme::text};
  if (entrant.team > 0) {
    side.name = side_name(entrant.team, entrant.name);
    side.colour = team_colour(entrant.team);
  } else if (member != nullptr) {
    side.rating = member->has_rating() ? rating_of(*member)
                                       : std::string{member->claimed() ? tr("Unrated")
                                                     : member->bot()   ? tr("Bot")
                                                                       : tr("Guest")};
  }
  return side;
}

std::string caption_of(const pb::RoomState& room) {
  const pb::RoomSettings& settings = room.settings();
  if (!plays_series(settings)) {
    return std::string{tr("QUICK MATCH")};
  }
  std::string caption = tr("FIRST TO {}", settings.first_to());
  if (room.ranked_set()) {
    caption = fmt::format("{}  ·  {}", tr("RANKED SET"), caption);
  }
  return settings.win_by() > 1 ? fmt::format("{}  ·  {}", caption, tr("WIN BY 2")) : caption;
}

bool has_match_point(const pb::RoomSettings& settings, int wins, int others) {
  return wins + 1 >= settings.first_to() && wins + 1 >= others + std::max(settings.win_by(), 1);
}

} // namespace

bool plays_series(const pb::RoomSettings& settings) {
  return settings.first_to() > 1 || settings.win_by() > 1;
}

std::optional<SeriesCard> series_card_of(const client::Session& session, PlayerId first) {
  const pb::RoomState& room = *session.room();
  const client::Round& round = *session.round();
  const bool scored = plays_series(room.settings());
  const client::Entrant* left = round.find(first);
  const client::Entrant* right = nullptr;
  if (left == nullptr || (!scored && (!room.quick_match() || round.result()))) {
    return std::nullopt;
  }
  const auto together = [](const client::Entrant& a, const client::Entrant& b) {
    return a.id == b.id || (a.team > 0 && a.team == b.team);
  };
  for (const client::Entrant& entrant : round.entrants()) {
    right = right == nullptr && !together(entrant, *left) ? &entrant : right;
    if (!together(entrant, *left) && !together(entrant, *right)) {
      return std::nullopt;
    }
  }
  if (right == nullptr) {
    return std::nullopt;
  }
  SeriesCard card{.caption = caption_of(room),
                  .scored = scored,
                  .sides = {side_of(session, *left), side_of(session, *right)}};
  const auto [fewer, more] = std::minmax(card.sides[0].wins, card.sides[1].wins);
  if (round.result() && round.result()->series_over()) {
    card.caption = tr("FINAL SCORE");
    card.decisive = true;
  } else if (scored && has_match_point(room.settings(), more, fewer)) {
    card.caption = fewer == more ? tr("FINAL ROUND") : tr("MATCH POINT");
    card.decisive = true;
  }
  return card;
}

void draw_series_card(Ui& ui, const Rect& rect, const SeriesCard& series) {
  Canvas& canvas = ui.canvas;
  const Colour rim = series.decisive ? theme::gold : theme::accent;
  canvas.rounded(rect, ui.px(10), mixed(theme::panel, rim, 0.08F));
  canvas.outline(rect, ui.px(10), ui.px(2), rim);
  Rect inside = rect.inset(ui.px(16), ui.px(10));
  TextStyle caption = caption_style(ui, series.decisive ? theme::gold : theme::soft, Align::centre);
  caption.size = ui.px(series.decisive ? 16 : 13);
  fitted_text(canvas, series.caption, inside.cut_top(ui.px(22)), caption);

  const bool roomy = inside.w > ui.px(440);
  const float middle = ui.px(roomy ? 170 : 110);
  const float flank = std::floor((inside.w - middle) / 2);
  const std::array flanks{inside.cut_left(flank), inside.cut_right(flank)};
  const auto& [left, right] = series.sides;
  fitted_text(
      canvas, series.scored ? fmt::format("{} – {}", left.wins, right.wins) : std::string{tr("VS")},
      inside.inset(ui.px(8), 0), display_style(ui.px(roomy ? 54 : 40), theme::text, Align::centre));
  for (std::size_t index = 0; index < flanks.size(); ++index) {
    const SeriesCard::Side& side = series.sides[index];
    const Align align = index == 0 ? Align::right : Align::left;
    Rect area = flanks[index].centred(flank, ui.px(side.rating.empty() ? 30 : 50));
    canvas.text(side.name, area.cut_top(ui.px(30)),
                display_style(ui.px(roomy ? 24 : 18), side.colour, align));
    fitted_text(canvas, side.rating, area, small_style(ui, theme::soft, align));
  }
}

} // namespace linefall::game

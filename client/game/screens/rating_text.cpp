#include "game/screens/rating_text.hpp"

#include "game/render/wording.hpp"
#include "game/ui/widgets.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

std::pair<std::string, Colour> news_of(const pb::Saved& saved) {
  if (saved.has_rating()) {
    return {rating_text(saved), saved.rating_change() < 0 ? theme::warning : theme::good};
  }
  if (saved.rank() > 0) {
    return {tr("{} on this server's leaderboard", ordinal(saved.rank())), theme::gold};
  }
  if (!saved.unranked_because().empty()) {
    return {tr("Unranked: {}", printable(saved.unranked_because())), theme::soft};
  }
  return {std::string{tr("In this server's match history")}, theme::soft};
}

} // namespace

std::string rating_figure(double rating, bool provisional) {
  return fmt::format("{:.0f}{}", rating, provisional ? "?" : "");
}

std::string rating_text(const pb::Saved& saved) {
  const long change = std::lround(saved.rating_change());
  const std::string figure = fmt::format("{:.0f} ({}{})", saved.rating().rating(),
                                         change < 0 ? "−" : "+", std::abs(change));
  return saved.rating().provisional() ? tr("Rating {}, provisional", figure)
                                      : tr("Rating {}", figure);
}

void draw_saved_status(Ui& ui, const Rect& rect, const std::optional<pb::Saved>& saved) {
  Rect line = card(ui, rect, {});
  tag(ui, line, saved ? tr("SAVED") : tr("SAVING…"), saved ? theme::good : theme::soft);
  const auto [news, colour] =
      saved ? news_of(*saved) : std::pair<std::string, Colour>{tr("Not stored yet"), theme::faint};
  const bool notable = saved && (saved->has_rating() || saved->rank() > 0);
  fitted_text(ui.canvas, news, line,
              notable ? display_style(ui.px(19), colour) : TextStyle{ui.px(15), colour});
}

} // namespace linefall::game

#include "game/ui/field_view.hpp"

#include "game/ui/widgets.hpp"

namespace linefall::game {
namespace {

/// The greatest count up to `most` for which the condition holds, or else 0. It must hold for all
/// smaller ones too. No count far above the answer is tried, since a text may be very long.
template <typename Condition> std::size_t greatest_where(std::size_t most, const Condition& holds) {
  std::size_t good = 0;
  std::size_t bad = std::min<std::size_t>(64, most);
  while (holds(bad)) {
    if (bad == most) {
      return most;
    }
    good = bad;
    bad = std::min(2 * bad, most);
  }
  while (bad - good > 1) {
    const std::size_t middle = (good + bad) / 2;
    (holds(middle) ? good : bad) = middle;
  }
  return good;
}

} // namespace

FieldView::FieldView(Ui& ui, const Rect& box, std::string_view text, bool secret)
    : ui_{ui}, box_{box}, style_{body_style(ui)} {
  style_.direction = secret ? Direction::left_to_right : direction_of(text);
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view grapheme = first_grapheme(rest);
    rest.remove_prefix(grapheme.size());
    shown_.append(secret ? "•" : grapheme);
    in_text_.push_back(text.size() - rest.size());
    in_shown_.push_back(shown_.size());
  }
}

std::size_t FieldView::scroll(std::size_t first_byte, std::size_t caret) {
  const std::size_t count = in_text_.size() - 1;
  const auto earliest_start = [&](std::size_t end) {
    return end - greatest_where(end, [&](std::size_t shown) { return fits(end - shown, end); });
  };
  const std::size_t at = place_of(caret);
  first_ =
      std::max(std::min({place_of(first_byte), at, earliest_start(count)}), earliest_start(at));
  last_ = first_ + greatest_where(count - first_,
                                  [&](std::size_t shown) { return fits(first_, first_ + shown); });
  edges_ = ui_.canvas.edges_of(part(first_, last_), style_);
  return in_text_[first_];
}

std::size_t FieldView::byte_at(float x) const {
  if (x < box_.x || x > box_.right()) {
    const bool before = (x < box_.x) == (style_.direction == Direction::left_to_right);
    return in_text_[before ? first_ - std::min<std::size_t>(first_, 1)
                           : std::min(last_ + 1, in_text_.size() - 1)];
  }
  std::size_t nearest = first_;
  for (std::size_t place = first_; place <= last_; ++place) {
    nearest = std::abs(x_of(place) - x) < std::abs(x_of(nearest) - x) ? place : nearest;
  }
  return in_text_[nearest];
}

void FieldView::draw(const std::optional<TextCursor>& cursor) const {
  const auto bar = [&](float left, float right) {
    return Rect{left, box_.y + std::round((box_.h - ui_.px(22)) / 2), right - left, ui_.px(22)};
  };
  for (std::size_t place = first_; cursor && place < last_; ++place) {
    if (in_text_[place] >= cursor->from() && in_text_[place] < cursor->to()) {
      const auto [leading, trailing] = edges_[place - first_];
      ui_.canvas.fill(bar(box_.x + std::round(std::min(leading, trailing)),
                          box_.x + std::round(std::max(leading, trailing))),
                      faded(theme::accent, 0.35F));
    }
  }
  ui_.canvas.text(part(first_, last_), box_, style_);
  if (cursor && !cursor->selects()) {
    const float x = x_of(std::clamp(place_of(cursor->caret), first_, last_));
    ui_.canvas.fill(bar(x, x + ui_.px(2)), theme::accent);
  }
}

std::size_t FieldView::place_of(std::size_t byte) const {
  const auto found = std::ranges::lower_bound(in_text_, std::min(byte, in_text_.back()));
  return static_cast<std::size_t>(found - in_text_.begin());
}

std::string_view FieldView::part(std::size_t from, std::size_t to) const {
  return std::string_view{shown_}.substr(in_shown_[from], in_shown_[to] - in_shown_[from]);
}

bool FieldView::fits(std::size_t from, std::size_t to) const {
  return ui_.canvas.width_of(part(from, to), style_) <= box_.w - ui_.px(4);
}

float FieldView::x_of(std::size_t place) const {
  if (edges_.empty()) {
    return box_.x;
  }
  return box_.x +
         std::round(place == first_ ? edges_.front().leading : edges_[place - first_ - 1].trailing);
}

} // namespace linefall::game

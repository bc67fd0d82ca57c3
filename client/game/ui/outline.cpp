#include "game/ui/outline.hpp"

namespace linefall::game {
namespace {

/// Arrows and the like are one character of more than one byte, and mean nothing when spoken.
bool is_sign(std::string_view text) {
  const char32_t first = take_code_point(text);
  return text.empty() && ((first >= U'‹' && first <= U'⇿') || first == U'−' || first == U'–');
}

std::string name_of(const Ui::Slot& widget, const std::vector<Label>& labels) {
  std::vector<const Label*> own;
  for (const Label& label : labels) {
    if (widget.visible.contains(label.box.centre()) && !is_sign(label.text)) {
      own.push_back(&label);
    }
  }
  std::ranges::stable_sort(own, [](const Label* first, const Label* second) {
    const bool one_line =
        first->box.y < second->box.bottom() && second->box.y < first->box.bottom();
    return one_line ? first->box.x < second->box.x : first->box.y < second->box.y;
  });
  std::string name;
  for (const Label* label : own) {
    name.append(name.empty() ? "" : ", ").append(label->text);
  }
  return name.empty() ? widget.name : name;
}

} // namespace

std::vector<OutlineItem> outline_of(const std::vector<Label>& labels,
                                    const std::vector<Ui::Slot>& widgets) {
  std::vector<std::pair<std::size_t, OutlineItem>> ordered;
  ordered.reserve(widgets.size() + labels.size());
  for (const Ui::Slot& widget : widgets) {
    ordered.push_back(
        {2 * widget.labels_before,
         {widget.focusable ? name_of(widget, labels) : widget.name, widget.rect, &widget}});
  }
  for (std::size_t index = 0; index < labels.size(); ++index) {
    const Label& label = labels[index];
    const auto covers = [&](const Ui::Slot& widget) {
      return widget.visible.contains(label.box.centre());
    };
    if (!is_sign(label.text) && std::ranges::none_of(widgets, covers)) {
      ordered.push_back({2 * index + 1, {label.text, label.box}});
    }
  }
  std::ranges::stable_sort(ordered, {}, [](const auto& each) { return each.first; });
  std::vector<OutlineItem> items;
  items.reserve(ordered.size());
  for (auto& [place, item] : ordered) {
    items.push_back(std::move(item));
  }
  return items;
}

} // namespace linefall::game

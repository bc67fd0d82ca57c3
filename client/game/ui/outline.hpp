// A screen as a list of its texts and widgets, in the order of reading, for a screen reader.
#pragma once

#include "game/ui/ui.hpp"

namespace linefall::game {

struct OutlineItem {
  std::string text;
  Rect rect;
  const Ui::Slot* widget = nullptr; ///< Null for text that only informs.
};

/// A widget is called by the text that is drawn on it. The items point into `widgets`.
std::vector<OutlineItem> outline_of(const std::vector<Label>& labels,
                                    const std::vector<Ui::Slot>& widgets);

} // namespace linefall::game

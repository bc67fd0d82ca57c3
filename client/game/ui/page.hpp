// The frame that menus share, and the scrolling list that fills most of them.
#pragma once

#include "game/ui/widgets.hpp"

namespace linefall::game {

/// A heading with a way back, a body, and the focused widget's hint at the foot.
class Page {
public:
  /// `width` is the most that it takes, before scaling.
  Page(Ui& ui, std::string_view title, std::string_view note, float width = 640);
  ~Page();

  Page(const Page&) = delete;
  Page& operator=(const Page&) = delete;

  Rect body;

  /// Whether the body has room for two columns.
  bool roomy() const { return body.w >= ui_.px(720); }

private:
  Ui& ui_;
  Rect foot_;
};

/// Hands out rows from the top. While it lives, drawing is cut to its area.
class List {
public:
  List(Ui& ui, std::string_view key, const Rect& area);

  /// Scrolls by the wheel, the bar and the focus.
  ~List();

  List(const List&) = delete;
  List& operator=(const List&) = delete;

  /// `height` is before scaling.
  Rect row(float height = 44);
  void heading(std::string_view text);
  void note(std::string_view text, Colour colour = theme::soft);

private:
  void reveal_focus();
  void scroll_bar(float content);

  Ui& ui_;
  Rect area_;
  float& scroll_;
  Rect rest_;
  std::size_t first_slot_;
};

/// Hands out equal cells from left to right, and takes a row from the list whenever it needs one.
class ListGrid {
public:
  /// `height` is before scaling.
  ListGrid(const Ui& ui, List& list, int columns, float height)
      : list_{list}, columns_{columns}, height_{height}, gap_{ui.px(6)} {}

  Rect cell();

  /// Makes the next cell start a row, as it must after a heading.
  void end_row() { column_ = 0; }

private:
  List& list_;
  int columns_;
  float height_;
  float gap_;
  Rect row_;
  int column_ = 0;
};

} // namespace linefall::game

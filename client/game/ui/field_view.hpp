// The part of a text field's text that is in view, and where its caret and selection are drawn.
#pragma once

#include "game/ui/ui.hpp"

namespace linefall::game {

class FieldView {
public:
  /// A secret text shows a dot for each grapheme.
  FieldView(Ui& ui, const Rect& box, std::string_view text, bool secret);

  /// Scrolls from `first_byte` as little as shows the caret, and leaves no room unused. Returns the
  /// first byte that is now in view. It comes before the functions below.
  std::size_t scroll(std::size_t first_byte, std::size_t caret);

  /// The place between graphemes that is nearest to `x`. Past an end, it is one that is out of
  /// view.
  std::size_t byte_at(float x) const;

  void draw(const std::optional<TextCursor>& cursor) const;

private:
  // A place counts graphemes: place 0 is before the first.
  std::size_t place_of(std::size_t byte) const;
  std::string_view part(std::size_t from, std::size_t to) const;
  bool fits(std::size_t from, std::size_t to) const;
  float x_of(std::size_t place) const;

  Ui& ui_;
  Rect box_;
  TextStyle style_;
  std::string shown_;
  // The byte of each place.
  std::vector<std::size_t> in_text_{0};
  std::vector<std::size_t> in_shown_{0};
  std::size_t first_ = 0;
  std::size_t last_ = 0;
  std::vector<Edges> edges_;
};

} // namespace linefall::game

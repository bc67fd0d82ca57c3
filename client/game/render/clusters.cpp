#include "game/render/clusters.hpp"

#include "wire/text.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace linefall::game {
namespace {

bool is_ascii(char byte) {
  return static_cast<unsigned char>(byte) < 0x80;
}

/// Nothing for a digit, a space or a sign, which go with the letters around them.
std::optional<Direction> own_direction(char32_t character) {
  const auto kind = utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->bidi_class;
  if (kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL) {
    return Direction::right_to_left;
  }
  return kind == UTF8PROC_BIDI_CLASS_L ? std::optional{Direction::left_to_right} : std::nullopt;
}

bool has_letter(std::string_view text, Direction direction) {
  while (!text.empty()) {
    if (own_direction(take_code_point(text)) == direction) {
      return true;
    }
  }
  return false;
}

/// The scripts of South and South-East Asia, and Mongolian, whose letters join or change places.
bool needs_shaping(std::string_view text) {
  const char32_t first = take_code_point(text);
  return (first >= 0x0900 && first < 0x10A0) || (first >= 0x1780 && first < 0x1C80);
}

/// Spaces, digits and punctuation between two such words belong to their run.
std::size_t length_of_run(std::string_view text) {
  std::size_t length = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view grapheme = first_grapheme(rest);
    rest.remove_prefix(grapheme.size());
    if (needs_shaping(grapheme)) {
      length = text.size() - rest.size();
    } else if (!is_ascii(grapheme[0]) || grapheme[0] >= 'A') {
      break;
    }
  }
  return length;
}

/// A label may be one of the game's sentences, with a name at its start.
Direction direction_of_label(std::string_view text) {
  return has_letter(text, Direction::left_to_right) ? Direction::left_to_right : direction_of(text);
}

} // namespace

Direction direction_of(std::string_view paragraph) {
  while (!paragraph.empty()) {
    if (const auto direction = own_direction(take_code_point(paragraph))) {
      return *direction;
    }
  }
  return Direction::left_to_right;
}

ClusterReader::ClusterReader(std::string_view text, std::optional<Direction> direction)
    : rest_{text}, ascii_{std::ranges::all_of(text, is_ascii)} {
  reordered_ = direction == Direction::right_to_left ||
               (!ascii_ && has_letter(text, Direction::right_to_left));
  if (reordered_) {
    direction_ = direction ? *direction : direction_of_label(text);
  }
}

std::string_view ClusterReader::take() {
  std::size_t length = 1;
  if (reordered_) {
    length = rest_.size();
  } else if (!ascii_) {
    length = needs_shaping(rest_) ? length_of_run(rest_) : first_grapheme(rest_).size();
  }
  const std::string_view cluster = rest_.substr(0, length);
  rest_.remove_prefix(length);
  return cluster;
}

} // namespace linefall::game

#include "practice/fumen.hpp"

#include "language/translate.hpp"
#include "practice/fumen_text.hpp"
#include "practice/hand.hpp"

#include <algorithm>

namespace linefall::practice {
namespace {

// In the order of the format's numbers.
constexpr std::array fumen_tiles{Tile::empty, Tile::i, Tile::l, Tile::o,      Tile::z,
                                 Tile::t,     Tile::j, Tile::s, Tile::garbage};
constexpr std::array fumen_orientations{Orientation::south, Orientation::east, Orientation::north,
                                        Orientation::west};
constexpr int no_change = 8;
constexpr int most_repeats = 63;

// A page's flags.
constexpr int rises = 1;
constexpr int mirrors = 2;
constexpr int has_colours = 4;
constexpr int has_comment = 8;
constexpr int stays_loose = 16;

template <typename Table, typename Value> int number_in(const Table& table, Value value) {
  return static_cast<int>(std::ranges::find(table, value) - table.begin());
}

/// From the cell that the format names to the piece's centre.
Cell centre_offset(Piece piece, Orientation orientation) {
  using Offsets = std::array<Cell, 4>; // North, east, south and west.
  switch (piece) {
  case Piece::o:
    return Offsets{{{0, -1}, {0, 0}, {1, 0}, {1, -1}}}[index_of(orientation)];
  case Piece::i:
    return Offsets{{{0, 0}, {0, 0}, {1, 0}, {0, -1}}}[index_of(orientation)];
  case Piece::s:
    return Offsets{{{0, -1}, {-1, 0}, {0, 0}, {0, 0}}}[index_of(orientation)];
  case Piece::z:
    return Offsets{{{0, -1}, {0, 0}, {0, 0}, {1, 0}}}[index_of(orientation)];
  default:
    return {};
  }
}

/// The format's tile numbers, from the top left. The last row is under the floor, and can rise.
class Field {
public:
  /// An older version names fewer rows, though a piece can still lock above them.
  explicit Field(int height) : first_{(fumen_height - height) * field_width} {}

  int size() const { return static_cast<int>(tiles_.size()) - first_; }
  int& operator[](int index) { return tiles_[first_ + index]; }
  int operator[](int index) const { return tiles_[first_ + index]; }
  Cell cell_at(int index) const {
    return {(first_ + index) % field_width, fumen_height - 1 - (first_ + index) / field_width};
  }
  int index_at(Cell cell) const {
    return (fumen_height - 1 - cell.y) * field_width + cell.x - first_;
  }

  Stack stack() const {
    Stack stack;
    for (int index = -first_; index < size() - field_width; ++index) {
      if ((*this)[index] != 0) {
        stack.set(cell_at(index), fumen_tiles[(*this)[index]]);
      }
    }
    return stack;
  }

  void set(const Stack& stack) {
    for (int index = -first_; index < size() - field_width; ++index) {
      (*this)[index] = number_in(fumen_tiles, stack.at(cell_at(index)));
    }
  }

  void lock(const std::optional<Placement>& piece, int flags) {
    Stack locked = stack();
    if (piece) {
      for (const Cell cell : cells_of(*piece)) {
        if (cell.y < fumen_height) {
          locked.set(cell, tile_of(piece->piece));
        }
      }
    }
    locked.remove(full_rows(locked.grid()));
    set(locked);
    if ((flags & rises) != 0) {
      tiles_.erase(tiles_.begin(), tiles_.begin() + field_width);
      tiles_.insert(tiles_.end(), field_width, 0);
    }
    if ((flags & mirrors) != 0) {
      for (auto row = tiles_.begin(); row != tiles_.end() - field_width; row += field_width) {
        std::reverse(row, row + field_width);
      }
    }
  }

  friend bool operator==(const Field&, const Field&) = default;

private:
  int first_;
  std::vector<int> tiles_ = std::vector<int>(std::size_t{field_width} * (fumen_height + 1));
};

class Decoder {
public:
  explicit Decoder(const FumenDigits& found)
      : reader_{found.digits}, field_{found.version == 115 ? fumen_height : fumen_height - 2} {}

  bool at_end() const { return reader_.at_end(); }

  Result<FumenPage> page() {
    const auto problem = read_field();
    int action = reader_.number(3);
    const auto take = [&](int base) { return std::exchange(action, action / base) % base; };
    const Tile tile = fumen_tiles[take(8)];
    const Orientation orientation = fumen_orientations[take(4)];
    const Cell cell = field_.cell_at(take(field_.size()));
    const int flags = action;
    if ((flags & has_comment) != 0) {
      comment_ = reader_.comment();
    }
    if (reader_.cut_short()) {
      // Translators: this and the next three complete "the fumen is damaged: page 3 ...".
      return Problem{std::string{tr("is cut short")}};
    }
    if (problem) {
      return *problem;
    }
    FumenPage page{.stack = field_.stack(), .comment = comment_};
    if (tile != Tile::empty) {
      const auto piece = static_cast<Piece>(tile);
      page.piece = Placement{piece, orientation, cell + centre_offset(piece, orientation)};
      if (!fits(Grid{}, *page.piece)) {
        return Problem{std::string{tr("has its piece outside the board")}};
      }
    }
    if ((flags & stays_loose) == 0) {
      field_.lock(page.piece, flags);
      comment_ =
          comment_after(comment_, page.piece ? std::optional{page.piece->piece} : std::nullopt);
    }
    return page;
  }

private:
  /// Runs of cells, each with how its number differs from the page before.
  std::optional<Problem> read_field() {
    if (repeats_ > 0) {
      --repeats_;
      return std::nullopt;
    }
    for (int index = 0; index < field_.size();) {
      const int run = reader_.number(2);
      const int change = run / field_.size() - no_change;
      const int length = run % field_.size() + 1;
      if (index + length > field_.size()) {
        return Problem{std::string{tr("has too many cells")}};
      }
      for (const int end = index + length; index < end; ++index) {
        field_[index] += change;
        if (field_[index] < 0 || field_[index] >= std::ssize(fumen_tiles)) {
          return Problem{std::string{tr("has a cell of no known colour")}};
        }
      }
      if (change == 0 && length == field_.size()) {
        repeats_ = reader_.number(1);
      }
    }
    return std::nullopt;
  }

  FumenReader reader_;
  Field field_;
  std::string comment_;
  int repeats_ = 0;
};

class Encoder {
public:
  void add(const FumenPage& page) {
    write_field(page.stack);
    const auto too_high = [](Cell cell) { return cell.y >= fumen_height; };
    const auto piece = page.piece && std::ranges::any_of(cells_of(*page.piece), too_high)
                           ? std::nullopt
                           : page.piece;
    const bool new_comment = page.comment != comment_;
    int action = (std::exchange(first_, false) ? has_colours : 0) + (new_comment ? has_comment : 0);
    action *= field_.size() * 32;
    if (piece) {
      const int cell =
          field_.index_at(piece->centre - centre_offset(piece->piece, piece->orientation));
      action += (cell * 4 + number_in(fumen_orientations, piece->orientation)) * 8 +
                number_in(fumen_tiles, tile_of(piece->piece));
    }
    write_fumen_number(text_, action, 3);
    if (new_comment) {
      write_fumen_comment(text_, page.comment);
    }
    field_.lock(piece, 0);
    comment_ = comment_after(page.comment, piece ? std::optional{piece->piece} : std::nullopt);
  }

  const std::string& text() const { return text_; }

private:
  void write_field(const Stack& stack) {
    const Field before = field_;
    field_.set(stack);
    const bool same = field_ == before;
    if (same && repeats_ < most_repeats) {
      std::string digit;
      write_fumen_number(digit, ++repeats_, 1);
      text_[repeats_at_] = digit[0];
      return;
    }
    for (int index = 0; index < field_.size();) {
      const int change = field_[index] - before[index];
      const int first = index;
      while (index < field_.size() && field_[index] - before[index] == change) {
        ++index;
      }
      write_fumen_number(text_, (change + no_change) * field_.size() + index - first - 1, 2);
    }
    repeats_ = same ? 0 : most_repeats;
    if (same) {
      repeats_at_ = text_.size();
      write_fumen_number(text_, 0, 1);
    }
  }

  std::string text_ = "v115@";
  Field field_{fumen_height};
  std::string comment_;
  bool first_ = true;
  // An unchanged field is followed by the count of pages that also leave it unchanged.
  int repeats_ = most_repeats;
  std::size_t repeats_at_ = 0;
};

} // namespace

Result<std::vector<FumenPage>> decode_fumen(std::string_view text) {
  const auto found = fumen_digits_in(text);
  if (!found) {
    return found.problem();
  }
  Decoder decoder{*found};
  std::vector<FumenPage> pages;
  while (pages.empty() || !decoder.at_end()) {
    if (pages.size() == most_fumen_pages) {
      return Problem{tr("the fumen has too many pages: the limit is {}", most_fumen_pages)};
    }
    auto page = decoder.page();
    if (!page) {
      return Problem{tr("the fumen is damaged: page {} {}", pages.size() + 1, page.why())};
    }
    pages.push_back(std::move(*page));
  }
  return pages;
}

std::string encode_fumen(std::span<const FumenPage> pages) {
  Encoder encoder;
  for (const FumenPage& page : pages) {
    encoder.add(page);
  }
  return encoder.text();
}

} // namespace linefall::practice

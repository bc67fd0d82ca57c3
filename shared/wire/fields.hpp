// The small values that several messages share, to and from their fields.
#pragma once

#include "engine/state.hpp"
#include "wire/protocol.hpp"
#include "wire/result.hpp"

namespace linefall {

/// A wire enum lists the engine's values in the same order, after its UNSPECIFIED.
template <typename Wire, typename Enum> constexpr Wire enum_to_wire(Enum value) {
  return static_cast<Wire>(index_of(value) + 1);
}

/// Nothing for UNSPECIFIED, and for a value after `last`.
template <typename Enum> constexpr std::optional<Enum> enum_from_wire(int value, Enum last) {
  if (value < 1 || value > static_cast<int>(last) + 1) {
    return std::nullopt;
  }
  return static_cast<Enum>(value - 1);
}

using RowTexts = google::protobuf::RepeatedPtrField<std::string>;
using RowNumbers = google::protobuf::RepeatedField<std::int32_t>;

void write(const Placement& placement, pb::Placement& out);
void write(const Stats& stats, pb::Stats& out);
void write(const Handling& handling, pb::Handling& out);
void write(RowSet rows, RowNumbers& out);

/// The rows from the top of the stack down to row `lowest`.
void write(const Stack& stack, int lowest, RowTexts& out);

template <typename Pieces> std::string letters_of(const Pieces& pieces) {
  std::string letters;
  for (const Piece piece : pieces) {
    letters += letter_of(piece);
  }
  return letters;
}

std::string letters_of(const std::optional<Piece>& piece);

/// Reads fields that came from outside. A bad one gives a harmless value and is remembered, so
/// that a message is read straight through and checked once.
class FieldReader {
public:
  void fail(Problem problem);
  void fail(std::string why) { fail(Problem{std::move(why)}); }

  template <typename Value> Result<Value> finish(Value value) const {
    return problem_ ? Result<Value>{*problem_} : Result<Value>{std::move(value)};
  }

  int number(std::string_view name, int value, int least, int most);
  Millis time(std::int32_t value);
  std::optional<Piece> optional_piece(std::string_view letter);
  Placement placement(const pb::Placement& in);
  Stats stats(const pb::Stats& in);
  Handling handling(const pb::Handling& in);
  RowSet row_set(const RowNumbers& in);

  /// `rows` on top of the lowest `kept` rows of `below`.
  Stack stack(const RowTexts& rows, const Stack& below = {}, int kept = 0);

  template <typename Enum> Enum choice(std::string_view name, int value, Enum last) {
    return static_cast<Enum>(number(name, value, 1, static_cast<int>(last) + 1) - 1);
  }

  template <std::size_t Capacity> FixedVector<Piece, Capacity> pieces(std::string_view letters) {
    FixedVector<Piece, Capacity> list;
    const int count = number("the count of pieces", static_cast<int>(letters.size()), 0, Capacity);
    for (int index = 0; index < count; ++index) {
      list.push_back(optional_piece(letters.substr(index, 1)).value_or(Piece::i));
    }
    return list;
  }

private:
  std::optional<Problem> problem_;
};

/// Larger than any count that play reaches, and small enough that sums of them cannot overflow.
inline constexpr int max_count = 10'000'000;

} // namespace linefall

// The lowest layer of a fumen: numbers as base-64 digits, and comments as numbers.
#pragma once

#include "wire/result.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace linefall::practice {

struct FumenDigits {
  int version = 0;
  std::string digits; ///< Each from 0 to 63.
};

/// Finds the fumen in what was pasted.
Result<FumenDigits> fumen_digits_in(std::string_view text);

class FumenReader {
public:
  explicit FumenReader(std::string_view digits) : digits_{digits} {}

  bool at_end() const { return digits_.empty(); }
  /// A number has been read past the end, and was taken to be 0.
  bool cut_short() const { return cut_short_; }
  int number(int digits);
  std::string comment();

private:
  std::string_view digits_;
  bool cut_short_ = false;
};

void write_fumen_number(std::string& out, int number, int digits);
/// One that is too long for the format is cut short.
void write_fumen_comment(std::string& out, std::string_view comment);

} // namespace linefall::practice

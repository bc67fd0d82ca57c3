#include "practice/fumen_text.hpp"

#include "language/translate.hpp"
#include "practice/fumen.hpp"
#include "wire/address.hpp"
#include "wire/text.hpp"

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>
#include <fmt/format.h>

namespace linefall::practice {
namespace {

constexpr std::string_view fumen_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int digit_base = 64;

// A comment is escaped as by JavaScript's escape(), and four of its characters fill five digits.
constexpr std::size_t longest_comment = 4095;
constexpr int comment_base = 96;

std::string without_gaps(std::string_view text) {
  std::string kept = with_single_spaces(text);
  std::erase_if(kept, [](char letter) { return letter >= 0 && letter <= ' '; });
  return kept;
}

std::string unescaped(std::string_view text) {
  std::u16string units;
  while (!text.empty()) {
    const std::size_t mark = text.starts_with("%u") ? 2 : 1;
    const std::size_t length = 3 * mark;
    const auto unit = text[0] == '%' && text.size() >= length
                          ? parse_whole<std::uint16_t>(text.substr(mark, length - mark), 16)
                          : std::nullopt;
    units += static_cast<char16_t>(unit.value_or(text[0]));
    text.remove_prefix(unit ? length : 1);
  }
  return boost::nowide::utf::convert_string<char>(units.data(), units.data() + units.size());
}

std::string escaped(std::string_view comment) {
  std::string text;
  for (const char16_t unit : boost::nowide::utf::convert_string<char16_t>(
           comment.data(), comment.data() + comment.size())) {
    const bool plain =
        unit < 128 && (fumen_alphabet.find(static_cast<char>(unit)) != std::string::npos ||
                       std::u16string_view{u"@*_-."}.find(unit) != std::string::npos);
    const std::string part = plain        ? std::string(1, static_cast<char>(unit))
                             : unit < 256 ? fmt::format("%{:02X}", int{unit})
                                          : fmt::format("%u{:04X}", int{unit});
    if (text.size() + part.size() > longest_comment) {
      break;
    }
    text += part;
  }
  return text;
}

/// Where the first mark such as "v115@" starts. Viewers use other letters than the v.
std::size_t find_mark(std::string_view text) {
  for (std::size_t at = text.find('@', 4); at != std::string::npos; at = text.find('@', at + 1)) {
    if (std::string_view{"vmdVMD"}.find(text[at - 4]) != std::string::npos &&
        parse_whole<unsigned>(text.substr(at - 3, 3))) {
      return at - 4;
    }
  }
  return std::string::npos;
}

} // namespace

Result<FumenDigits> fumen_digits_in(std::string_view text) {
  if (text.size() > longest_fumen) {
    return Problem{tr("the fumen is too long: the limit is {} characters", longest_fumen)};
  }
  const std::string plain = without_gaps(percent_decoded(without_gaps(text)));
  const std::size_t mark = find_mark(plain);
  if (mark == std::string::npos) {
    return Problem{std::string{tr("this is not a fumen, which starts with v115@")}};
  }
  FumenDigits found{.version = parse_whole<int>(plain.substr(mark + 1, 3)).value_or(0)};
  if (found.version != 115 && found.version != 110) {
    return Problem{
        tr("the fumen is of version {}, and only 115 and 110 can be read", found.version)};
  }
  std::string_view rest = std::string_view{plain}.substr(mark + 5);
  for (rest = rest.substr(0, rest.find_first_of("&#")); !rest.empty(); rest.remove_prefix(1)) {
    if (const std::size_t digit = fumen_alphabet.find(rest[0]); digit != std::string::npos) {
      found.digits += static_cast<char>(digit);
    } else if (rest[0] != '?') {
      return Problem{
          tr("the fumen is damaged: it has the character {}", in_quotes(shortened(rest, 1)))};
    }
  }
  return found;
}

int FumenReader::number(int digits) {
  if (std::ssize(digits_) < digits) {
    cut_short_ = true;
    digits_ = {};
    return 0;
  }
  int number = 0;
  for (int place = digits - 1; place >= 0; --place) {
    number = number * digit_base + digits_[place];
  }
  digits_.remove_prefix(digits);
  return number;
}

std::string FumenReader::comment() {
  const int length = number(2);
  std::string text;
  while (std::ssize(text) < length && !cut_short_) {
    for (int four = number(5), place = 0; place < 4; ++place, four /= comment_base) {
      text += static_cast<char>(' ' + four % comment_base);
    }
  }
  return unescaped(std::string_view{text}.substr(0, length));
}

void write_fumen_number(std::string& out, int number, int digits) {
  for (; digits > 0; --digits, number /= digit_base) {
    out += fumen_alphabet[number % digit_base];
  }
}

void write_fumen_comment(std::string& out, std::string_view comment) {
  const std::string text = escaped(comment);
  write_fumen_number(out, static_cast<int>(text.size()), 2);
  for (std::size_t first = 0; first < text.size(); first += 4) {
    int four = 0;
    for (std::size_t end = std::min(first + 4, text.size()); end > first; --end) {
      four = four * comment_base + (text[end - 1] - ' ');
    }
    write_fumen_number(out, four, 5);
  }
}

} // namespace linefall::practice

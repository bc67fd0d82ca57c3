#include "language/catalogue.hpp"

#include <string>

#include "language/placeholders.hpp"
#include "language/plural_rule.hpp"

namespace linefall {
namespace {

constexpr std::uint32_t mo_magic = 0x950412de;
constexpr char context_separator = '\x04';

std::optional<std::uint32_t> mo_word(std::string_view bytes, std::uint64_t offset) {
  if (offset + 4 > bytes.size()) {
    return std::nullopt;
  }
  std::uint32_t word = 0;
  for (std::size_t byte = 0; byte < 4; ++byte) {
    word |= std::uint32_t{static_cast<unsigned char>(bytes[offset + byte])} << (8 * byte);
  }
  return word;
}

/// A table of a .mo file has a length and an offset for each string.
std::optional<std::string_view> mo_string(std::string_view bytes, std::uint64_t table,
                                          std::uint64_t index) {
  const auto length = mo_word(bytes, table + 8 * index);
  const auto offset = mo_word(bytes, table + 8 * index + 4);
  if (!length || !offset || std::uint64_t{*offset} + *length > bytes.size()) {
    return std::nullopt;
  }
  return bytes.substr(*offset, *length);
}

std::string_view up_to(std::string_view text, char end) {
  return text.substr(0, text.find(end));
}

/// Empty if the text has no such mark.
std::string_view following(std::string_view text, std::string_view mark) {
  const auto at = text.find(mark);
  return at == std::string_view::npos ? std::string_view{} : text.substr(at + mark.size());
}

std::string_view later_forms(std::string_view forms) {
  return following(forms, {"\0", 1});
}

/// Each form must use just the values that the English does. A plural form may leave out the count.
bool placeholders_fit(std::string_view english, std::string_view forms) {
  const std::string_view many = later_forms(english);
  const UsedValues count{many.empty() ? 0U : 1U};
  const UsedValues wanted = values_used_by(many.empty() ? english : many) | count;
  for (; !forms.empty(); forms = later_forms(forms)) {
    if ((values_used_by(up_to(forms, '\0')) | count) != wanted) {
      return false;
    }
  }
  return true;
}

std::optional<std::string_view> unless_empty(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional{text};
}

} // namespace

std::optional<Catalogue> Catalogue::read(std::string_view bytes) {
  const auto count = mo_word(bytes, 8);
  const auto originals = mo_word(bytes, 12);
  const auto translations = mo_word(bytes, 16);
  if (mo_word(bytes, 0) != mo_magic || !count || !originals || !translations) {
    return std::nullopt;
  }
  Catalogue catalogue;
  for (std::uint32_t index = 0; index < *count; ++index) {
    const auto english = mo_string(bytes, *originals, index);
    const auto forms = mo_string(bytes, *translations, index);
    if (!english || !forms) {
      return std::nullopt;
    }
    if (english->empty()) {
      catalogue.header_ = *forms;
    } else if (placeholders_fit(*english, *forms)) {
      catalogue.lines_.emplace(up_to(*english, '\0'), *forms);
    }
  }
  catalogue.plural_rule_ = up_to(following(catalogue.header("Plural-Forms"), "plural="), ';');
  return catalogue;
}

std::optional<std::string_view> Catalogue::find(std::string_view english) const {
  const auto found = lines_.find(english);
  return found == lines_.end() ? std::nullopt : unless_empty(up_to(found->second, '\0'));
}

std::optional<std::string_view> Catalogue::find(std::string_view context,
                                                std::string_view english) const {
  return find(std::string{context}.append(1, context_separator).append(english));
}

std::optional<std::string_view> Catalogue::find_plural(std::string_view one,
                                                       std::uint64_t count) const {
  const auto found = lines_.find(one);
  if (found == lines_.end()) {
    return std::nullopt;
  }
  std::string_view forms = found->second;
  for (auto skipped = form_for(count); skipped > 0 && !forms.empty(); --skipped) {
    forms = later_forms(forms);
  }
  return unless_empty(up_to(forms, '\0'));
}

std::uint64_t Catalogue::form_for(std::uint64_t count) const {
  return evaluate_plural_rule(plural_rule_, count).value_or(count == 1 ? 0 : 1);
}

std::string_view Catalogue::header(std::string_view field) const {
  for (std::string_view rest = header_; !rest.empty(); rest = following(rest, "\n")) {
    if (up_to(rest, ':') == field) {
      return following(up_to(rest, '\n'), ": ");
    }
  }
  return {};
}

} // namespace linefall

#include "interfaces/player_names.hpp"

#include "wire/sentence_wire.hpp"
#include "wire/text.hpp"

#include <algorithm>

namespace linefall::server {
namespace {

std::string plain_form(std::string_view name) {
  return case_folded(with_single_spaces(name));
}

} // namespace

bool is_reserved_name(std::string_view name) {
  return std::ranges::count(reserved_names, plain_form(name), plain_form) > 0;
}

bool is_forbidden(std::string_view name, const std::vector<std::string>& patterns) {
  const auto without_spaces = [](std::string_view text) {
    std::string plain = plain_form(text);
    std::erase(plain, ' ');
    return plain;
  };
  const std::string plain = patterns.empty() ? "" : without_spaces(name);
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    std::string part = without_spaces(pattern);
    const bool any_start = part.starts_with('*');
    part.erase(0, any_start ? 1 : 0);
    const bool any_end = part.ends_with('*');
    part.resize(part.size() - (any_end ? 1 : 0));
    if (any_start) {
      return any_end ? plain.find(part) != std::string::npos : plain.ends_with(part);
    }
    return any_end ? plain.starts_with(part) : plain == part;
  });
}

std::optional<Problem> check_player_name(std::string_view name) {
  if (auto problem = check_text(name, player_name_limit)) {
    return problem;
  }
  if (is_blank(name)) {
    return problem_of(sentence("text_not_visible", player_name_limit.what));
  }
  if (plain_form(name) == plain_form(deleted_player_name)) {
    return problem_of(sentence("name_means_deleted", quotable(name)));
  }
  return std::nullopt;
}

std::optional<Sentence> check_claimed_name(std::string_view name,
                                           const std::vector<std::string>& forbidden) {
  if (auto problem = check_player_name(name)) {
    return Sentence{problem->why, problem->parts};
  }
  if (is_reserved_name(name)) {
    return sentence("name_reserved", quotable(name));
  }
  if (is_forbidden(name, forbidden)) {
    return sentence("name_forbidden", quotable(name));
  }
  if (case_folded(name).find(suffix_mark) != std::string::npos) {
    return sentence("name_has_mark", suffix_mark);
  }
  return std::nullopt;
}

} // namespace linefall::server

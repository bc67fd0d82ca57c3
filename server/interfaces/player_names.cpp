#include "interfaces/player_names.hpp"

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

std::optional<Problem> check_player_name(std::string_view name) {
  if (auto problem = check_text(name, player_name_limit)) {
    return problem;
  }
  if (is_blank(name)) {
    return Problem{"the name has no visible character"};
  }
  if (plain_form(name) == plain_form(deleted_player_name)) {
    return Problem{in_quotes(name) +
                   " stands for those who have deleted their names; choose another"};
  }
  return std::nullopt;
}

} // namespace linefall::server

// Fumen, the text in which players of the genre share boards: versions 115 and 110.
#pragma once

#include "engine/stack.hpp"
#include "wire/result.hpp"

#include <span>
#include <string>
#include <vector>

namespace linefall::practice {

inline constexpr std::size_t longest_fumen = 1'000'000;
inline constexpr std::size_t most_fumen_pages = 10'000;
/// The rows that a page has.
inline constexpr int fumen_height = 23;

struct FumenPage {
  Stack stack;
  std::optional<Placement> piece;
  std::string comment; ///< UTF-8, which may have control characters.

  friend bool operator==(const FumenPage&, const FumenPage&) = default;
};

/// Reads a fumen, or a URL that has one, with any spaces, line breaks and percent-encoding.
Result<std::vector<FumenPage>> decode_fumen(std::string_view text);

/// As version 115. Blocks and pieces over `fumen_height` are left out.
std::string encode_fumen(std::span<const FumenPage> pages);

} // namespace linefall::practice

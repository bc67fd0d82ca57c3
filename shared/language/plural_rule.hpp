// A catalogue's Plural-Forms: an expression in C that gives the form for a number `n`.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace linefall {

/// The value of an expression such as `n%10==1 && n%100!=11 ? 0 : 1`. Nothing if it is malformed.
std::optional<std::uint64_t> evaluate_plural_rule(std::string_view expression, std::uint64_t n);

} // namespace linefall

// Whether a command prints for people or for scripts.
#pragma once

#include "program/terminal.hpp"

#include <cstdint>

namespace linefall::cli {

enum class Format : std::uint8_t { text, json };

} // namespace linefall::cli

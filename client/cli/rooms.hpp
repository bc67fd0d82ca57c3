// `linefall-cli rooms`: a server's listed rooms.
#pragma once

#include "program/terminal.hpp"
#include "wire/address.hpp"

namespace linefall::cli {

enum class Format : std::uint8_t { text, json };

Outcome list_rooms(const Address& server, const std::string& password, Format format);

} // namespace linefall::cli

// `linefall-cli rooms`: a server's listed rooms.
#pragma once

#include "cli/format.hpp"
#include "wire/address.hpp"

namespace linefall::cli {

Outcome list_rooms(const Address& server, const std::string& password, Format format);

} // namespace linefall::cli

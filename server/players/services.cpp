#include "players/services.hpp"

#include <fmt/format.h>

namespace linefall::server {

std::string Services::new_token() const {
  const std::uint64_t first_half = random();
  return fmt::format("{:016x}{:016x}", first_half, random());
}

} // namespace linefall::server

#include "players/services.hpp"

#include "wire/address.hpp"

#include <fmt/format.h>

namespace linefall::server {

std::string Services::public_url_for(const std::string& client_address) const {
  // An IPv6 client goes by its network, such as ::/64.
  const bool local = is_this_computer(client_address.substr(0, client_address.find('/')));
  return public_url.empty() && local ? lan_url : public_url;
}

Asker Services::asker() const {
  if (!payer) {
    return {};
  }
  return {payer->address(),
          [this, allowance = payer](Nanos cost) { allowance->charge(cost, now); }};
}

std::string Services::new_token() const {
  const std::uint64_t first_half = random();
  return fmt::format("{:016x}{:016x}", first_half, random());
}

} // namespace linefall::server

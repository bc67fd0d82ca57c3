// Finds this machine's address on its local network, without sending anything.
#include "net/server.hpp"

#ifdef _WIN32
#include <boost/asio/ip/host_name.hpp>
#else
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#endif

namespace linefall::server {

#ifdef _WIN32

std::optional<std::string> lan_host() {
  return boost::asio::ip::host_name();
}

#else

std::optional<std::string> lan_host() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) {
    return std::nullopt;
  }
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner{first, &freeifaddrs};
  // Physical interfaces are listed before bridges and tunnels.
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const bool usable =
        (each->ifa_flags & IFF_RUNNING) != 0 && (each->ifa_flags & IFF_LOOPBACK) == 0;
    if (usable && each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET) {
      std::array<char, INET_ADDRSTRLEN> text{};
      const auto* address = reinterpret_cast<const sockaddr_in*>(each->ifa_addr);
      return inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size());
    }
  }
  return std::nullopt;
}

#endif

} // namespace linefall::server

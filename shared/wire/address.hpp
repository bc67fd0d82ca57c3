// Where a server is, as people type it.
#pragma once

#include "wire/result.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace linefall {

inline constexpr std::uint16_t default_port = 7420;

struct Address {
  std::string host;
  std::uint16_t port = default_port;
  bool secure = false;
  std::string path = "/";
  std::string room; ///< From a link that ends in /room/NAME or /play/NAME.

  /// To try if `port` does not answer. A browser takes an http:// link with no port to mean 80.
  std::optional<std::uint16_t> fallback_port;

  friend bool operator==(const Address&, const Address&) = default;
};

/// Takes `host`, `host:port`, or a ws, wss, http or https URL; any of them may end in /room/NAME.
/// An invitation, which ends in /play/NAME, is one too.
/// Without a port it is 7420, or 443 for wss and https.
Result<Address> parse_address(std::string_view text);

/// The same address at its fallback port, if it has one.
std::optional<Address> fallback_of(Address address);

/// `host:port`, with brackets around an IPv6 host.
std::string authority_of(const Address& address);

/// For a WebSocket, without the room.
std::string url_of(const Address& address);

/// The shortest text that parse_address() reads back, room and all.
std::string link_to(const Address& address);

/// As a browser has it, such as http://example.org:7420.
std::string page_origin(const Address& address);

/// Whether a host name or an IP address leads only to the computer that uses it.
bool is_this_computer(std::string_view host);

std::string percent_encoded(std::string_view text);

/// Text with a % that two hexadecimal digits do not follow was not encoded, and stays as it is.
std::string percent_decoded(std::string_view text);

} // namespace linefall

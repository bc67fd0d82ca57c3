#include "wire/address.hpp"

#include "language/translate.hpp"
#include "wire/text.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/pct_string_view.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <boost/url/scheme.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace linefall {
namespace {

namespace urls = boost::urls;

constexpr std::string_view room_marker = "/room/";
constexpr std::string_view invitation_marker = "/play/";
constexpr std::uint16_t http_port = 80;
constexpr std::uint16_t secure_port = 443;

// What people type is seldom a valid URL: it may lack the scheme, have an IPv6 address without
// brackets, or a room's name as it is spelled. So it is cut into parts first.

std::optional<Problem> read_scheme(std::string_view& text, Address& address) {
  const std::size_t end = text.find("://");
  if (end == std::string_view::npos) {
    return std::nullopt;
  }
  const urls::scheme scheme = urls::string_to_scheme(text.substr(0, end));
  address.secure = scheme == urls::scheme::wss || scheme == urls::scheme::https;
  if (!address.secure && scheme != urls::scheme::ws && scheme != urls::scheme::http) {
    return Problem{
        std::string{tr("it must start with ws://, wss://, http:// or https://, or with the host")}};
  }
  address.port = address.secure ? secure_port : default_port;
  if (scheme == urls::scheme::http) {
    address.fallback_port = http_port;
  }
  text.remove_prefix(end + 3);
  return std::nullopt;
}

std::optional<Problem> read_path(std::string_view& text, Address& address) {
  const std::size_t start = text.find('/');
  if (start == std::string_view::npos) {
    return std::nullopt;
  }
  std::string_view path = text.substr(start);
  text = text.substr(0, start);
  const auto take_room = [&](std::size_t slash, std::string_view marker, std::string_view ends) {
    std::string_view name = path.substr(slash + marker.size());
    name = name.substr(0, name.find_first_of(ends));
    name.remove_suffix(name.ends_with('/') ? 1 : 0);
    address.room = percent_decoded(name);
    path = path.substr(0, slash + 1);
  };
  if (const std::size_t room = path.find(room_marker); room != std::string_view::npos) {
    take_room(room, room_marker, "?");
  } else if (path.starts_with(invitation_marker) && path != invitation_marker) {
    take_room(0, invitation_marker, "?#");
  }
  if (std::ranges::any_of(path, [](unsigned char c) { return c <= ' ' || c > '~'; })) {
    return Problem{std::string{tr("its path has a character that a URL cannot")}};
  }
  address.path = path;
  return std::nullopt;
}

std::optional<Problem> read_authority(std::string_view& text, Address& address) {
  const std::size_t colon = text.rfind(':');
  const bool bare_ipv6 = !text.starts_with('[') && std::ranges::count(text, ':') > 1;
  if (colon != std::string_view::npos && !bare_ipv6 && !text.ends_with(']')) {
    const auto port = parse_whole<std::uint16_t>(text.substr(colon + 1));
    if (!port) {
      return Problem{std::string{tr("its port must be a number from 0 to 65535")}};
    }
    address.port = *port;
    address.fallback_port.reset();
    text = text.substr(0, colon);
  }
  if (text.starts_with('[') && text.ends_with(']')) {
    text = text.substr(1, text.size() - 2);
  }
  // The % is that of an IPv6 zone, as in fe80::1%eth0, which Boost.URL's own parser refuses.
  constexpr auto allowed = urls::unreserved_chars + ":%";
  if (text.empty() || !std::ranges::all_of(text, allowed)) {
    return Problem{
        std::string{tr("it needs a host name or an IP address, as in 192.168.1.20:7420")}};
  }
  address.host = text;
  return std::nullopt;
}

} // namespace

std::string percent_decoded(std::string_view text) {
  const auto encoded = urls::make_pct_string_view(text);
  return encoded ? encoded->decode() : std::string{text};
}

std::string percent_encoded(std::string_view text) {
  return urls::encode(text, urls::unreserved_chars);
}

Result<Address> parse_address(std::string_view text) {
  Address address;
  std::string_view rest = trimmed(text);
  for (const auto read : {read_scheme, read_path, read_authority}) {
    if (const auto problem = read(rest, address)) {
      return Problem{tr("{} is not an address: {}", in_quotes(text), problem->why)};
    }
  }
  return address;
}

std::optional<Address> fallback_of(Address address) {
  if (!address.fallback_port) {
    return std::nullopt;
  }
  address.port = *address.fallback_port;
  address.fallback_port.reset();
  return address;
}

std::string authority_of(const Address& address) {
  const bool ipv6 = address.host.find(':') != std::string::npos;
  return fmt::format("{}{}{}:{}", ipv6 ? "[" : "", address.host, ipv6 ? "]" : "", address.port);
}

std::string url_of(const Address& address) {
  return (address.secure ? "wss://" : "ws://") + authority_of(address) +
         (address.path == "/" ? "" : address.path);
}

std::string page_origin(const Address& address) {
  std::string origin = (address.secure ? "https://" : "http://") + authority_of(address);
  if (address.port == (address.secure ? secure_port : http_port)) {
    origin.erase(origin.rfind(':'));
  }
  return origin;
}

bool is_this_computer(std::string_view host) {
  const std::string name = case_folded(host);
  const bool ipv4 = name.find_first_not_of("0123456789.") == std::string::npos;
  return name == "localhost" || name.ends_with(".localhost") || name == "::1" || name == "::" ||
         name == "0.0.0.0" || (ipv4 && name.starts_with("127."));
}

std::string link_to(const Address& address) {
  std::string link = (address.secure ? "wss://" : "") + authority_of(address) + address.path;
  if (link.ends_with('/')) {
    link.pop_back();
  }
  if (!address.room.empty()) {
    link.append(room_marker).append(percent_encoded(address.room));
  }
  return link;
}

} // namespace linefall

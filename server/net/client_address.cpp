#include "net/client_address.hpp"

#include "wire/text.hpp"

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v4.hpp>

#include <algorithm>

namespace linefall::server {
namespace {

namespace ip = boost::asio::ip;

constexpr unsigned short ipv6_bits = 128;
constexpr unsigned short bits_before_mapped_ipv4 = 96;
constexpr unsigned short subscriber_bits = 64;

IpAddress mapped(const ip::address_v4& address) {
  return ip::make_address_v6(ip::v4_mapped, address);
}

} // namespace

std::optional<IpAddress> parse_ip(std::string_view text) {
  boost::system::error_code error;
  const ip::address address = ip::make_address(text, error);
  if (error) {
    return std::nullopt;
  }
  return address.is_v4() ? mapped(address.to_v4()) : IpAddress{address.to_v6().to_bytes()};
}

Result<Subnet> parse_subnet(std::string_view text) {
  if (const auto address = parse_ip(text)) {
    return Subnet{*address, ipv6_bits};
  }
  boost::system::error_code error;
  if (const auto block = ip::make_network_v4(text, error); !error) {
    return ip::make_network_v6(mapped(block.network()),
                               block.prefix_length() + bits_before_mapped_ipv4);
  }
  if (const auto block = ip::make_network_v6(text, error); !error) {
    return block.canonical();
  }
  return Problem{in_quotes(text) + " is not an IP address, or a block such as 10.0.0.0/8"};
}

std::string text_of(const Subnet& subnet) {
  if (!subnet.address().is_v4_mapped()) {
    return subnet.to_string();
  }
  return ip::make_network_v4(ip::make_address_v4(ip::v4_mapped, subnet.address()),
                             subnet.prefix_length() - bits_before_mapped_ipv4)
      .to_string();
}

bool is_in(std::span<const Subnet> subnets, const IpAddress& address) {
  return std::ranges::any_of(subnets, [&](const Subnet& each) {
    return Subnet{address, each.prefix_length()}.canonical() == each;
  });
}

IpAddress origin_of(IpAddress peer, std::string_view forwarded_for,
                    std::span<const Subnet> trusted) {
  while (!forwarded_for.empty() && is_in(trusted, peer)) {
    const std::size_t comma = forwarded_for.rfind(',');
    const auto earlier = parse_ip(trimmed(forwarded_for.substr(comma + 1)));
    if (!earlier) {
      break;
    }
    peer = *earlier;
    forwarded_for = forwarded_for.substr(0, comma == std::string_view::npos ? 0 : comma);
  }
  return peer;
}

std::string name_of(const IpAddress& address) {
  return address.is_v4_mapped() ? ip::make_address_v4(ip::v4_mapped, address).to_string()
                                : Subnet{address, subscriber_bits}.canonical().to_string();
}

std::string address_named(std::string_view text) {
  const auto address =
      parse_ip(text.substr(0, text.ends_with("/64") ? text.size() - 3 : text.size()));
  return address ? name_of(*address) : "";
}

} // namespace linefall::server

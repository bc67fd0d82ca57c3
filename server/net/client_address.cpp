#include "net/client_address.hpp"

#include "wire/text.hpp"

#include <boost/asio/ip/address.hpp>

#include <algorithm>

namespace linefall::server {
namespace {

namespace ip = boost::asio::ip;

constexpr int ipv6_bits = 128;
constexpr int ipv4_bits = 32;
constexpr int subscriber_bits = 64;

IpAddress first_bits(IpAddress address, int bits) {
  for (std::uint8_t& byte : address) {
    byte &= static_cast<std::uint8_t>(0xFF00U >> std::clamp(bits, 0, 8));
    bits -= 8;
  }
  return address;
}

} // namespace

bool Subnet::contains(const IpAddress& address) const {
  return first_bits(address, fixed_bits) == first;
}

std::optional<IpAddress> parse_ip(std::string_view text) {
  boost::system::error_code error;
  const ip::address address = ip::make_address(std::string{text}, error);
  if (error) {
    return std::nullopt;
  }
  return (address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6())
      .to_bytes();
}

Result<Subnet> parse_subnet(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto address = parse_ip(text.substr(0, slash));
  const int width = text.find(':') == std::string_view::npos ? ipv4_bits : ipv6_bits;
  int bits = slash == std::string_view::npos
                 ? width
                 : parse_whole<int>(text.substr(slash + 1)).value_or(-1);
  if (!address || bits < 0 || bits > width) {
    return Problem{in_quotes(text) + " is not an IP address, or a block such as 10.0.0.0/8"};
  }
  bits += ipv6_bits - width;
  return Subnet{first_bits(*address, bits), bits};
}

std::string text_of(const Subnet& subnet) {
  const ip::address_v6 first{subnet.first};
  return first.is_v4_mapped() ? name_of(subnet.first) + "/" +
                                    std::to_string(subnet.fixed_bits - (ipv6_bits - ipv4_bits))
                              : first.to_string() + "/" + std::to_string(subnet.fixed_bits);
}

bool is_in(std::span<const Subnet> subnets, const IpAddress& address) {
  return std::ranges::any_of(subnets, [&](const Subnet& each) { return each.contains(address); });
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
  const ip::address_v6 whole{address};
  if (whole.is_v4_mapped()) {
    return ip::make_address_v4(ip::v4_mapped, whole).to_string();
  }
  return ip::address_v6{first_bits(address, subscriber_bits)}.to_string() + "/64";
}

} // namespace linefall::server

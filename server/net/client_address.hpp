// Whose a connection is, for limits and bans: its peer's, or whom a trusted proxy forwards it for.
#pragma once

#include "wire/result.hpp"

#include <boost/asio/ip/network_v6.hpp>

#include <optional>
#include <span>

namespace linefall::server {

// IPv4 is held as IPv6 does it: ::ffff:a.b.c.d.
using IpAddress = boost::asio::ip::address_v6;
using Subnet = boost::asio::ip::network_v6;

std::optional<IpAddress> parse_ip(std::string_view text);

/// An address, or a block such as 10.0.0.0/8.
Result<Subnet> parse_subnet(std::string_view text);

std::string text_of(const Subnet& subnet);

bool is_in(std::span<const Subnet> subnets, const IpAddress& address);

/// Reads X-Forwarded-For from its end, for as long as the one who wrote the entry is trusted.
IpAddress origin_of(IpAddress peer, std::string_view forwarded_for,
                    std::span<const Subnet> trusted);

/// What limits and bans go by. One IPv6 subscriber has a whole /64, so that counts as one address.
std::string name_of(const IpAddress& address);

/// The name that limits and bans give to what someone has typed. Empty if that is no address.
std::string address_named(std::string_view text);

} // namespace linefall::server

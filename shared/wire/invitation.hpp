// The link that takes someone to the game in their browser, and its QR code.
#pragma once

#include "wire/address.hpp"

#include <vector>

namespace linefall {

struct Invitation {
  std::string link;
  bool this_computer_only = false;
};

/// `reached` is the server as the inviter reaches it, with the room if there is one. If that is no
/// use to others, the link has the server's `public_url` instead.
Invitation invitation_to(const Address& reached, std::string_view public_url);

/// A square of modules, top row first, with '#' for a dark one and '.' for a light one. It has no
/// margin, and no rows if the text is too long.
std::vector<std::string> qr_code_of(const std::string& text);

} // namespace linefall

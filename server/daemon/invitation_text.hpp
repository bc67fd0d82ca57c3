// An invitation as the server shows it in a terminal.
#pragma once

#include "wire/invitation.hpp"

namespace linefall::server {

/// The link, and its QR code in black and white if it is any use to a phone.
std::string invitation_text(const Invitation& invitation);

} // namespace linefall::server

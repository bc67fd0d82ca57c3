#include "wire/invitation.hpp"

#include <qrcodegen/qrcodegen.h>

#include <array>

namespace linefall {

Invitation invitation_to(const Address& reached, std::string_view public_url) {
  const bool local = is_this_computer(reached.host);
  const std::string origin =
      local && !public_url.empty() ? std::string{public_url} : page_origin(reached);
  return {.link =
              origin + "/play" + (reached.room.empty() ? "" : "/" + percent_encoded(reached.room)),
          .this_computer_only = local && public_url.empty()};
}

std::vector<std::string> qr_code_of(const std::string& text) {
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> scratch{};
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> code{};
  constexpr int largest_version = 20; // 858 bytes, which is more than any link of ours.
  if (!qrcodegen_encodeText(text.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_LOW,
                            qrcodegen_VERSION_MIN, largest_version, qrcodegen_Mask_AUTO, true)) {
    return {};
  }
  const int side = qrcodegen_getSize(code.data());
  std::vector<std::string> rows(side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      rows[y] += qrcodegen_getModule(code.data(), x, y) ? '#' : '.';
    }
  }
  return rows;
}

} // namespace linefall

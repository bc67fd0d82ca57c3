#include "daemon/invitation_text.hpp"

#include <array>

namespace linefall::server {

std::string invitation_text(const Invitation& invitation) {
  std::string text = "\nPlay at " + invitation.link;
  if (invitation.this_computer_only) {
    return text + " (this computer only)\n\n";
  }
  text += "\n\n";
  const std::vector<std::string> code = qr_code_of(invitation.link);
  const int side = static_cast<int>(code.size());
  const auto dark = [&](int x, int y) {
    return x >= 0 && y >= 0 && x < side && y < side && code[y][x] == '#' ? 1 : 0;
  };
  // A character has two modules, one above the other.
  constexpr std::array blocks{" ", "▀", "▄", "█"};
  constexpr int margin = 2;
  for (int y = -margin; y < side + margin; y += 2) {
    text += "  \033[30;107m";
    for (int x = -margin; x < side + margin; ++x) {
      text += blocks[dark(x, y) + 2 * dark(x, y + 1)];
    }
    text += "\033[0m\n";
  }
  return text + "\n";
}

} // namespace linefall::server

// An invitation to a room or a tournament: a card on its screen, and a screen of its own for a
// projector.
#pragma once

#include "game/state/context.hpp"

namespace linefall::game {

/// Draws the QR code of a link, which it works out only when the link changes.
class QrCode {
public:
  /// As large as fits, on white.
  void draw(Canvas& canvas, const Rect& area, const std::string& link);

private:
  std::string link_;
  std::vector<std::string> rows_;
};

/// The link, which a click copies, beside its QR code, which a click enlarges.
void draw_invitation(Context& context, Ui& ui, Rect rect, const Invitation& invitation,
                     QrCode& code);

} // namespace linefall::game

#include "game/screens/guest_name.hpp"

#include "game/ui/widgets.hpp"

namespace linefall::game {

void draw_guest_name(Context& context, Ui& ui, Rect line, std::string& draft) {
  const Rect end = line.cut_right(ui.px(72), ui.px(6));
  const bool entered =
      text_field(ui, line, draft, {tr("Your name"), context.shown_name(), player_name_limit});
  ui.hint(tr("What other players see."));
  if ((button(ui, end, tr("Set"), Emphasis::plain, "set name") || entered) && !draft.empty()) {
    context.rename_guest(std::exchange(draft, {}));
  }
}

} // namespace linefall::game

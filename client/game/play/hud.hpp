// The parts of the play screen that belong to the player rather than to a board: logo, help link,
// connection, the list of controls, buttons, and the on-screen pad.
#pragma once

#include "game/input/bindings.hpp"
#include "game/play/layout.hpp"
#include "game/ui/ui.hpp"

namespace linefall::game {

struct HudButton {
  std::string label;
  Control control = Control::pause;
  bool lit = false;
};

struct ListedControl {
  std::string_view label;
  Control control = Control::left;
  std::string keys; ///< Shown in place of what the control is bound to.
};

struct Hud {
  std::string status;
  Colour status_colour = theme::faint;
  std::vector<ListedControl> listed;
  HudButton auto_button;
  HudButton round_button; ///< Left out if it has no label.
  HudButton menu_button;
  bool minimal = false;         ///< As with the setting for a minimal display.
  std::vector<Control> touched; ///< Lit on the on-screen pad.
};

/// Returns the control whose button was clicked or tapped.
std::optional<Control> draw_hud(Ui& ui, const Hud& hud, const PlayLayout& layout,
                                const Bindings& bindings);

} // namespace linefall::game

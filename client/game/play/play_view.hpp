// A whole window of a round, live or replayed: its layout, its HUD and its scene.
#pragma once

#include "game/play/hud.hpp"
#include "game/play/scene.hpp"
#include "game/settings/settings.hpp"

namespace linefall::game {

/// What was clicked or tapped.
struct PlayViewClick {
  std::optional<Control> control;
  std::optional<std::size_t> board; ///< Among the scene's.
};

/// It also finds the toasts a place among the boards.
PlayViewClick draw_play_view(Ui& ui, const Scene& scene, const Hud& hud, const Settings& settings,
                             const Look& look, Viewer viewer, Margins margins = {});

} // namespace linefall::game

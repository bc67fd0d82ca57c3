#include "game/screens/play_hud.hpp"

namespace linefall::game {
namespace {

/// In the order of pb::Targeting, from TARGETING_RANDOM.
constexpr std::array<std::string_view, 4> targeting_names{"Random", "Attackers", "K.O.", "Even"};

void offer_watching(Hud& hud, const ServerConnection& connection, const Scene& scene) {
  if (scene.boards.size() > 1) {
    hud.listed = {{"Previous", Control::left}, {"Next board", Control::right}};
    hud.round_button = {"Next board", Control::right};
  }
  hud.listed.push_back({"Chat", Control::chat});
  if (connection.self().role() == pb::ROLE_SPECTATOR && !connection.in_solo_room() &&
      connection.series_room() == nullptr) {
    hud.listed.push_back({"Take a seat", Control::start});
    hud.auto_button = {"Take a seat", Control::start};
  }
}

void offer_playing(Hud& hud, const ServerConnection& connection, const Scene& scene) {
  hud.listed = controls_under(scene.rules);
  hud.auto_button = {"Auto Mode", Control::auto_mode, scene.boards.front().auto_mode};
  if (scene.solo()) {
    hud.round_button = {"Restart", Control::restart};
    hud.menu_button.label = "Pause";
  } else if (scene.boards.size() > 2 && !scene.race()) {
    hud.round_button = {targeting_label(connection.targeting), Control::next_targeting};
  } else {
    hud.round_button = {"Room and chat", Control::chat};
  }
}

} // namespace

std::vector<ListedControl> controls_under(const Rules& rules) {
  std::vector<ListedControl> listed;
  for (const ControlName& name : control_names) {
    if (moves_piece(name.control) && (name.control != Control::hold || rules.hold) &&
        (name.control != Control::rotate_180 || rules.half_turn)) {
      listed.push_back({name.label, name.control});
    }
  }
  return listed;
}

Hud hud_for(const Context& context, const Scene& scene) {
  const auto [status, colour] = context.connection->health(context.now);
  Hud hud{.status = status, .status_colour = colour, .menu_button = {"Menu", Control::pause}};
  (scene.watching ? offer_watching : offer_playing)(hud, *context.connection, scene);
  return hud;
}

std::string targeting_label(pb::Targeting targeting) {
  return "Target: " + std::string{targeting_names[targeting - pb::TARGETING_RANDOM]};
}

pb::Targeting after(pb::Targeting targeting) {
  return static_cast<pb::Targeting>(targeting % static_cast<int>(targeting_names.size()) + 1);
}

} // namespace linefall::game

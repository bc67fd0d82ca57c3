#include "game/screens/play_chrome.hpp"

namespace linefall::game {
namespace {

/// In the order of pb::Targeting, from TARGETING_RANDOM.
constexpr std::array<std::string_view, 4> targeting_names{"Random", "Attackers", "K.O.", "Even"};

void offer_watching(Chrome& chrome, const Visit& visit, const Scene& scene) {
  if (scene.boards.size() > 1) {
    chrome.listed = {{"Previous", Control::left}, {"Next board", Control::right}};
    chrome.round_button = {"Next board", Control::right};
  }
  chrome.listed.push_back({"Chat", Control::chat});
  if (visit.self().role() == pb::ROLE_SPECTATOR && !visit.in_solo_room()) {
    chrome.listed.push_back({"Take a seat", Control::start});
    chrome.auto_button = {"Take a seat", Control::start};
  }
}

void offer_playing(Chrome& chrome, const Visit& visit, const Scene& scene) {
  for (const ControlName& name : control_names) {
    if (moves_piece(name.control) && (name.control != Control::hold || scene.rules.hold) &&
        (name.control != Control::rotate_180 || scene.rules.half_turn)) {
      chrome.listed.push_back({name.label, name.control});
    }
  }
  chrome.auto_button = {"Auto Mode", Control::auto_mode, scene.boards.front().auto_mode};
  if (scene.rules.mode != Mode::versus) {
    chrome.round_button = {"Restart", Control::restart};
    chrome.menu_button.label = "Pause";
  } else if (scene.boards.size() > 2) {
    chrome.round_button = {targeting_label(visit.targeting), Control::next_targeting};
  } else {
    chrome.round_button = {"Room and chat", Control::chat};
  }
}

} // namespace

Chrome chrome_for(const Context& context, const Scene& scene) {
  const auto [status, colour] = context.visit->health(context.now);
  Chrome chrome{.status = status, .status_colour = colour, .menu_button = {"Menu", Control::pause}};
  (scene.watching ? offer_watching : offer_playing)(chrome, *context.visit, scene);
  return chrome;
}

std::string targeting_label(pb::Targeting targeting) {
  return "Target: " + std::string{targeting_names[targeting - pb::TARGETING_RANDOM]};
}

pb::Targeting after(pb::Targeting targeting) {
  return static_cast<pb::Targeting>(targeting % static_cast<int>(targeting_names.size()) + 1);
}

} // namespace linefall::game

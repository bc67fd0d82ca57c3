#include "game/screens/play_hud.hpp"

#include "language/translate.hpp"

namespace linefall::game {
namespace {

/// In the order of pb::Targeting, from TARGETING_RANDOM.
constexpr std::array<std::string_view, 4> targeting_labels{
    // Translators: whom the player's attacks go to. K.O. is whoever is nearest to losing, and Even
    // is whoever has had the fewest.
    translatable("Target: Random"), translatable("Target: Attackers"), translatable("Target: K.O."),
    translatable("Target: Even")};

/// With nobody to talk to, its key leads to the room.
HudButton chat_button(const ServerConnection& connection) {
  if (!connection.shared) {
    return {std::string{tr("Room")}, Control::chat};
  }
  const int unread = connection.display->unread_chat;
  // Translators: {} is the number of unread lines.
  return {unread > 0 ? tr("Chat ({})", unread) : std::string{tr("Chat")}, Control::chat,
          unread > 0};
}

void offer_watching(Hud& hud, const ServerConnection& connection, const Scene& scene) {
  if (!scene.solo()) {
    hud.listed = {{tr_in("board", "Previous"), Control::left}, {tr("Next board"), Control::right}};
    hud.round_button = {std::string{tr("Next board")}, Control::right};
  }
  hud.listed.push_back({connection.shared ? tr("Chat") : tr("Room"), Control::chat});
  if (connection.self().role() == pb::ROLE_SPECTATOR && !connection.in_solo_room() &&
      connection.series_room() == nullptr) {
    hud.listed.push_back({tr("Take a seat"), Control::start});
    hud.auto_button = {std::string{tr("Take a seat")}, Control::start};
  } else {
    hud.auto_button = chat_button(connection);
  }
}

void offer_playing(Hud& hud, const ServerConnection& connection, const Scene& scene) {
  hud.listed = controls_under(scene.rules);
  if (allows_auto_mode(connection)) {
    hud.auto_button = {std::string{tr("Auto Mode")}, Control::auto_mode,
                       scene.boards.front().auto_mode};
  }
  if (connection.plays_alone()) {
    hud.menu_button.label = tr("Pause");
  }
  if (scene.crowd() && !scene.race()) {
    hud.round_button = {targeting_label(connection.targeting), Control::next_targeting};
  } else if (connection.plays_alone()) {
    hud.round_button = {std::string{tr("Restart")}, Control::restart};
  } else {
    hud.round_button = chat_button(connection);
  }
}

} // namespace

std::vector<ListedControl> controls_under(const Rules& rules) {
  std::vector<ListedControl> listed;
  for (const ControlName& name : control_names) {
    if (moves_piece(name.control) && (name.control != Control::hold || rules.hold) &&
        (name.control != Control::rotate_180 || rules.half_turn)) {
      listed.push_back({tr(name.label), name.control});
    }
  }
  return listed;
}

bool allows_auto_mode(const ServerConnection& connection) {
  return connection.session().room()->settings().allow_auto_mode();
}

Hud hud_for(const Context& context, const Scene& scene) {
  const auto [status, colour] = context.connection->health(context.now);
  Hud hud{.status = status,
          .status_colour = colour,
          .menu_button = {std::string{tr("Menu")}, Control::pause}};
  (scene.watching ? offer_watching : offer_playing)(hud, *context.connection, scene);
  return hud;
}

std::string targeting_label(pb::Targeting targeting) {
  return std::string{tr(targeting_labels[targeting - pb::TARGETING_RANDOM])};
}

pb::Targeting targeting_after(pb::Targeting targeting) {
  return static_cast<pb::Targeting>(targeting % static_cast<int>(targeting_labels.size()) + 1);
}

} // namespace linefall::game

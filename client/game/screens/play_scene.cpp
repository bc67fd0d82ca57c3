#include "game/screens/play_scene.hpp"

#include "game/play/round_text.hpp"
#include "game/play/series_card.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

/// The card of a series leaves the board free this long before the round starts.
constexpr Millis clear_view_time = 1s;

std::string advice_on_ending(const Context& context) {
  if (std::string request = rematch_request(*context.connection); !request.empty()) {
    return request;
  }
  const std::string key = context.settings().bindings.label(Control::start, context.device);
  if (key.empty() || context.device == Device::touch || !context.screens.top().live()) {
    return "";
  }
  // Translators: {} is a key, such as Enter.
  return context.connection->in_solo_room() ? tr("{} plays again", key)
                                            : tr("{} for a rematch", key);
}

} // namespace

bool next_round_follows(const ServerConnection& connection) {
  const pb::RoomState& room = *connection.session().room();
  return plays_series(room.settings()) && !room.on_hold() &&
         !connection.session().round()->result()->series_over();
}

std::string rematch_request(const ServerConnection& connection) {
  if (!connection.seated() || connection.self().ready() || next_round_follows(connection)) {
    return "";
  }
  const client::Session& session = connection.session();
  std::string_view name;
  int count = 0;
  for (const pb::Member& member : session.room()->members()) {
    // A bot is always ready, and a newcomer has had no match.
    if (member.role() == pb::ROLE_SEATED && member.ready() && !member.bot() &&
        session.round()->find(PlayerId{member.player_id()}) != nullptr) {
      name = member.name();
      ++count;
    }
  }
  if (count > 1) {
    return tr_n("{} player wants a rematch", "{} players want a rematch", count);
  }
  return count == 0 ? "" : tr("{} wants a rematch", name);
}

Scene play_scene(const Context& context) {
  const ServerConnection& connection = *context.connection;
  Scene scene = connection.display ? connection.display->scene() : Scene{};
  if (scene.boards.empty()) {
    return scene;
  }
  const RoundDisplay& display = *connection.display;
  drop_knocked_out(scene);
  const Records& records = context.profile.records();
  if (const auto best = records.find(scene.rules.mode); best != records.end() && !scene.watching) {
    scene.best = record_text(best->first, best->second.value);
  }
  if (display.sprint && !scene.watching) {
    display.sprint->add_to(scene, context.settings().show_finesse, context.now);
  }
  scene.overlay = overlay_for(connection.session(), display, scene.boards.front(), context.now);
  const bool ended = display.ended_at().has_value();
  const bool counting = scene.boards.front().view.phase == Phase::idle;
  if (ended || (counting && display.countdown(context.now) > clear_view_time)) {
    scene.series = series_card_of(connection.session(), display.followed());
  }
  if (scene.overlay && (context.device == Device::touch || !context.screens.top().live())) {
    scene.overlay->advice.clear(); // It speaks of keys that do nothing now.
  }
  if (scene.overlay && ended && connection.seated() && !next_round_follows(connection) &&
      connection.series_room() == nullptr) {
    scene.overlay->advice = advice_on_ending(context);
  }
  return scene;
}

Margins chat_margins(const Ui& ui) {
  const Rect window = ui.canvas.bounds();
  if (window.w > window.h && window.w >= ui.px(680)) {
    return {.right = std::clamp(std::round(window.w * 0.235F), ui.px(280), ui.px(380))};
  }
  return {.foot = std::clamp(std::round(window.h * 0.36F), ui.px(150), ui.px(320))};
}

Rect chat_area(const Ui& ui) {
  Rect window = ui.canvas.bounds();
  const Margins margins = chat_margins(ui);
  return margins.right > 0
             ? window.cut_right(margins.right).inset(ui.px(5), ui.px(10)).moved({-ui.px(5), 0})
             : window.cut_bottom(margins.foot).inset(ui.px(8), ui.px(3)).moved({0, -ui.px(3)});
}

} // namespace linefall::game

#include "browser/page_state.hpp"

#include "game/screens/screens.hpp"
#include "game/ui/outline.hpp"

namespace linefall::browser {
namespace {

Json box_of(const game::Rect& rect) {
  return Json::list(std::array{rect.x, rect.y, std::max(rect.w, 0.0F), std::max(rect.h, 0.0F)},
                    [](float length) { return Json{static_cast<int>(length)}; });
}

Json field_of(const game::Ui::Slot& widget) {
  if (!widget.field) {
    return {};
  }
  return Json::object({{"box", box_of(widget.field->box)},
                       {"text", widget.field->text},
                       {"placeholder", widget.field->placeholder},
                       {"secret", widget.field->secret},
                       {"inView", widget.visible == widget.rect}});
}

Json item_of(const game::OutlineItem& item) {
  if (item.widget == nullptr) {
    return Json::object({{"text", item.text}, {"box", box_of(item.rect)}});
  }
  // In the order of Role.
  constexpr std::array roles{"button", "switch", "stepper", "field"};
  const game::Ui::Slot& widget = *item.widget;
  return Json::object({{"text", item.text},
                       {"box", box_of(widget.visible)},
                       {"id", widget.id},
                       {"role", roles.at(index_of(widget.role))},
                       {"on", widget.on},
                       {"focusable", widget.focusable},
                       {"field", field_of(widget)}});
}

/// The one whose screen is open, though others may cover it. 0 for none.
std::int64_t open_tournament(const game::Context& context) {
  const bool open =
      std::ranges::any_of(context.screens.stack(), [](const game::ScreenPointer& screen) {
        return screen->name() == game::tournament_screen_name;
      });
  return open && context.connection ? context.connection->tournament_shown : 0;
}

bool expects_round(const game::ServerConnection& connection) {
  return connection.in_room || connection.queueing ||
         std::ranges::any_of(connection.session().tournaments(),
                             [](const auto& entry) { return !entry.second.done(); });
}

bool keeps_series_waiting(const game::ServerConnection& connection) {
  const pb::TournamentRoom* series = connection.series_room();
  return series != nullptr && series->has_no_show_at() && connection.seated() &&
         !connection.self().ready();
}

/// A board in play, a round, its results, a room that runs in the page, or a secret that could not
/// be saved.
bool reload_loses_something(const game::Context& context) {
  const game::ServerConnection* connection = context.connection.get();
  return context.screens.top().live() ||
         (connection != nullptr && (context.screens.within(game::Scope::round) ||
                                    connection->on_own_server() || !connection->secret_kept));
}

} // namespace

Json state_of(game::App& app) {
  const game::Context& context = app.context();
  const game::ServerConnection* connection = context.connection.get();
  const bool has_board =
      connection != nullptr && connection->round_running() && connection->display->playing();
  const bool in_named_room = connection != nullptr && connection->shared &&
                             connection->session().room() && !connection->in_solo_room() &&
                             !connection->in_quick_match() && connection->series_room() == nullptr;
  const game::Volumes volumes = app.volumes();
  return Json::object(
      {{"screen", context.screens.top().name()},
       {"depth", context.screens.stack().size()},
       {"live", context.screens.top().live()},
       {"room", in_named_room ? Json{connection->session().room()->name()} : Json{}},
       {"joining", connection != nullptr && connection->joining},
       {"hasBoard", has_board},
       {"boardIsRemote", has_board && !connection->on_own_server()},
       {"reloadLosesSomething", reload_loses_something(context)},
       {"expectsRound", connection != nullptr && expects_round(*connection)},
       {"tournament", open_tournament(context)},
       {"keepsSeriesWaiting", connection != nullptr && keeps_series_waiting(*connection)},
       {"fullScreen", context.settings().full_screen},
       {"languageChoice", context.settings().language},
       {"effectsVolume", volumes.effects},
       {"musicVolume", volumes.music},
       {"message", context.toasts.latest()}});
}

Json outline_of(game::App& app) {
  const game::Context& context = app.context();
  const auto& focused = context.screens.top().focus().id;
  return Json::object(
      {{"items", Json::list(game::outline_of(app.canvas().labels(), app.widgets()), item_of)},
       {"focused", focused ? Json{*focused} : Json{}},
       {"touch", context.device == game::Device::touch},
       {"textSize", game::Scale{app.canvas().viewport()}(16)}});
}

} // namespace linefall::browser

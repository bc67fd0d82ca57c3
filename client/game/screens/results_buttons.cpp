#include "game/screens/results_buttons.hpp"

#include "game/play/series_card.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/play_scene.hpp"
#include "game/screens/screens.hpp"
#include "language/translate.hpp"
#include "wire/replay_file.hpp"

namespace linefall::game {
namespace {

struct ResultsButton {
  std::string_view label;
  std::function<void()> act;
};

ResultsButton play_again_button(Context& context) {
  ServerConnection& connection = *context.connection;
  if (connection.series_room() != nullptr &&
      (connection.session().round()->result()->series_over() || !connection.seated())) {
    return {tr("Back to the tournament"), [&context] { context.screens.leave(Scope::room); }};
  }
  if (connection.self().role() == pb::ROLE_SPECTATOR) {
    return {tr("Take a seat"), [&connection] { connection.toggle_seat(); }};
  }
  const bool in_line = connection.self().role() == pb::ROLE_WAITING;
  const std::string_view rematch =
      connection.self().ready() ? (in_line ? tr("Waiting for a seat…") : tr("Waiting for others…"))
                                : (in_line ? tr("Ready for a seat") : tr("Rematch"));
  return {connection.in_solo_room() && connection.seated() ? tr("Play again") : rematch,
          [&context] { context.play_again(); }};
}

std::vector<ResultsButton> buttons_for(Context& context) {
  const ServerConnection& connection = *context.connection;
  std::vector<ResultsButton> buttons;
  const bool in_pair = connection.in_quick_match() && connection.seated();
  const auto& members = connection.session().room()->members();
  if (!in_pair || std::ranges::count(members, pb::ROLE_SEATED, &pb::Member::role) > 1) {
    buttons.push_back(play_again_button(context));
  }
  if (in_pair && !(connection.rating_at_stake() && buttons.size() == 1)) {
    buttons.push_back({tr("New opponent"), [&context] { queue_again(context); }});
  }
  if (!connection.display->replay_file.empty()) {
    buttons.push_back({tr("Review"), [&context] {
                         review_replay_file(context, context.connection->display->replay_file);
                       }});
    buttons.push_back({tr("Replay"), [&context] {
                         watch_replay_file(context, context.connection->display->replay_file);
                       }});
  }
  const pb::RoomState& room = *connection.session().room();
  if (connection.is_host() && !connection.in_solo_room() && plays_series(room.settings())) {
    // The next round of a series starts in a moment, so this must be at hand.
    buttons.push_back({room.on_hold() ? tr("Go on") : tr("Take a break"),
                       [&context, on = !room.on_hold()] { context.connection->set_on_hold(on); }});
  }
  buttons.push_back(
      {connection.in_solo_room() && connection.seated() ? tr("Back") : tr("Room and chat"),
       [&context] { context.screens.pop(); }});
  return buttons;
}

} // namespace

void draw_results_buttons(Context& context, Ui& ui, Page& page) {
  const std::vector<ResultsButton> buttons = buttons_for(context);
  const float gap = ui.px(8);
  Rect others = page.body.cut_bottom(ui.px(page.roomy() ? 50 : 40), gap);
  const Rect first = page.roomy() ? others.cut_left(ui.px(buttons.size() > 4 ? 200 : 300), gap)
                                  : page.body.cut_bottom(ui.px(44), gap);
  if (const std::string request = rematch_request(*context.connection); !request.empty()) {
    const Rect line = page.body.cut_bottom(ui.px(30), gap);
    ui.canvas.rounded(line, ui.px(8), mixed(theme::space, theme::good, 0.2F));
    fitted_text(ui.canvas, request, line.inset(ui.px(10), 0),
                body_style(ui, theme::good, Align::centre));
  }
  const ResultsButton* chosen =
      button(ui, first, buttons[0].label, Emphasis::primary, "again") ? buttons.data() : nullptr;
  const int count = static_cast<int>(buttons.size()) - 1;
  for (int index = 0; index < count; ++index) {
    const ResultsButton& way = buttons[index + 1];
    chosen = button(ui, others.column(index, count, gap), way.label) ? &way : chosen;
    if (way.label == tr("Review")) {
      const std::string key = context.settings().bindings.label(Control::coach, ui.device());
      ui.hint(key.empty() ? std::string{tr("The coach goes through this round with you.")}
                          : tr("The coach goes through this round with you. Key: {}", key));
    }
  }
  if (chosen != nullptr) {
    chosen->act();
  }
}

} // namespace linefall::game

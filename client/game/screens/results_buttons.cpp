#include "game/screens/results_buttons.hpp"

#include "game/screens/screens.hpp"
#include "wire/replay_file.hpp"

namespace linefall::game {
namespace {

struct WayOn {
  std::string_view label;
  std::function<void()> act;
};

WayOn another_go(Context& context) {
  Visit& visit = *context.visit;
  if (visit.self().role() == pb::ROLE_SPECTATOR) {
    return {"Take a seat", [&visit] { visit.toggle_seat(); }};
  }
  const std::string_view rematch = visit.self().ready() ? "Waiting for others…" : "Rematch";
  return {visit.in_solo_room() && visit.seated() ? "Play again" : rematch,
          [&context] { context.play_again(); }};
}

std::vector<WayOn> ways_on(Context& context) {
  const Visit& visit = *context.visit;
  std::vector<WayOn> ways;
  const bool in_pair = visit.in_quick_match() && visit.seated();
  const auto& members = visit.session().room()->members();
  if (!in_pair || std::ranges::count(members, pb::ROLE_SEATED, &pb::Member::role) > 1) {
    ways.push_back(another_go(context));
  }
  if (in_pair) {
    ways.push_back({"New opponent", [&context] { context.quick_match(); }});
  }
  if (!visit.show->replay_file.empty()) {
    ways.push_back({"Replay", [&context] {
                      auto replay = decode_replay(context.visit->show->replay_file);
                      replay ? watch_replay(context, std::move(*replay))
                             : context.refuse(replay.why());
                    }});
  }
  ways.push_back({visit.in_solo_room() && visit.seated() ? "Back" : "Room and chat",
                  [&context] { context.screens.pop(); }});
  return ways;
}

} // namespace

void draw_results_buttons(Context& context, Ui& ui, Page& page) {
  const std::vector<WayOn> ways = ways_on(context);
  const float gap = ui.px(8);
  Rect others = page.body.cut_bottom(ui.px(page.roomy() ? 50 : 40), gap);
  const Rect first =
      page.roomy() ? others.cut_left(ui.px(300), gap) : page.body.cut_bottom(ui.px(44), gap);
  const WayOn* chosen =
      button(ui, first, ways[0].label, Emphasis::primary, "again") ? ways.data() : nullptr;
  const int count = static_cast<int>(ways.size()) - 1;
  for (int index = 0; index < count; ++index) {
    const WayOn& way = ways[index + 1];
    chosen = button(ui, others.column(index, count, gap), way.label) ? &way : chosen;
  }
  if (chosen != nullptr) {
    chosen->act();
  }
}

} // namespace linefall::game

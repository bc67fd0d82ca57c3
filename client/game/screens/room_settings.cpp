#include "game/screens/room_settings.hpp"

#include "game/play/round_text.hpp"
#include "game/render/wording.hpp"
#include "wire/rules_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::game {
namespace {

std::string how_it_is_won(const Rules& plain, Company company) {
  const Rules rules =
      company == Company::alone && !has_attacks(plain) ? plain : with_opponents(plain);
  std::string limit;
  if (has_attacks(rules) && rules.time_goal) {
    limit = tr("Equal attack goes by lines.");
  } else if (goes_by_time(rules) && rules.time_goal) {
    limit = tr("It ends after {}, and then those who have cleared more are ahead.",
               clock_text(*rules.time_goal, 0));
  }
  return joined_sentences(
      {as_sentence(goal_of(rules)), limit,
       rules.mode == Mode::league
           ? tr("Every piece spins, combos multiply, and a run of back-to-backs surges.")
           : ""});
}

} // namespace

Preset preset_of(const pb::RoomSettings& settings) {
  const auto rules = from_wire(settings.rules());
  const auto start = from_wire(settings.start());
  return {.rules = rules ? *rules : rules_for(Mode::versus), .start = start ? *start : nullptr};
}

void apply_preset(const Preset& preset, Company company, pb::RoomSettings& settings) {
  *settings.mutable_rules() = to_wire(preset.rules);
  *settings.mutable_start() = preset.start ? to_wire(*preset.start) : pb::StartingBoard{};
  settings.set_race(company == Company::with_others && !has_attacks(preset.rules));
  if (settings.race()) {
    settings.set_teams(0);
  }
}

void draw_differences(List& list, std::vector<std::string> phrases) {
  std::ranges::transform(phrases, phrases.begin(), translated_difference);
  list.note(tr("What differs: {}.", fmt::to_string(fmt::join(phrases, "; "))), theme::gold);
}

void draw_rules_summary(Ui& ui, List& list, const Preset& preset, Company company) {
  const std::vector<std::string> changes = differences_from_mode(preset.rules, preset.start);
  const bool race = company == Company::with_others && !has_attacks(preset.rules);
  Rect line = list.row(30);
  tag(ui, line, changes.empty() ? tr("STANDARD") : tr("CHANGED"),
      changes.empty() ? theme::soft : theme::gold);
  fitted_text(ui.canvas, title_of(name_of(preset.rules.mode), race), line,
              display_style(ui.px(24), colour_of(emblem_of(preset.rules.mode))));
  list.note(how_it_is_won(preset.rules, company));
  if (!changes.empty()) {
    draw_differences(list, changes);
  }
}

void RoomSettingsScreen::draw(Context& context, Ui& ui) {
  const ServerConnection& connection = *context.connection;
  const Page page{ui, tr(name()), connection.is_host() ? "" : tr("Only the host can change these")};
  const pb::RoomSettings before =
      draft_.shown(connection.session().room()->settings(), context.now);
  pb::RoomSettings settings = before;
  edit(context, ui, page.body, settings);
  if (connection.is_host() && settings.SerializeAsString() != before.SerializeAsString()) {
    draft_.edit(settings);
  }
}

void RoomSettingsScreen::send(Context& context, const std::optional<pb::RoomSettings>& settings) {
  if (settings && context.connection && context.connection->in_room) {
    context.connection->ask(
        [&](pb::ClientMessage& message) { *message.mutable_configure() = *settings; });
  }
}

} // namespace linefall::game

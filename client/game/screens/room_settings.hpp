// What the screens that edit a room's settings share.
#pragma once

#include "game/screens/draft.hpp"
#include "game/state/context.hpp"
#include "game/ui/page.hpp"
#include "wire/preset.hpp"

namespace linefall::game {

/// The rules and the starting board of a room, with no name.
Preset preset_of(const pb::RoomSettings& settings);

/// With others, rules that have no attacks make a race.
enum class Company : std::uint8_t { alone, with_others };

void apply_preset(const Preset& preset, Company company, pb::RoomSettings& settings);

/// A card with the mode, how a round is won, and all that differs from the mode.
void draw_rules_summary(Ui& ui, List& list, const Preset& preset, Company company);

/// A screen on which the host changes the settings, and everyone else can read them.
class RoomSettingsScreen : public Screen {
public:
  RoomSettingsScreen() : Screen{Scope::room} {}

  void update(Context& context) override { send(context, draft_.take_due(context.now)); }
  /// Another screen may change the settings meanwhile, so the draft is dropped once it is sent.
  void suspend(Context& context) override {
    send(context, std::exchange(draft_, {}).take(context.now));
  }
  void draw(Context& context, Ui& ui) final;

protected:
  /// Draws the page's body, and makes the changes that the pass asks for.
  virtual void edit(Context& context, Ui& ui, Rect body, pb::RoomSettings& settings) = 0;

  static Company company_in(const Context& context) {
    return context.connection->in_solo_room() ? Company::alone : Company::with_others;
  }

  static void send(Context& context, const std::optional<pb::RoomSettings>& settings);

private:
  Draft<pb::RoomSettings> draft_;
};

/// A note with the phrases of differences_from_mode().
void draw_differences(List& list, std::vector<std::string> phrases);

} // namespace linefall::game

// What can be done about one member of a room.
#include "game/screens/draft.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"
#include "wire/rules_wire.hpp"

namespace linefall::game {
namespace {

class MemberScreen final : public Screen {
public:
  explicit MemberScreen(PlayerId player) : Screen{Scope::room}, player_{player} {}

  std::string_view name() const override { return "Player"; }
  void update(Context& context) override { send(context, handicap_.take_due(context.now)); }
  void suspend(Context& context) override { send(context, handicap_.take(context.now)); }

  void draw(Context& context, Ui& ui) override {
    ServerConnection& connection = *context.connection;
    const pb::Member* member = connection.session().member(player_);
    if (member == nullptr) {
      return context.screens.pop();
    }
    const bool other = player_ != connection.session().id();
    const Page page{ui, member->name(), ""};
    List list{ui, "member", page.body};
    if (member->team() > 0 && (connection.is_host() || !other)) {
      draw_team(connection, ui, list, *member);
    }
    if (other) {
      bool ignored = connection.session().ignores(player_);
      switch_row(ui, list.row(), "Mute for me", ignored);
      ui.hint("Hides this player's chat from you alone.");
      connection.session().ignore(player_, ignored);
    }
    draw_handicap(context, ui, list, *member);
    if (connection.is_host() && other) {
      draw_host_powers(connection, ui, list, *member);
    }
  }

private:
  void send(Context& context, const std::optional<pb::Handicap>& handicap) const {
    if (handicap && context.connection && context.connection->in_room) {
      context.connection->ask([&](pb::ClientMessage& message) {
        message.mutable_set_handicap()->set_player_id(to_wire(player_));
        *message.mutable_set_handicap()->mutable_handicap() = *handicap;
      });
    }
  }

  static void draw_team(ServerConnection& connection, Ui& ui, List& list,
                        const pb::Member& member) {
    std::vector<std::string> teams{"Team 1", "Team 2", "Team 3", "Team 4"};
    teams.resize(static_cast<std::size_t>(
        std::clamp(connection.session().room()->settings().teams(), 1, 4)));
    int index = member.team() - 1;
    if (choice_row(ui, list.row(), "Team", index, teams)) {
      connection.ask([&](pb::ClientMessage& message) {
        message.mutable_set_team()->set_player_id(member.player_id());
        message.mutable_set_team()->set_team(index + 1);
      });
    }
  }

  void draw_handicap(Context& context, Ui& ui, List& list, const pb::Member& member) {
    const bool host = context.connection->is_host();
    list.heading(host ? "Handicap" : "Handicap, set by the host");
    pb::Handicap handicap = handicap_.shown(member.handicap(), context.now);
    int attack = handicap.has_attack_percent() ? handicap.attack_percent() : 100;
    int garbage = handicap.extra_garbage();
    int levels = handicap.extra_levels();
    bool changed = number_row(ui, list.row(), "Attack", attack, {0, max_attack_percent, 10, "%"});
    changed =
        number_row(ui, list.row(), "Extra garbage", garbage, {0, max_starting_garbage}) || changed;
    changed =
        number_row(ui, list.row(), "Extra levels", levels, {0, max_start_level - 1}) || changed;
    if (changed && host) {
      handicap.set_attack_percent(attack);
      handicap.set_extra_garbage(garbage);
      handicap.set_extra_levels(levels);
      handicap_.edit(handicap);
    }
  }

  static void draw_host_powers(ServerConnection& connection, Ui& ui, List& list,
                               const pb::Member& member) {
    const std::uint32_t id = member.player_id();
    list.heading("As the host");
    if (bool muted = member.muted(); switch_row(ui, list.row(), "Mute for everyone", muted)) {
      connection.ask([&](pb::ClientMessage& message) {
        message.mutable_mute()->set_player_id(id);
        message.mutable_mute()->set_muted(muted);
      });
    }
    if (!member.bot() && button(ui, list.row(), "Make host")) {
      connection.ask(
          [&](pb::ClientMessage& message) { message.mutable_pass_host()->set_player_id(id); });
    }
    const Rect line = list.row();
    const bool kick = button(ui, line.column(0, 2, ui.px(6)), "Kick", Emphasis::danger);
    const bool ban = button(ui, line.column(1, 2, ui.px(6)), "Ban", Emphasis::danger);
    ui.hint("Keeps this player out for as long as the room exists.");
    if (kick || ban) {
      connection.ask([&](pb::ClientMessage& message) {
        message.mutable_kick()->set_player_id(id);
        message.mutable_kick()->set_ban(ban);
      });
    }
  }

  PlayerId player_;
  Draft<pb::Handicap> handicap_;
};

} // namespace

ScreenPointer member_screen(PlayerId player) {
  return std::make_unique<MemberScreen>(player);
}

} // namespace linefall::game

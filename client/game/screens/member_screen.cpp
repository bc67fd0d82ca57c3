// What can be done about one member of a room.
#include "game/screens/club/rows.hpp"
#include "game/screens/draft.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"
#include "wire/rules_wire.hpp"

#include <fmt/format.h>

namespace linefall::game {
namespace {

enum class Removal : std::uint8_t { kick, ban };

constexpr std::string_view ban_hint =
    translatable("Keeps this player out for as long as the room exists.");

class MemberScreen final : public Screen {
public:
  explicit MemberScreen(PlayerId player) : Screen{Scope::room}, player_{player} {}

  std::string_view name() const override { return translatable("Player"); }
  void update(Context& context) override {
    send(context, handicap_.take_due(context.now));
    send_wins(context, wins_.take_due(context.now));
  }
  void suspend(Context& context) override {
    send(context, handicap_.take(context.now));
    send_wins(context, wins_.take(context.now));
  }

  void draw(Context& context, Ui& ui) override {
    ServerConnection& connection = *context.connection;
    const pb::Member* member = connection.session().member(player_);
    if (member == nullptr) {
      return draw_one_who_left(context, ui);
    }

    const bool other = player_ != connection.session().id();
    const Page page{ui, member->name(), ""};
    List list{ui, "member", page.body};
    if (member->team() > 0 && (connection.is_host() || !other)) {
      draw_team(connection, ui, list, *member);
    }
    if (other) {
      bool ignored = connection.session().ignores(player_);
      switch_row(ui, list.row(), tr("Mute for me"), ignored);
      ui.hint(tr("Hides this player's chat from you alone."));
      connection.session().ignore(player_, ignored);
    }
    if (connection.is_host() && member->role() == pb::ROLE_SEATED && !connection.in_solo_room()) {
      draw_wins(context, ui, list, *member);
    }
    draw_handicap(context, ui, list, *member);
    if (connection.is_host() && other) {
      draw_host_powers(connection, ui, list, *member);
    }
    if (connection.has_club()) {
      draw_club_rows(context, ui, list, *member);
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

  void send_wins(Context& context, std::optional<int> wins) const {
    if (wins && context.connection && context.connection->in_room) {
      context.connection->ask([&](pb::ClientMessage& message) {
        message.mutable_set_score()->set_player_id(to_wire(player_));
        message.mutable_set_score()->set_wins(*wins);
      });
    }
  }

  /// The page stays open if they leave, so that the host can still ban them.
  void draw_one_who_left(Context& context, Ui& ui) {
    ServerConnection& connection = *context.connection;
    const auto& just_left = connection.session().room()->just_left();
    const auto member = std::ranges::find(just_left, to_wire(player_), &pb::Member::player_id);
    if (member == just_left.end() || !connection.is_host() || removed_) {
      return context.screens.pop();
    }
    const Page page{ui, member->name(), tr("Has left the room")};
    List list{ui, "member", page.body};
    draw_mute(connection, ui, list, *member);
    if (button(ui, list.row(), tr("Ban"), Emphasis::danger)) {
      remove(connection, Removal::ban);
    }
    ui.hint(tr(ban_hint));
  }

  void draw_wins(Context& context, Ui& ui, List& list, const pb::Member& member) {
    const pb::RoomSettings& settings = context.connection->session().room()->settings();
    int wins = wins_.shown(member.wins(), context.now);
    if (number_row(ui, list.row(), member.team() > 0 ? tr("Team's wins") : tr("Wins"), wins,
                   {0, settings.win_by() > 1 ? 99 : settings.first_to()})) {
      wins_.edit(wins);
    }
    ui.hint(tr("Corrects the score of the series, between rounds."));
  }

  static void draw_team(ServerConnection& connection, Ui& ui, List& list,
                        const pb::Member& member) {
    std::vector<std::string> teams;
    const int count = std::clamp(connection.session().room()->settings().teams(), 1, 4);
    for (int team = 1; team <= count; ++team) {
      teams.push_back(tr("Team {}", team));
    }
    int index = member.team() - 1;
    if (choice_row(ui, list.row(), tr("Team"), index, teams)) {
      connection.ask([&](pb::ClientMessage& message) {
        message.mutable_set_team()->set_player_id(member.player_id());
        message.mutable_set_team()->set_team(index + 1);
      });
    }
  }

  void draw_handicap(Context& context, Ui& ui, List& list, const pb::Member& member) {
    const bool host = context.connection->is_host();
    list.heading(host ? tr("Handicap") : tr("Handicap, set by the host"));
    pb::Handicap handicap = handicap_.shown(member.handicap(), context.now);
    int attack = handicap.has_attack_percent() ? handicap.attack_percent() : 100;
    int garbage = handicap.extra_garbage();
    int levels = handicap.extra_levels();
    bool changed =
        number_row(ui, list.row(), tr("Attack"), attack, {0, max_attack_percent, 10, "%"});
    changed = number_row(ui, list.row(), tr("Extra garbage"), garbage, {0, max_starting_garbage}) ||
              changed;
    changed =
        number_row(ui, list.row(), tr("Extra levels"), levels, {0, max_start_level - 1}) || changed;
    if (changed && host) {
      handicap.set_attack_percent(attack);
      handicap.set_extra_garbage(garbage);
      handicap.set_extra_levels(levels);
      handicap_.edit(handicap);
    }
  }

  static void draw_mute(ServerConnection& connection, Ui& ui, List& list,
                        const pb::Member& member) {
    if (bool muted = member.muted(); switch_row(ui, list.row(), tr("Mute for everyone"), muted)) {
      connection.ask([&](pb::ClientMessage& message) {
        message.mutable_mute()->set_player_id(member.player_id());
        message.mutable_mute()->set_muted(muted);
      });
    }
  }

  void draw_host_powers(ServerConnection& connection, Ui& ui, List& list,
                        const pb::Member& member) {
    list.heading(tr("As the host"));
    draw_mute(connection, ui, list, member);
    if (!member.bot() && button(ui, list.row(), tr("Make host"))) {
      connection.ask([&](pb::ClientMessage& message) {
        message.mutable_pass_host()->set_player_id(member.player_id());
      });
    }
    const Rect line = list.row();
    const bool kick = button(ui, line.column(0, 2, ui.px(6)), tr("Kick"), Emphasis::danger);
    const bool ban = button(ui, line.column(1, 2, ui.px(6)), tr("Ban"), Emphasis::danger);
    ui.hint(tr(ban_hint));
    if (kick || ban) {
      remove(connection, ban ? Removal::ban : Removal::kick);
    }
  }

  static void draw_club_rows(Context& context, Ui& ui, List& list, const pb::Member& member) {
    constexpr int lines_offered = 3;
    const ServerConnection& connection = *context.connection;
    const bool other = PlayerId{member.player_id()} != connection.session().id();
    if (member.claimed() || other) {
      list.heading(tr("On this server"));
    }
    if (member.claimed() && button(ui, list.row(), tr("Profile"))) {
      context.screens.push(profile_screen(member.name()));
    }
    if (!other) {
      return;
    }
    if (connection.is_moderator() && button(ui, list.row(), tr("Moderate"))) {
      context.screens.push(sanction_screen(member.name()));
    }
    pb::Report report;
    report.set_name(member.name());
    if (button(ui, list.row(), tr("Report this name"))) {
      context.screens.push(report_screen(report));
    }
    int offered = 0;
    for (auto said = connection.chat.rbegin();
         said != connection.chat.rend() && offered < lines_offered; ++said) {
      if (said->player_id() == member.player_id() &&
          two_line_row(ui, list.row(58),
                       {.key = fmt::format("line {}", offered++),
                        .title = std::string{tr("Report this line")},
                        .details = said->text()})) {
        report.set_name(said->name());
        report.set_chat(said->text());
        context.screens.push(report_screen(report));
      }
    }
  }

  void remove(ServerConnection& connection, Removal removal) {
    removed_ = true;
    connection.ask([&](pb::ClientMessage& message) {
      message.mutable_kick()->set_player_id(to_wire(player_));
      message.mutable_kick()->set_ban(removal == Removal::ban);
    });
  }

  PlayerId player_;
  Draft<pb::Handicap> handicap_;
  Draft<int> wins_;
  bool removed_ = false;
};

} // namespace

ScreenPointer member_screen(PlayerId player) {
  return std::make_unique<MemberScreen>(player);
}

} // namespace linefall::game

// The way to other people: a name, an address, the servers of last time, or hosting.
#include "game/screens/navigation.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {
namespace {

constexpr TextLimit address_limit{translatable("address"), 0, 400};

/// Cuts the tournament off the end of an invitation to one. Returns 0 for any other address.
std::int64_t take_tournament(std::string_view& text) {
  constexpr std::string_view marker = "/play?tournament=";
  const std::size_t start = text.find(marker);
  const auto id = start == std::string_view::npos
                      ? std::nullopt
                      : parse_whole<std::int64_t>(text.substr(start + marker.size()));
  text = id ? text.substr(0, start) : text;
  return id.value_or(0);
}

class ServersScreen final : public Screen {
public:
  ServersScreen() : Screen{Scope::menu} {}

  std::string_view name() const override { return translatable("Servers"); }

  void draw(Context& context, Ui& ui) override {
    Page page{ui, tr("Multiplayer"), "", 980};
    const std::vector<std::string> recent = context.profile.recent_servers();
    if (!player_name(context).empty()) {
      ui.prefer(recent.empty() ? address_limit.what : recent.front());
    }
    const bool two_columns = page.roomy();
    if (two_columns) {
      List form{ui, "form", page.body.cut_left(std::round(page.body.w / 2), ui.px(28))};
      draw_joining(context, ui, form, recent);
    }
    List list{ui, "servers", page.body};
    if (!two_columns) {
      draw_joining(context, ui, list, recent);
    }
    list.heading(tr("Or be the server"));
    if (button(ui, list.row(), tr("Host a game"))) {
      host_game(context);
    }
    list.note(tr("Opens a room on this computer, for anyone on your local network. It shows a "
                 "link that your friends open in a browser, and closes when you leave."));
  }

private:
  static std::string& player_name(Context& context) {
    return context.launch.name.empty() ? context.settings().name : context.launch.name;
  }

  void draw_joining(Context& context, Ui& ui, List& list, const std::vector<std::string>& recent) {
    list.heading(tr("You"));
    if (text_field(ui, list.row(), player_name(context),
                   {tr("Name"), tr("Guest"), player_name_limit})) {
      ui.focus_on(address_limit.what);
    }
    ui.hint(tr("What other players see, on a server where you have claimed no name."));

    list.heading(tr("Join a server"));
    const bool entered = text_field(ui, list.row(), address_,
                                    {tr("Address"), tr("host or host:port"), address_limit});
    ui.hint(tr("An invitation goes straight to its room. Ctrl+V pastes."));
    if (button(ui, list.row(), tr("Connect"), Emphasis::primary) || entered) {
      go_to(context, address_);
    }
    if (!recent.empty()) {
      list.heading(tr("Recent"));
    }
    for (const std::string& address : recent) {
      if (value_row(ui, list.row(), address, "→").activated) {
        go_to(context, address);
      }
    }
  }

  static void go_to(Context& context, std::string_view text) {
    text = trimmed(text);
    const std::int64_t tournament = take_tournament(text);
    const auto address = parse_address(text);
    if (!address) {
      return context.refuse(address.why());
    }
    go_to_server(context, *address);
    if (tournament > 0) {
      show_tournament(context, tournament);
    } else if (!address->room.empty()) {
      pb::Join join;
      join.set_room(address->room);
      context.join(join);
    }
  }

  std::string address_;
};

} // namespace

ScreenPointer servers_screen() {
  return std::make_unique<ServersScreen>();
}

} // namespace linefall::game

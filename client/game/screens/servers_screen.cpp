// The way to other people: a name, an address, the servers of last time, or hosting.
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {
namespace {

constexpr TextLimit address_limit{"address", 0, 400};

class ServersScreen final : public Screen {
public:
  ServersScreen() : Screen{Scope::menu} {}

  std::string_view name() const override { return "Servers"; }

  void draw(Context& context, Ui& ui) override {
    const Page page{ui, "Multiplayer", ""};
    List list{ui, "servers", page.body};
    std::string& player =
        context.launch.name.empty() ? context.settings().name : context.launch.name;
    if (text_field(ui, list.row(), player, {"Name", "Guest", player_name_limit})) {
      ui.focus_on(address_limit.what);
    }
    ui.hint("What other players see.");

    list.heading("Join a server");
    const bool entered =
        text_field(ui, list.row(), address_, {"Address", "host or host:port", address_limit});
    ui.hint("A link that ends in /room/NAME goes straight to that room. Ctrl+V pastes.");
    if (button(ui, list.row(), "Connect", Emphasis::primary) || entered) {
      go_to(context, address_);
    }

    list.heading("Or be the server");
    if (button(ui, list.row(), "Host a game")) {
      context.host();
    }
    ui.hint("Opens a room that anyone on your local network can join, while you are in it.");

    const std::vector<std::string> recent = context.profile.recent_servers();
    if (!recent.empty()) {
      list.heading("Recent");
    }
    for (const std::string& address : recent) {
      if (value_row(ui, list.row(), address, "→").activated) {
        go_to(context, address);
      }
    }
  }

private:
  static void go_to(Context& context, std::string_view text) {
    const auto address = parse_address(trimmed(text));
    if (!address) {
      return context.refuse(address.why());
    }
    context.connect(*address);
    if (!address->room.empty()) {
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

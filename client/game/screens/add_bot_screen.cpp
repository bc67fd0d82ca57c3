// The choice of a server-run bot for a room.
#include "game/screens/player_rows.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {
namespace {

class AddBotScreen final : public Screen {
public:
  AddBotScreen() : Screen{Scope::room} {}

  std::string_view name() const override { return "Add a bot"; }

  void draw(Context& context, Ui& ui) override {
    const auto& offered = context.connection->session().welcome().auto_players();
    const Page page{ui, "Add a bot", ""};
    List list{ui, "bot", page.body};
    if (offered.empty()) {
      return list.note("This server runs no bots.");
    }
    ui.prefer("Add");
    player_rows(ui, list, {offered.begin(), offered.end()}, player_, pace_);
    const pb::RoomState& room = *context.connection->session().room();
    const auto seated = std::ranges::count(room.members(), pb::ROLE_SEATED, &pb::Member::role);
    number_row(ui, list.row(), "How many", count_,
               {1, std::max(room.settings().seats() - static_cast<int>(seated), 2)});
    if (button(ui, list.row(), "Add", Emphasis::primary)) {
      for (int added = 0; added < count_; ++added) {
        context.connection->add_bot(offered[player_], pace_);
      }
      context.screens.pop();
    }
  }

private:
  int player_ = 0;
  double pace_ = ai::Style{}.pieces_per_second;
  int count_ = 1;
};

} // namespace

ScreenPointer add_bot_screen() {
  return std::make_unique<AddBotScreen>();
}

} // namespace linefall::game

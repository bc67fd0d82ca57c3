// The choice of a server-run bot for a room.
#include "game/screens/player_rows.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {
namespace {

class AddBotScreen final : public Screen {
public:
  AddBotScreen() : Screen{Scope::room} {}

  std::string_view name() const override { return translatable("Add a bot"); }

  void draw(Context& context, Ui& ui) override {
    const pb::Welcome& welcome = context.connection->session().welcome();
    const Page page{ui, tr("Add a bot"), ""};
    List list{ui, "bot", page.body};
    if (welcome.auto_players().empty()) {
      return list.note(tr("This server runs no bots."));
    }
    ui.prefer(tr("Add"));
    player_rows(ui, list, bot_, has_feature(welcome, feature::bot_styles));
    const pb::RoomState& room = *context.connection->session().room();
    const auto seated = std::ranges::count(room.members(), pb::ROLE_SEATED, &pb::Member::role);
    number_row(ui, list.row(), tr("How many"), count_,
               {1, std::max(room.settings().seats() - static_cast<int>(seated), 2)});
    if (button(ui, list.row(), tr("Add"), Emphasis::primary)) {
      for (int added = 0; added < count_; ++added) {
        context.connection->add_bot(ai::name_of(bot_), bot_.pieces_per_second);
      }
      context.screens.pop();
    }
  }

private:
  ai::AutoPlayer bot_;
  int count_ = 1;
};

} // namespace

ScreenPointer add_bot_screen() {
  return std::make_unique<AddBotScreen>();
}

} // namespace linefall::game

// The choice of a bot to spar with, which is remembered.
#include "game/play/round_text.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/player_rows.hpp"
#include "game/screens/practice/practice_screens.hpp"

namespace linefall::game {
namespace {

class SparringScreen final : public Screen {
public:
  SparringScreen() : Screen{Scope::menu} {}

  std::string_view name() const override { return translatable("Sparring"); }
  void suspend(Context& context) override { save_work(context); }

  void save_work(Context& context) override {
    if (const auto chosen = std::exchange(changed_, std::nullopt)) {
      context.profile.change_progress([&](Progress& progress) { progress.sparring = *chosen; });
    }
  }

  void draw(Context& context, Ui& ui) override {
    const Sparring before = changed_.value_or(context.profile.progress().sparring);
    Sparring sparring = before;
    const Page page{ui, tr(name()), ""};
    List list{ui, "sparring", page.body};
    const bool starts = button(ui, list.row(52), tr("Start"), Emphasis::primary);
    ui.hint(tr("On this device, with no network and no rating."));
    list.heading(tr("Opponent"));
    player_rows(ui, list, sparring.bot);
    switch_row(ui, list.row(), tr("Follow my level"), sparring.follows);
    ui.hint(tr("After each match, it gets stronger if you won and weaker if you lost."));
    list.heading(tr("Match"));
    number_row(ui, list.row(), tr("First to"), sparring.first_to, {1, Sparring::longest});
    if (int mode = sparring.mode == Mode::league ? 0 : 1; choice_row(
            ui, list.row(), tr("Rules"), mode, {title_of(Mode::league), title_of(Mode::versus)})) {
      sparring.mode = mode == 0 ? Mode::league : Mode::versus;
    }
    if (sparring != before) {
      changed_ = sparring;
    }
    if (starts) {
      save_work(context);
      spar(context);
    }
  }

private:
  std::optional<Sparring> changed_; // Not saved yet.
};

} // namespace

ScreenPointer sparring_screen() {
  return std::make_unique<SparringScreen>();
}

} // namespace linefall::game

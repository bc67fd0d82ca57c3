// What the organiser of a tournament can do about one entrant.
#include "game/screens/club/rows.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {
namespace {

class EntrantScreen final : public Screen {
public:
  EntrantScreen(const pb::Tournament& tournament, std::string name)
      : Screen{Scope::server}, id_{tournament.id()}, open_{tournament.state() == "open"},
        name_{std::move(name)} {
    for (const pb::TournamentEntrant& entrant : tournament.entrants()) {
      if (entrant.name() == name_) {
        seed_ = static_cast<int>(others_.size()) + 1;
      } else {
        others_.push_back(entrant.name());
      }
    }
  }

  std::string_view name() const override { return translatable("Entrant"); }

  void draw(Context& context, Ui& ui) override {
    const Page page{ui, name_, ""};
    List list{ui, "entrant", page.body};
    if (button(ui, list.row(), tr("Profile"))) {
      context.screens.push(profile_screen(name_));
    }
    if (open_ && !others_.empty()) {
      // Translators: an entrant's rank before the start, which decides whom they meet.
      number_row(ui, list.row(), tr_in("in a tournament", "Seed"), seed_,
                 {1, static_cast<int>(others_.size()) + 1});
      if (button(ui, list.row(), tr("Set this seed"))) {
        pb::ClubRequest request = tournament_request(id_, "seed");
        request.mutable_tournament()->mutable_names()->Add(others_.begin(),
                                                           others_.begin() + seed_ - 1);
        request.mutable_tournament()->add_names(name_);
        context.connection->command(request);
        context.screens.pop();
      }
      ui.hint(tr("The seeds above it stay as they are. Those below it go by rating."));
    }
    if (confirmed_button(ui, list.row(), tr("Disqualify"),
                         tr("Take them out of the tournament?"))) {
      context.connection->command(tournament_request(id_, "disqualify", 0, name_));
      context.screens.pop();
    }
  }

private:
  std::int64_t id_;
  bool open_;
  std::string name_;
  std::vector<std::string> others_; // In the order of their seeds.
  int seed_ = 1;
};

} // namespace

ScreenPointer entrant_screen(const pb::Tournament& tournament, std::string name) {
  return std::make_unique<EntrantScreen>(tournament, std::move(name));
}

} // namespace linefall::game

// The terms of a tournament that the player is about to create.
#include "game/play/round_text.hpp"
#include "game/screens/club/rows.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {
namespace {

class NewTournamentScreen final : public Screen {
public:
  explicit NewTournamentScreen(const Context& context) : Screen{Scope::server} {
    for (const Mode mode : {Mode::league, Mode::versus, Mode::sprint, Mode::dig, Mode::ultra}) {
      presets_.push_back({title_of(name_of(mode), !has_attacks(rules_for(mode))), rules_for(mode)});
    }
    std::ranges::copy(context.presets.load().presets, std::back_inserter(presets_));
  }

  std::string_view name() const override { return translatable("New tournament"); }

  void update(Context& context) override {
    const auto found = context.connection->lookups.find(call_);
    if (found == context.connection->lookups.end() || !found->second) {
      return;
    }
    const Result<pb::ClubAnswer> answer = *found->second;
    context.connection->lookups.erase(found);
    if (!answer) {
      return context.refuse(answer.why());
    }
    context.screens.pop();
    context.screens.push(tournament_screen(answer->tournament_id()));
  }

  void draw(Context& context, Ui& ui) override {
    const Page page{ui, tr(name()), ""};
    List list{ui, "new", page.body};
    const bool entered = text_field(
        ui, list.row(), name_,
        {tr_in("a tournament", "Name"), tr("such as Friday Cup"), tournament_name_limit});
    std::vector<std::string> formats;
    std::ranges::transform(tournament_formats, std::back_inserter(formats),
                           [](const auto& each) { return std::string{tr(each.second)}; });
    choice_row(ui, list.row(), tr("Format"), format_, formats);
    const std::array hints{tr("One lost series, and you are out."),
                           tr("Two lost series, and you are out."), tr("Everyone meets everyone."),
                           tr("Everyone plays each round, against someone with as many wins.")};
    ui.hint(hints.at(format_));
    std::vector<std::string> rules;
    std::ranges::transform(presets_, std::back_inserter(rules), &Preset::name);
    choice_row(ui, list.row(), tr("Rules"), preset_, rules);
    ui.hint(tr("Your own presets are here too."));
    // Translators: a number of wins follows.
    number_row(ui, list.row(), tr("First to"), first_to_, {1, 99});
    ui.hint(tr("The wins that take a series."));
    if (is_elimination()) {
      number_row(ui, list.row(), tr("In the final"), finals_first_to_,
                 {0, 99, 1, "", tr_in("wins in the final", "same")});
    } else if (is_swiss()) {
      number_row(ui, list.row(), tr("Rounds"), rounds_, {0, 30, 1, "", tr_in("rounds", "enough")});
      ui.hint(tr("By default, enough to leave one entrant unbeaten."));
    }
    // Translators: a time follows, or "by hand" if the organiser starts it.
    number_row(ui, list.row(), tr("Starts in"), starts_in_,
               {0, 7 * 24 * 60, 5, tr(" min"), tr("by hand")});
    ui.hint(tr("With a time, it starts by itself, and people check in during the last half hour."));
    // Translators: a time follows, after which an absent player loses.
    number_row(ui, list.row(), tr("No-show after"), no_show_minutes_, {1, 60, 1, tr(" min")});
    ui.hint(tr("Whoever keeps a series waiting for this long loses it."));
    if ((button(ui, list.row(50), tr("Create"), Emphasis::primary) || entered) &&
        !context.connection->lookups.contains(call_)) {
      call_ = context.connection->look_up(request());
    }
  }

private:
  bool is_elimination() const { return format_ < 2; }
  bool is_swiss() const { return tournament_formats.at(format_).first == "swiss"; }

  pb::ClubRequest request() const {
    pb::ClubRequest request;
    pb::TournamentSpec& spec = *request.mutable_create_tournament();
    spec.set_name(name_);
    spec.set_format(std::string{tournament_formats.at(format_).first});
    spec.set_first_to(first_to_);
    spec.set_finals_first_to(is_elimination() ? finals_first_to_ : 0);
    spec.set_rounds(is_swiss() ? rounds_ : 0);
    spec.set_no_show_seconds(no_show_minutes_ * 60);
    const Preset& preset = presets_.at(preset_);
    *spec.mutable_rules() = to_wire(preset.rules);
    if (preset.start) {
      *spec.mutable_start() = to_wire(*preset.start);
    }
    spec.set_starts_in_minutes(starts_in_);
    return request;
  }

  std::vector<Preset> presets_;
  std::string name_;
  int format_ = 0;
  int preset_ = 0;
  int first_to_ = 2;
  int finals_first_to_ = 0;
  int rounds_ = 0;
  int starts_in_ = 0;
  int no_show_minutes_ = 3;
  std::uint32_t call_ = 0;
};

} // namespace

ScreenPointer new_tournament_screen(const Context& context) {
  return std::make_unique<NewTournamentScreen>(context);
}

} // namespace linefall::game

// The list of drills, with the count of successes in each.
#include "game/practice/still_board.hpp"
#include "game/render/wording.hpp"
#include "game/screens/practice/practice_screens.hpp"

#include <fmt/format.h>

namespace linefall::game {
namespace {

class DrillsScreen final : public Screen {
public:
  explicit DrillsScreen(Context& context) : Screen{Scope::menu} { load(context); }

  std::string_view name() const override { return translatable("Drills"); }

  void draw(Context& context, Ui& ui) override {
    Page page{ui, tr(name()), "", 900};
    List list{ui, "drills", page.body};
    ListGrid grid{ui, list, page.roomy() ? 2 : 1, 56};
    for (std::size_t index = 0; index < drills_.size(); ++index) {
      if (index == 0 || index == built_in_ || drills_[index].group != drills_[index - 1].group) {
        list.heading(tr(drills_[index].group));
        grid.end_row();
      }
      if (!draw_drill(context, ui, grid.cell(), index)) {
        return load(context);
      }
    }
    list.heading(tr("Add your own"));
    list.note(joined_sentences(
        {tr("Set a shape up on the practice board, and save it as a drill from its menu."),
         context.launch.in_browser()
             ? tr("A file of drills can be imported under Your data.")
             : tr("Drills can also be written in {}", context.drills.path().string())}));
  }

private:
  void load(Context& context) {
    drills_ = built_in_drills();
    std::erase_if(drills_,
                  [](const practice::Drill& drill) { return drill.group == lesson_group; });
    built_in_ = drills_.size();
    auto [own, problem] = context.drills.load();
    drills_.insert(drills_.end(), own.begin(), own.end());
    if (problem) {
      context.refuse(problem->why);
    }
  }

  /// False if it has been deleted.
  bool draw_drill(Context& context, Ui& ui, Rect rect, std::size_t index) const {
    const practice::Drill& drill = drills_[index];
    const Rect removal = index >= built_in_ ? rect.cut_right(ui.px(76), ui.px(4)) : Rect{};
    const Response response =
        ui.widget(fmt::format("{} {}", drill.name, index), title_of(drill), rect);
    ui.hint(tr(drill.text));
    Rect inside = card(ui, rect, response).inset(0, ui.px(7));
    const Rect picture = inside.cut_left(ui.px(84), ui.px(12));
    if (rect.overlaps(ui.canvas.clip())) {
      draw_thumbnail(ui.canvas, picture, starting_state(Seed{}, drill.rules, start_of(drill)).stack,
                     drill.outlines, context.look().palette);
    }
    fitted_text(ui.canvas, title_of(drill), inside.cut_top(ui.px(24)), display_style(ui.px(17)));
    const auto& counts = context.profile.progress().drills;
    const auto count = counts.find(drill.name);
    const bool done = count != counts.end() && count->second.done > 0;
    fitted_text(ui.canvas,
                count == counts.end()
                    ? tr("Not tried yet")
                    : tr("Done {} of {} times", count->second.done, count->second.tried),
                inside, small_style(ui, done ? theme::gold : theme::faint));
    if (response.activated) {
      start_drills(context, {drill});
    }
    if (!removal.empty() &&
        confirmed_button(ui, removal, tr("Delete"), tr("Sure?"), "delete " + drill.name)) {
      ui.refusal = context.drills.remove(drill.name);
      return ui.refusal.has_value();
    }
    return true;
  }

  static SharedStart start_of(const practice::Drill& drill) {
    return std::make_shared<const StartingBoard>(StartingBoard{.stack = drill.stack});
  }

  std::vector<practice::Drill> drills_;
  std::size_t built_in_ = 0;
};

} // namespace

ScreenPointer drills_screen(Context& context) {
  return std::make_unique<DrillsScreen>(context);
}

} // namespace linefall::game

// The ways to practise.
#include "game/render/tiles.hpp"
#include "game/screens/practice/practice_screens.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {
namespace {

void start_lesson(Context& context) {
  std::vector<practice::Drill> steps = built_in_drills();
  std::erase_if(steps, [](const practice::Drill& drill) { return drill.group != lesson_group; });
  start_drills(context, std::move(steps));
}

struct WayToPractise {
  std::string_view title;
  std::string_view text;
  Piece emblem;
  void (*open)(Context&);
};

constexpr auto ways_to_practise = std::to_array<WayToPractise>({
    {translatable("First lesson"),
     translatable("Two minutes, from moving a piece to your first T-spin"), Piece::o, start_lesson},
    {translatable("Practice board"), translatable("Undo, paint, type a queue, and ask for a hint"),
     Piece::t, [](Context& context) { context.screens.push(practice_board_screen(context)); }},
    {translatable("Drills"), translatable("Openers, spins, all clears and digging"), Piece::s,
     [](Context& context) { context.screens.push(drills_screen(context)); }},
    {translatable("Sparring"), translatable("A match against a bot of your choice"), Piece::z,
     [](Context& context) { context.screens.push(sparring_screen()); }},
    {translatable("Sprint tools"), translatable("Finesse, splits, and your times so far"), Piece::i,
     [](Context& context) { context.screens.push(sprint_tools_screen()); }},
    {translatable("Open a fumen"), translatable("A board that someone has shared"), Piece::j,
     [](Context& context) { context.screens.push(paste_fumen_screen()); }},
});

class PracticeScreen final : public Screen {
public:
  PracticeScreen() : Screen{Scope::menu} {}

  std::string_view name() const override { return translatable("Practice"); }

  void draw(Context& context, Ui& ui) override {
    const Page page{ui, tr(name()), ""};
    if (!context.profile.progress().drills.empty() || !context.profile.records().empty()) {
      ui.prefer(ways_to_practise[1].title);
    }
    List list{ui, "practice", page.body};
    for (const WayToPractise& way : ways_to_practise) {
      const Rect rect = list.row(page.roomy() ? 72 : 84);
      const Response response = ui.widget(way.title, tr(way.title), rect);
      Rect inside = card(ui, rect, response, colour_of(way.emblem)).inset(0, ui.px(10));
      const float cell = ui.px(rect.w > ui.px(480) ? 16 : 9);
      draw_piece(ui.canvas, inside.cut_left(4.5F * cell, cell), cell, way.emblem,
                 tile_of(way.emblem), context.look().palette);
      fitted_text(ui.canvas, tr(way.title), inside.cut_top(ui.px(30)), display_style(ui.px(24)));
      fitted_paragraph(ui.canvas, tr(way.text), inside, {ui.px(15), theme::soft});
      if (response.activated) {
        way.open(context);
      }
    }
    list.note(
        tr("To have a game reviewed by the coach, choose Review in its results or its replay."),
        theme::faint);
  }
};

} // namespace

ScreenPointer practice_screen() {
  return std::make_unique<PracticeScreen>();
}

} // namespace linefall::game

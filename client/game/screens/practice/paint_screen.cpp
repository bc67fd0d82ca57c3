// Painting a practice board's cells, with a mouse, a finger, or a cursor that keys move.
#include "game/practice/still_board.hpp"
#include "game/render/tiles.hpp"
#include "game/screens/practice/practice_screens.hpp"

namespace linefall::game {
namespace {

constexpr std::array paints{Tile::garbage, Tile::i, Tile::o, Tile::t,    Tile::s,
                            Tile::z,       Tile::j, Tile::l, Tile::empty};
constexpr std::array<std::string_view, paints.size()> paint_names{
    translatable("Grey"), "I", "O", "T", "S", "Z", "J", "L", translatable("Eraser")};

class PaintScreen final : public Screen {
public:
  explicit PaintScreen(practice::Board& board) : Screen{Scope::menu}, board_{board} {}

  std::string_view name() const override { return translatable("Paint"); }

  bool take(Context& context, const Stroke& stroke) override {
    const auto control = context.pressed(stroke);
    if (control == Control::undo || control == Control::redo) {
      control == Control::undo ? board_.undo() : board_.redo();
      return true;
    }
    if (control == Control::hold) {
      paint_ = (paint_ + 1) % paints.size();
    }
    return control == Control::hold;
  }

  void draw(Context& context, Ui& ui) override {
    Page page{ui, tr("Paint"), "", 560};
    const bool beside = page.body.w > page.body.h;
    const Rect tools = beside ? page.body.cut_right(ui.px(170), ui.px(12))
                              : page.body.cut_bottom(ui.px(88), ui.px(8));
    const Well well = draw_still_board(ui, page.body, {board_.state().stack}, context.look());
    ui.touch_zones.drawing = well.rect;
    follow_keys(ui);
    follow_pointer(ui, well);
    if (cursor_shown_) {
      ui.canvas.outline(well.square(cursor_), 0, ui.px(2), theme::white);
    }
    ui.widget(tr("Board"), {});
    ui.hint(ui.device() == Device::touch
                ? tr("Drag to paint. Start on a cell of that colour to erase.")
            : ui.device() == Device::gamepad
                ? tr("Move the cursor, and paint with A. The hold button changes the colour.")
                : tr("Drag to paint, or use the arrows and Enter. Tab changes the colour."));
    draw_tools(context, ui, tools, beside);
  }

private:
  /// Painting a cell in the colour that it has erases it.
  Tile tile_for(Cell cell) const {
    return board_.state().stack.at(cell) == paints[paint_] ? Tile::empty : paints[paint_];
  }

  void paint(Ui& ui, Cell cell) {
    if (board_.paint(cell, stroke_tile_, stroke_painted_)) {
      stroke_painted_ = true;
    } else if (ui.event().click || ui.event().nav == Nav::confirm) {
      if (board_.state().stack.at(cell) != stroke_tile_) {
        ui.refusal = Problem{std::string{tr("a row must keep one empty cell")}};
      }
    }
  }

  void begin_stroke(Tile tile) {
    stroke_tile_ = tile;
    stroke_painted_ = false;
  }

  void follow_keys(Ui& ui) {
    const Nav nav = ui.event().nav;
    if (nav == Nav::next || nav == Nav::previous) {
      paint_ = (paint_ + (nav == Nav::next ? 1 : paints.size() - 1)) % paints.size();
    } else if (nav == Nav::confirm || nav == Nav::erase) {
      begin_stroke(nav == Nav::erase ? Tile::empty : tile_for(cursor_));
      paint(ui, cursor_);
    }
    const auto step = [&](Nav less, Nav more) {
      return (nav == more ? 1 : 0) - (nav == less ? 1 : 0);
    };
    cursor_ = {(cursor_.x + step(Nav::left, Nav::right) + field_width) % field_width,
               std::clamp(cursor_.y + step(Nav::down, Nav::up), 0, well_height - 1)};
    cursor_shown_ =
        nav != Nav::none || (cursor_shown_ && !ui.event().click && ui.device() != Device::touch);
  }

  void follow_pointer(Ui& ui, const Well& well) {
    const auto at = ui.dragged(well.rect);
    if (!at) {
      return;
    }
    const Cell cell{
        std::clamp(static_cast<int>((at->x - well.rect.x) / well.cell), 0, field_width - 1),
        std::clamp(static_cast<int>((well.rect.bottom() - at->y) / well.cell), 0, well_height - 1)};
    if (ui.event().click) {
      begin_stroke(tile_for(cell));
      cursor_ = cell;
    }
    // A fast hand passes several cells between two frames.
    const Cell from = std::exchange(cursor_, cell);
    const int steps = std::max({std::abs(cell.x - from.x), std::abs(cell.y - from.y), 1});
    for (int step = 1; step <= steps; ++step) {
      paint(ui, from + Cell{(cell.x - from.x) * step / steps, (cell.y - from.y) * step / steps});
    }
  }

  void draw_tools(Context& context, Ui& ui, Rect area, bool beside) {
    const int columns = beside ? 3 : static_cast<int>(paints.size());
    const float gap = ui.px(4);
    if (beside) {
      area = area.centred(area.w, std::min(ui.px(280), area.h));
    }
    Rect line;
    for (int index = 0; index < std::ssize(paints); ++index) {
      line = index % columns == 0 ? area.cut_top(ui.px(beside ? 48 : 42), gap) : line;
      const Rect box = line.column(index % columns, columns, gap);
      paint_ = ui.pointer_target(tr(paint_names[index]), box) ? index : paint_;
      card(ui, box, {.focused = paints[paint_] == paints[index], .hovered = ui.hovered(box)});
      const Rect swatch = box.centred(ui.px(22), ui.px(22));
      paints[index] == Tile::empty
          ? ui.canvas.outline(swatch, ui.px(3), ui.px(2), theme::soft)
          : draw_tile(ui.canvas, swatch, paints[index], context.look().palette);
    }
    line = area.cut_top(ui.px(40), gap);
    if (pointer_button(ui, line.column(0, beside ? 2 : 3, gap), tr("Undo"))) {
      board_.undo();
    }
    if (pointer_button(ui, line.column(1, beside ? 2 : 3, gap), tr("Redo"))) {
      board_.redo();
    }
    if (pointer_button(ui, beside ? area.cut_top(ui.px(40)) : line.column(2, 3, gap), tr("Play"),
                       theme::accent)) {
      context.screens.pop();
      context.screens.pop();
    }
  }

  practice::Board& board_;
  std::size_t paint_ = 0;
  Cell cursor_;
  bool cursor_shown_ = false;
  Tile stroke_tile_ = Tile::empty;
  bool stroke_painted_ = false;
};

} // namespace

ScreenPointer paint_screen(practice::Board& board) {
  return std::make_unique<PaintScreen>(board);
}

} // namespace linefall::game

// The first screen: the logo over a skyline of pieces, and the way to everything else.
#include "game/render/tiles.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/widgets.hpp"

namespace linefall::game {
namespace {

/// The left half, from the window's edge inwards. The right half mirrors it.
constexpr std::array<std::string_view, 7> skyline{
    "I...............", "I.....S.........", "IJJ...SS........", "IJOO.LLS........",
    "TJOO.ILZZ....T..", "TTSS.ILJZZOOTTT.", "TSSL.I.JJJOOIIII",
};

struct Meteor {
  Piece piece;
  Orientation orientation;
  int column;
  float height; // As a share of the window's.
};

constexpr auto meteors = std::to_array<Meteor>({
    {Piece::i, Orientation::east, 4, 0.56F},
    {Piece::t, Orientation::south, 9, 0.78F},
    {Piece::o, Orientation::north, -9, 0.45F},
    {Piece::z, Orientation::east, -4, 0.72F},
});

Tile mirrored(Tile tile) {
  constexpr std::array mirror{Tile::i, Tile::o, Tile::t, Tile::z, Tile::s, Tile::l, Tile::j};
  return mirror[index_of(tile)];
}

void draw_skyline(Canvas& canvas, const Rect& window, float cell, int rows, Palette palette) {
  for (int y = 0; y < rows; ++y) {
    const std::string_view row = skyline[skyline.size() - 1 - y];
    for (int x = 0; x < std::ssize(row) && real(x + 1) * cell <= window.w / 2; ++x) {
      if (const auto piece = piece_from_letter(row[x])) {
        const float light = 0.62F - 0.03F * real(x);
        const Colour tint{light, light, light + 0.06F};
        const Rect left{real(x) * cell, window.h - real(y + 1) * cell, cell, cell};
        draw_tile(canvas, left, tile_of(*piece), palette, tint);
        draw_tile(canvas, {window.w - left.right(), left.y, cell, cell}, mirrored(tile_of(*piece)),
                  palette, tint);
      }
    }
  }
}

void draw_meteor(Canvas& canvas, const Meteor& meteor, float cell, Palette palette) {
  const Rect window = canvas.bounds();
  const Colour colour = colour_of(meteor.piece, palette);
  const Point origin{real(meteor.column) * cell + (meteor.column < 0 ? window.w : 0),
                     std::round(window.h * (1 - meteor.height))};
  const Cells& cells = shape_of(meteor.piece, meteor.orientation);
  for (const Cell each : cells) {
    const Rect square{origin.x + real(each.x) * cell, origin.y - real(each.y) * cell, cell, cell};
    if (std::ranges::count(cells, each - one_down) == 0) {
      canvas.gradient({square.x, square.y - 7 * cell, cell - 1, 7 * cell}, as_light(colour, 0),
                      as_light(colour, 0.2F));
    }
    canvas.glow(square.inset(-1.5F * cell), as_light(colour, 0.14F));
    draw_tile(canvas, square, tile_of(meteor.piece), palette);
  }
}

class TitleScreen final : public Screen {
public:
  TitleScreen() : Screen{Scope::menu} {}

  std::string_view name() const override { return translatable("Title"); }
  void back(Context& context) override { context.quit = !context.launch.in_browser(); }

  void draw(Context& context, Ui& ui) override {
    const Scale& px = ui.px;
    const Rect window = ui.canvas.bounds();
    const bool roomy = window.w > px(1100);
    const bool tall = window.h >= px(600);
    if (tall) {
      draw_skyline(ui.canvas, ui.area, px(30), roomy ? std::ssize(skyline) : 3,
                   context.look().palette);
    }
    for (const Meteor& meteor : meteors) {
      if (roomy) {
        draw_meteor(ui.canvas, meteor, px(30), context.look().palette);
      }
    }
    Rect column = window.centred(std::min(px(520), window.w - px(48)), px(tall ? 500 : 380));
    column = ui.above_toasts(column);
    if (column.y < 0) {
      // In a low window, the logo gives its room to a toast.
      return draw_menu(context, ui, column.cut_bottom(px(272)).centred(px(280), px(272)));
    }
    draw_logo(ui.canvas, column.cut_top(px(tall ? 112 : 64), px(8)), Align::centre);
    fitted_text(ui.canvas, tr("FALLING BLOCKS, ALONE OR A HUNDRED AT ONCE"),
                column.cut_top(px(24), px(tall ? 44 : 12)),
                caption_style(ui, theme::soft, Align::centre));
    draw_menu(context, ui, column.centred(px(280), column.h));
  }

private:
  static void draw_menu(Context& context, Ui& ui, Rect column) {
    const auto next = [&](float height = 44) { return column.cut_top(ui.px(height), ui.px(8)); };
    if (button(ui, next(56), tr("Play"), Emphasis::primary)) {
      context.screens.push(modes_screen(Scope::menu));
    }
    if (button(ui, next(), tr("Multiplayer"))) {
      const auto& home = context.launch.home;
      home ? go_to_server(context, *home) : context.screens.push(servers_screen());
    }
    const Rect learning = next();
    if (button(ui, learning.column(0, 2, ui.px(8)), tr("Practice"))) {
      context.screens.push(practice_screen());
    }
    if (button(ui, learning.column(1, 2, ui.px(8)), tr("Replays"))) {
      context.screens.push(replays_screen(context.replay_folder));
    }
    const Rect line = next();
    if (button(ui, line.column(0, 2, ui.px(8)), tr("Settings"))) {
      context.screens.push(settings_screen());
    }
    if (button(ui, line.column(1, 2, ui.px(8)), tr("Your data"))) {
      context.screens.push(data_screen());
    }
    const Rect last = next();
    if (button(ui, last.column(0, 2, ui.px(8)), tr("Help"))) {
      open_help(context);
    }
    context.quit = button(ui, last.column(1, 2, ui.px(8)),
                          context.launch.in_browser() ? tr("Front page") : tr("Quit")) ||
                   context.quit;
  }
};

} // namespace

ScreenPointer title_screen() {
  return std::make_unique<TitleScreen>();
}

} // namespace linefall::game

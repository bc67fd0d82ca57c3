// The wait for a quick match. Closing it leaves the queue.
#include "game/render/wording.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

std::string stakes_for(const pb::Account& account) {
  if (!account.claimed()) {
    return "You play as a guest, so the match is not rated. Claim a name to get a rating.";
  }
  return fmt::format("The search starts near your rating of {:.0f}, and widens as you wait. "
                     "Leaving a rated round loses it.",
                     account.rating().rating());
}

/// The seven colours, lit one after another.
void draw_beacon(Ui& ui, const Rect& rect, Millis waited, const Look& look) {
  constexpr int count = all_pieces.size();
  for (int index = 0; index < count; ++index) {
    const bool lit = !look.moving || waited / 250ms % count == index;
    ui.canvas.rounded(rect.column(index, count, ui.px(6)), ui.px(2),
                      faded(colour_of(all_pieces[index], look.palette), lit ? 1 : 0.25F));
  }
}

class QueueScreen final : public Screen {
public:
  explicit QueueScreen(Millis now) : Screen{Scope::room}, since_{now} {}

  std::string_view name() const override { return "Quick match"; }

  void draw(Context& context, Ui& ui) override {
    const ServerConnection& connection = *context.connection;
    const Millis waited = context.now - since_;
    const Page page{ui, name(), connection.health(context.now).first};
    Rect column = page.body.centred(std::min(page.body.w, ui.px(400)), ui.px(276));
    fitted_text(ui.canvas, "LOOKING FOR AN OPPONENT", column.cut_top(ui.px(22)),
                caption_style(ui, theme::soft, Align::centre));
    ui.canvas.text(clock_text(waited, 0), column.cut_top(ui.px(80), ui.px(4)),
                   display_style(ui.px(64), theme::text, Align::centre));
    draw_beacon(ui, column.cut_top(ui.px(6), ui.px(22)).centred(ui.px(250), ui.px(6)), waited,
                context.look());
    if (button(ui, column.cut_bottom(ui.px(44)).centred(ui.px(250), ui.px(44)), "Cancel")) {
      context.screens.pop();
    }
    paragraph(ui.canvas, stakes_for(connection.session().account()), column,
              {ui.px(15), theme::soft, Face::body, Align::centre});
  }

private:
  Millis since_;
};

} // namespace

ScreenPointer queue_screen(Millis now) {
  return std::make_unique<QueueScreen>(now);
}

} // namespace linefall::game

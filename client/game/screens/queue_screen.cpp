// The wait for a quick match. Closing it leaves the queue.
#include "game/render/wording.hpp"
#include "game/screens/room_settings.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

std::string stakes_for(const pb::Account& account, bool set) {
  if (!account.claimed()) {
    return std::string{
        tr("You play as a guest, so the match is not rated. Claim a name to get a rating.")};
  }
  return joined_sentences(
      {tr("The search starts near your rating of {}, and widens as you wait.",
          fmt::format("{:.0f}", account.rating().rating())),
       set ? tr("Leaving a rated set loses it.") : tr("Leaving a rated round loses it.")});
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

  std::string_view name() const override { return translatable("Quick match"); }

  void draw(Context& context, Ui& ui) override {
    const ServerConnection& connection = *context.connection;
    const Millis waited = context.now - since_;
    const Page page{ui, connection.wants_set ? tr("Ranked set") : tr(name()),
                    connection.health(context.now).first};
    Rect column =
        page.body.centred(std::min(page.body.w, ui.px(400)), std::min(page.body.h, ui.px(330)));
    fitted_text(ui.canvas, tr("LOOKING FOR AN OPPONENT"), column.cut_top(ui.px(22)),
                caption_style(ui, theme::soft, Align::centre));
    ui.canvas.text(clock_text(waited, 0), column.cut_top(ui.px(80), ui.px(4)),
                   display_style(ui.px(64), theme::text, Align::centre));
    draw_beacon(ui, column.cut_top(ui.px(6), ui.px(10)).centred(ui.px(250), ui.px(6)), waited,
                context.look());
    const int online = connection.session().online();
    fitted_text(ui.canvas,
                online > 1 ? tr_n("{} player is online", "{} players are online", online)
                           : std::string{online == 1 ? tr("Nobody else is online yet") : ""},
                column.cut_top(ui.px(26), ui.px(6)), body_style(ui, theme::text, Align::centre));
    const Rect buttons = column.cut_bottom(ui.px(44));
    if (button(ui, buttons.column(0, 2, ui.px(8)), tr("Warm up"), Emphasis::primary)) {
      const Rules rules = connection.wants_set
                              ? preset_of(connection.session().welcome().ranked_set()).rules
                              : rules_for(Mode::versus);
      context.screens.push(
          warm_up_screen(rules, std::string{tr_in("for a match", "Queue")}, since_, context.now));
    }
    ui.hint(tr("Play on a board of your own until an opponent is found."));
    if (button(ui, buttons.column(1, 2, ui.px(8)), tr("Cancel"))) {
      context.screens.pop();
    }
    const std::string_view fallback =
        connection.wants_set ? tr("If your opponent has not asked for a set, it is one round.")
                             : "";
    paragraph(ui.canvas,
              joined_sentences(
                  {stakes_for(connection.session().account(), connection.wants_set), fallback}),
              column, {ui.px(15), theme::soft, Face::body, Align::centre});
  }

private:
  Millis since_;
};

} // namespace

ScreenPointer queue_screen(Millis now) {
  return std::make_unique<QueueScreen>(now);
}

} // namespace linefall::game

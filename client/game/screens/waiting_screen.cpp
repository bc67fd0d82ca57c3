// The moment between asking for a game and its countdown.
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {
namespace {

class WaitingScreen final : public Screen {
public:
  using Screen::Screen;

  std::string_view name() const override { return translatable("Starting"); }

  void draw(Context& /*context*/, Ui& ui) override {
    ui.canvas.text(tr("Starting…"), ui.canvas.bounds(),
                   body_style(ui, theme::faint, Align::centre));
  }
};

} // namespace

ScreenPointer waiting_screen(Scope scope) {
  return std::make_unique<WaitingScreen>(scope);
}

} // namespace linefall::game

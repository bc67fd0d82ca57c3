// Asks for a server's password, and then takes up the journey where it was stopped.
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {
namespace {

class PasswordScreen final : public Screen {
public:
  explicit PasswordScreen(Errand errand) : Screen{Scope::menu}, errand_{std::move(errand)} {}

  std::string_view name() const override { return "Password"; }

  void draw(Context& context, Ui& ui) override {
    const Page page{ui, "Private server", authority_of(errand_.address), 520};
    List list{ui, "door", page.body};
    list.note("This server has a password. Whoever runs it can tell you.");
    const bool entered =
        text_field(ui, list.row(), password_, {"Password", "", password_limit, true});
    ui.hint("It is remembered until you quit.");
    if (button(ui, list.row(), "Connect", Emphasis::primary) || entered) {
      context.server_passwords[authority_of(errand_.address)] = password_;
      context.screens.pop();
      context.set_out(errand_);
    }
  }

private:
  Errand errand_;
  std::string password_;
};

} // namespace

ScreenPointer password_screen(Errand errand) {
  return std::make_unique<PasswordScreen>(std::move(errand));
}

} // namespace linefall::game

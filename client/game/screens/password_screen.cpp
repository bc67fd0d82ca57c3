// Asks for a server's password, and then connects again.
#include "game/screens/navigation.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {
namespace {

class PasswordScreen final : public Screen {
public:
  explicit PasswordScreen(PendingJoin pending)
      : Screen{Scope::menu}, pending_{std::move(pending)} {}

  std::string_view name() const override { return translatable("Password"); }

  void draw(Context& context, Ui& ui) override {
    const Page page{ui, tr("Private server"), authority_of(pending_.address), 520};
    List list{ui, "password", page.body};
    list.note(tr("This server has a password. Whoever runs it can tell you."));
    const bool entered =
        text_field(ui, list.row(), password_, {tr("Password"), "", password_limit, true});
    ui.hint(tr("It is remembered until you quit."));
    if (button(ui, list.row(), tr("Connect"), Emphasis::primary) || entered) {
      context.server_passwords[authority_of(pending_.address)] = password_;
      context.screens.pop();
      retry_join(context, pending_);
    }
  }

private:
  PendingJoin pending_;
  std::string password_;
};

} // namespace

ScreenPointer password_screen(PendingJoin pending) {
  return std::make_unique<PasswordScreen>(std::move(pending));
}

} // namespace linefall::game

// The player's name on one server: claiming it, moving its secret, renaming and deleting.
#include "game/render/wording.hpp"
#include "game/screens/screens.hpp"
#include "game/state/secrets.hpp"
#include "game/ui/page.hpp"
#include "wire/secret.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

constexpr TextLimit secret_limit{translatable("secret"), 0, 200};

/// What the server calls a guest who has given no name. It cannot be claimed.
constexpr std::string_view unnamed_guest = "Guest";

void draw_name_card(Ui& ui, const Rect& rect, const pb::Account& account) {
  Rect inside = card(ui, rect, {}).inset(ui.px(2), ui.px(12));
  Rect top = inside.cut_top(ui.px(32));
  tag(ui, top, account.claimed() ? tr("CLAIMED") : tr("GUEST"),
      account.claimed() ? theme::good : theme::soft);
  ui.canvas.text(account.name(), top, display_style(ui.px(26)));
  const pb::Rating& rating = account.rating();
  std::string standing{account.claimed() ? tr("No rated round yet")
                                         : tr("No records and no rating")};
  if (rating.matches() > 0) {
    standing = fmt::format(
        "{}  ·  {}",
        tr("Rating {} ± {}", std::lround(rating.rating()), std::lround(rating.deviation())),
        tr_n("{} rated match", "{} rated matches", rating.matches()));
    standing += rating.provisional() ? fmt::format("  ·  {}", tr("provisional")) : "";
  }
  fitted_text(ui.canvas, standing, inside, {ui.px(15), theme::soft});
}

class AccountScreen final : public Screen {
public:
  AccountScreen() : Screen{Scope::server} {}

  std::string_view name() const override { return account_screen_name; }

  void draw(Context& context, Ui& ui) override {
    const client::Session& session = context.connection->session();
    const pb::Account& account = session.account();
    if (std::pair who{account.name(), account.claimed()}; who != shown_) {
      shown_ = std::move(who);
      start_over(context, ui);
    }
    const Page page{ui, tr("Your name"), authority_of(session.address())};
    List list{ui, "account", page.body};
    draw_name_card(ui, list.row(80), account);
    if (account.claimed() && context.connection->has_club() &&
        button(ui, list.row(), tr("Your profile"))) {
      context.screens.push(profile_screen(account.name()));
    }
    if (account.claimed()) {
      draw_secret(context, ui, list);
      draw_changes(*context.connection, ui, list);
    } else {
      draw_claiming(*context.connection, ui, list);
      draw_signing_in(context, ui, list);
    }
  }

private:
  void start_over(Context& context, Ui& ui) {
    const client::Session& session = context.connection->session();
    // A guest's name may have a suffix, which a claim cannot.
    name_ = shown_.first.substr(0, shown_.first.find('#'));
    if (name_ == unnamed_guest) {
      name_.clear();
    }
    pasted_.clear();
    revealed_ = false;
    kept_ = kept_secrets(context, session.welcome().server_id());
    ui.focus_on(shown_.second ? tr("Copy") : player_name_limit.what);
  }

  void draw_claiming(ServerConnection& connection, Ui& ui, List& list) {
    list.heading(tr("Claim a name"));
    list.note(
        tr("Nobody else can use a claimed name on this server, and your records and rating "
           "belong to it. There is no sign-up: this device keeps a secret that signs you in."));
    if (field_with_button(ui, list.row(), name_, {"", tr("A name"), player_name_limit}, tr("Claim"),
                          tr("Makes this name yours."), Emphasis::primary)) {
      connection.ask([&](pb::ClientMessage& message) { message.mutable_claim()->set_name(name_); });
    }
  }

  void bring_name(ServerConnection& connection) const {
    if (const auto code = parse_recovery_code(pasted_); code && connection.has_club()) {
      connection.ask(
          [&](pb::ClientMessage& message) { message.mutable_recover()->set_code(*code); });
    } else {
      connection.session().sign_in(pasted_);
    }
  }

  void draw_signing_in(Context& context, Ui& ui, List& list) {
    client::Session& session = context.connection->session();
    list.heading(tr("Or bring one that you have"));
    if (field_with_button(
            ui, list.row(), pasted_, {"", tr("Its secret"), secret_limit}, tr("Sign in"),
            tr("Copy the secret on your other device, and paste it here."), Emphasis::primary)) {
      bring_name(*context.connection);
    }
    if (context.connection->has_club()) {
      list.note(tr("If the secret is lost, a moderator can give you a code that works here too."));
    }
    for (const KeptSecret& kept : std::vector{kept_}) {
      Rect line = list.row();
      const Rect end = line.cut_right(ui.px(96), ui.px(6));
      if (button(ui, line, tr("Sign in as {}", kept.name), Emphasis::plain, kept.secret)) {
        session.sign_in(kept.secret);
      }
      ui.hint(tr("This device has the secret of that name."));
      if (confirmed_button(ui, end, tr("Forget"), tr("Sure?"), "forget " + kept.secret)) {
        if (const auto problem = context.keyring.forget(kept.secret)) {
          context.refuse(problem->why);
        }
        kept_ = kept_secrets(context, session.welcome().server_id());
      }
      ui.hint(tr("Removes the secret from this device. Without a copy, the name is lost."));
    }
  }

  void draw_secret(Context& context, Ui& ui, List& list) {
    const ServerConnection& connection = *context.connection;
    const std::string& secret = connection.session().secret();
    list.heading(tr("Your secret"));
    if (connection.secret_kept) {
      list.note(tr("It signs you in from this device. Take a copy to play on another, and keep it "
                   "to yourself: whoever has it has your name."));
    } else {
      list.note(tr("It could not be saved on this device. Copy it now, or the name is lost when "
                   "you leave this server."),
                theme::warning);
    }
    if (connection.secret_kept && context.launch.in_browser()) {
      list.note(tr("Keep a copy. Safari forgets a site's data after a week without a visit."),
                theme::warning);
    }
    if (revealed_ || !connection.secret_kept) {
      list.note(secret, theme::gold);
    }
    const Rect line = list.row();
    if (button(ui, line.column(0, 2, ui.px(6)), tr("Copy"))) {
      context.copied = secret;
      context.tell(tr("Copied your secret"));
    }
    if (button(ui, line.column(1, 2, ui.px(6)), revealed_ ? tr("Hide") : tr("Show"),
               Emphasis::plain, "reveal")) {
      revealed_ = !revealed_;
    }
  }

  void draw_changes(ServerConnection& connection, Ui& ui, List& list) {
    list.heading(tr("Change it"));
    if (field_with_button(
            ui, list.row(), name_, {"", tr("A new name"), player_name_limit}, tr("Rename"),
            tr("Your records and rating move to the new name, and the old one is free."),
            Emphasis::primary)) {
      connection.ask(
          [&](pb::ClientMessage& message) { message.mutable_rename()->set_name(name_); });
    }
    if (confirmed_button(ui, list.row(), tr("Delete my name and data"),
                         tr("Delete them for good?"))) {
      delete_account(connection);
    }
    ui.hint(tr("Frees the name, and deletes its records, rating and solo games from this server."));
  }

  std::pair<std::string, bool> shown_; // The name, and whether it is claimed.
  std::string name_;
  std::string pasted_;
  bool revealed_ = false;
  std::vector<KeptSecret> kept_;
};

} // namespace

ScreenPointer account_screen() {
  return std::make_unique<AccountScreen>();
}

} // namespace linefall::game

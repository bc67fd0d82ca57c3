// What a moderator can do about a name or an address.
#include "game/play/round_text.hpp"
#include "game/render/wording.hpp"
#include "game/screens/club/rows.hpp"
#include "game/screens/screens.hpp"

#include <fmt/format.h>

namespace linefall::game {
namespace {

constexpr std::array<std::pair<std::string_view, int>, 6> sanction_lengths{
    {{translatable("10 minutes"), 10},
     {translatable("An hour"), 60},
     {translatable("A day"), 24 * 60},
     {translatable("A week"), 7 * 24 * 60},
     {translatable("30 days"), 30 * 24 * 60},
     {translatable("Until lifted"), 0}}};

class SanctionScreen final : public Screen {
public:
  explicit SanctionScreen(std::string subject)
      : Screen{Scope::server}, subject_{std::move(subject)} {}

  std::string_view name() const override { return translatable("Moderate"); }

  void suspend(Context& context) override {
    if (context.connection) {
      context.connection->last_command.Clear();
    }
  }

  void draw(Context& context, Ui& ui) override {
    ServerConnection& connection = *context.connection;
    const Page page{ui, subject_, tr("As a moderator")};
    List list{ui, "sanction", page.body};
    if (asked_ && connection.last_command.unconfirmed()) {
      return draw_warning(connection, ui, list);
    }
    std::vector<std::string> lengths;
    std::ranges::transform(sanction_lengths, std::back_inserter(lengths),
                           [](const auto& each) { return std::string{tr(each.first)}; });
    choice_row(ui, list.row(), tr_in("how long", "For"), length_, lengths);
    text_field(ui, list.row(), reason_, {tr("Reason"), tr("They are told it"), reason_limit});
    const Rect line = list.row();
    for (int index = 0; const char* action : {"mute", "ban"}) {
      if (confirmed_button(ui, line.column(index, 2, ui.px(6)),
                           index == 0 ? tr_in("in chat", "Mute") : tr("Ban"), tr("Sure?"))) {
        asked_ = moderator_request(action, subject_, reason_);
        asked_->mutable_moderate()->set_minutes(sanction_lengths.at(length_).second);
        connection.command(*asked_);
      }
      ui.hint(index++ == 0 ? tr("In every room of the server.")
                           : tr("From the whole server. A guest is known only by their address."));
    }
    draw_records(context, ui, list);
    draw_name_actions(context, ui, list);
  }

private:
  void draw_warning(ServerConnection& connection, Ui& ui, List& list) {
    list.note(as_sentence(printable(connection.last_command.done())), theme::warning);
    const bool guests = button(ui, list.row(), tr("Only the guests there"), Emphasis::primary);
    const bool all = button(ui, list.row(), tr("Everyone there"), Emphasis::danger);
    if (guests || all) {
      asked_->mutable_moderate()->set_confirmed(true);
      asked_->mutable_moderate()->set_spare_claimed(guests);
      connection.command(*asked_);
    }
    if (button(ui, list.row(), tr("Nobody")) || guests || all) {
      connection.last_command.Clear();
    }
  }

  void draw_records(Context& context, Ui& ui, List& list) {
    if (auto answer = feed_.poll(*context.connection, moderator_request("records", subject_),
                                 context.now, slow_refresh)) {
      records_ = std::move(*answer);
    }
    for (const pb::ModerationItem& record : records_.items()) {
      if (confirmed_button(
              ui, list.row(),
              tr("Strike the {} record of {}", title_of(record.subject(), false), record.text()),
              tr("Sure?"), fmt::format("record {}", record.match_id()))) {
        context.connection->command(moderator_request("strike", {}, reason_, record.match_id()));
      }
    }
  }

  void draw_name_actions(Context& context, Ui& ui, List& list) {
    ServerConnection& connection = *context.connection;
    if (confirmed_button(ui, list.row(), tr("Forbid this name"), tr("Sure?"))) {
      connection.command(moderator_request("forbid", subject_));
    }
    ui.hint(tr("Nobody can claim it from now on, and guests who have it become Guest."));
    list.heading(tr("If it is a claimed name"));
    if (field_with_button(ui, list.row(), new_name_, {"", tr("A new name"), player_name_limit},
                          tr("Rename"))) {
      connection.command(moderator_request("rename", subject_, new_name_));
      context.screens.pop();
    }
    // A code that came after its own screen had closed is for another name.
    if (const std::string& code = connection.last_command.code(); wants_code_ && !code.empty()) {
      fitted_text(ui.canvas, code, list.row(),
                  display_style(ui.px(28), theme::gold, Align::centre));
      if (button(ui, list.row(), tr("Copy the code"), Emphasis::plain, "code")) {
        context.copied = code;
        context.tell(tr("Copied the code"));
      }
    } else if (confirmed_button(ui, list.row(), tr("Make a code for a lost secret"),
                                tr("Is it really their name?"), "code")) {
      wants_code_ = true;
      connection.last_command.Clear();
      connection.command(moderator_request("recover", subject_));
    }
    ui.hint(tr("Whoever enters the code under Your name gets the name, and its old secret stops "
               "working."));
    if (confirmed_button(ui, list.row(), tr("Delete the name and its data"),
                         tr("Delete them for good?"))) {
      connection.command(moderator_request("delete", subject_, reason_));
      context.screens.pop();
    }
  }

  std::string subject_;
  int length_ = 1;
  std::string reason_;
  std::string new_name_;
  std::optional<pb::ClubRequest> asked_;
  bool wants_code_ = false;
  ClubFeed feed_;
  pb::ClubAnswer records_;
};

} // namespace

ScreenPointer sanction_screen(std::string subject) {
  return std::make_unique<SanctionScreen>(std::move(subject));
}

} // namespace linefall::game

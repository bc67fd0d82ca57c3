// A moderator's lists: the reports, who is here, the bans and mutes, the server's names, and the
// log.
#include "game/render/wording.hpp"
#include "game/screens/club/rows.hpp"
#include "game/screens/screens.hpp"
#include "game/state/server_words.hpp"

#include <fmt/format.h>

namespace linefall::game {
namespace {

class ModerationScreen final : public Screen {
public:
  ModerationScreen() : Screen{Scope::server} {}

  std::string_view name() const override { return translatable("Moderation"); }

  void draw(Context& context, Ui& ui) override {
    // Translators: tabs. The log lists what moderators have done.
    const std::array labels{tr("Reports"), tr("Players"), tr("Bans"), tr("Server"), tr("Log")};
    constexpr std::array<std::string_view, 5> actions{"reports", "players", "sanctions",
                                                      "forbidden", "log"};
    constexpr std::array painters{&draw_report, &draw_visitor, &draw_sanction, &draw_forbidden,
                                  &draw_log_entry};
    const Page page{ui, tr(name()), "", 860};
    List list{ui, "moderation", page.body};
    if (tabs(ui, list.row(), tab_, labels)) {
      answer_.reset();
    }
    if (auto answer = feed_.poll(*context.connection, moderator_request(actions.at(tab_)),
                                 context.now, slow_refresh)) {
      answer_ = std::move(answer);
    }
    if (actions.at(tab_) == "players" &&
        field_with_button(ui, list.row(), who_,
                          {"", tr("Any name or address"), {translatable("name or address"), 1, 64}},
                          tr("Open")) &&
        !who_.empty()) {
      context.screens.push(sanction_screen(who_));
    } else if (actions.at(tab_) == "forbidden") {
      draw_server_fields(*context.connection, ui, list);
    }
    if (!answer_ || answer_->items().empty()) {
      return list.note(answer_ ? tr("There are none.") : feed_.placeholder());
    }
    for (int index = 0; const pb::ModerationItem& item : answer_->items()) {
      painters.at(tab_)(
          context, ui, list, item,
          fmt::format("{} {} {}", item.id(), item.subject(), item.id() == 0 ? index++ : 0));
    }
  }

private:
  static std::string when(const pb::ModerationItem& item) {
    return moment_text(Millis{item.date()});
  }

  void draw_server_fields(ServerConnection& connection, Ui& ui, List& list) {
    list.heading(tr("Message of the day"));
    if (field_with_button(ui, list.row(), message_,
                          {"", tr("Empty for the operator's"), message_of_the_day_limit},
                          tr("Set"))) {
      connection.command(moderator_request("message", {}, message_));
    }
    list.heading(tr("Forbidden names"));
    if (field_with_button(ui, list.row(), pattern_,
                          {"", tr("A name, or *part*"), {translatable("forbidden name"), 1, 32}},
                          tr("Forbid"), tr("A * at the start or the end stands for any text."))) {
      connection.command(moderator_request("forbid", std::exchange(pattern_, {})));
    }
  }

  static void draw_report(Context& context, Ui& ui, List& list, const pb::ModerationItem& item,
                          const std::string& key) {
    if (two_line_row(ui, list.row(58),
                     {.key = key,
                      .title = item.subject(),
                      .details = dotted({when(item), item.by().empty() ? tr("from the server")
                                                                       : tr("from {}", item.by())}),
                      .tag = tag_for(item.kind()),
                      .colour = theme::warning})) {
      context.screens.push(sanction_screen(item.subject()));
    }
    ui.hint(tr("Mute, ban or rename them."));
    if (!item.text().empty()) {
      list.note(item.text(), theme::text);
    }
    const Rect line = list.row(38);
    const int count = item.match_id() != 0 ? 3 : 1;
    if (count > 1 && button(ui, line.column(0, count, ui.px(6)), tr_in("a replay", "Watch"),
                            Emphasis::plain, "watch " + key)) {
      watch_match(context, item.match_id());
    }
    // Translators: to strike a match is to take it off the leaderboards.
    if (count > 1 && confirmed_button(ui, line.column(1, count, ui.px(6)), tr("Strike"),
                                      tr("Sure?"), "strike " + key)) {
      context.connection->command(moderator_request("strike", {}, {}, item.match_id()));
    }
    if (button(ui, line.column(count - 1, count, ui.px(6)), tr("Dismiss"), Emphasis::plain,
               "dismiss " + key)) {
      context.connection->command(moderator_request("dismiss", {}, {}, item.id()));
    }
    ui.hint(tr("Closes the report. A record that was held goes on the leaderboard."));
    list.row(8);
  }

  static void draw_visitor(Context& context, Ui& ui, List& list, const pb::ModerationItem& item,
                           const std::string& key) {
    if (two_line_row(ui, list.row(58),
                     {.key = key,
                      .title = item.subject(),
                      .details = item.text(),
                      .tag = tag_for(item.kind()),
                      .colour = theme::soft})) {
      context.screens.push(sanction_screen(item.subject()));
    }
  }

  static void draw_sanction(Context& context, Ui& ui, List& list, const pb::ModerationItem& item,
                            const std::string& key) {
    Rect rect = list.row(58);
    const Rect side = rect.cut_right(ui.px(78), ui.px(6));
    two_line_row(
        ui, rect,
        {.key = key,
         .title = item.subject(),
         .details = joined_sentences(
             {item.date() == 0 ? tr("Until lifted.") : tr("Until {}.", when(item)), item.text()}),
         .tag = tag_for(item.kind()),
         .colour = theme::danger});
    ui.hint(item.text());
    // Translators: a button that ends a ban or a mute.
    if (button(ui, side, tr("Lift"), Emphasis::plain, "lift " + key)) {
      context.connection->command(moderator_request("un" + item.kind(), item.subject()));
    }
  }

  static void draw_forbidden(Context& context, Ui& ui, List& list, const pb::ModerationItem& item,
                             const std::string& key) {
    Rect rect = list.row();
    const Rect side = rect.cut_right(ui.px(96), ui.px(6));
    two_line_row(ui, rect, {.key = key, .title = item.subject()});
    if (button(ui, side, tr("Allow"), Emphasis::plain, "allow " + key)) {
      context.connection->command(moderator_request("allow", item.subject()));
    }
  }

  static void draw_log_entry(Context& context, Ui& ui, List& list, const pb::ModerationItem& item,
                             const std::string& key) {
    Rect rect = list.row(58);
    const Rect side = item.kind() == "strike" ? rect.cut_right(ui.px(78), ui.px(6)) : Rect{};
    two_line_row(
        ui, rect,
        {.key = key,
         .title = item.subject(),
         .details =
             dotted({when(item), item.by().empty() ? tr("by the operator") : tr("by {}", item.by()),
                     item.text()}),
         .tag = tag_for(item.kind()),
         .colour = theme::soft});
    ui.hint(item.text());
    if (!side.empty() && confirmed_button(ui, side, tr("Undo"), tr("Sure?"), "undo " + key)) {
      context.connection->command(moderator_request("unstrike", {}, {}, item.match_id()));
    }
  }

  int tab_ = 0;
  ClubFeed feed_;
  std::optional<pb::ClubAnswer> answer_;
  std::string who_;
  std::string message_;
  std::string pattern_;
};

} // namespace

ScreenPointer moderation_screen() {
  return std::make_unique<ModerationScreen>();
}

} // namespace linefall::game

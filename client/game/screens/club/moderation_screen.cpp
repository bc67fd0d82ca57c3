// A moderator's lists: the reports, who is here, the bans and mutes, the server's names, and the
// log.
#include "game/render/wording.hpp"
#include "game/screens/club/rows.hpp"
#include "game/screens/screens.hpp"

#include <fmt/format.h>

namespace linefall::game {
namespace {

class ModerationScreen final : public Screen {
public:
  ModerationScreen() : Screen{Scope::server} {}

  std::string_view name() const override { return "Moderation"; }

  void draw(Context& context, Ui& ui) override {
    constexpr std::array<std::string_view, 5> labels{"Reports", "Players", "Bans", "Server", "Log"};
    constexpr std::array actions{"reports", "players", "sanctions", "forbidden", "log"};
    constexpr std::array painters{&draw_report, &draw_visitor, &draw_sanction, &draw_forbidden,
                                  &draw_log_entry};
    const Page page{ui, name(), "", 860};
    List list{ui, "moderation", page.body};
    if (tabs(ui, list.row(), tab_, labels)) {
      answer_.reset();
    }
    if (auto answer = feed_.poll(*context.connection, moderator_request(actions.at(tab_)),
                                 context.now, slow_refresh)) {
      answer_ = std::move(answer);
    }
    if (labels.at(tab_) == "Players" &&
        field_with_button(ui, list.row(), who_,
                          {"", "Any name or address", {"name or address", 1, 64}}, "Open") &&
        !who_.empty()) {
      context.screens.push(sanction_screen(who_));
    } else if (labels.at(tab_) == "Server") {
      draw_server_fields(*context.connection, ui, list);
    }
    if (!answer_ || answer_->items().empty()) {
      return list.note(answer_ ? "There are none." : feed_.excuse());
    }
    for (int index = 0; const pb::ModerationItem& item : answer_->items()) {
      painters.at(tab_)(
          context, ui, list, item,
          fmt::format("{} {} {}", item.id(), item.subject(), item.id() == 0 ? index++ : 0));
    }
  }

private:
  static std::string when(const pb::ModerationItem& item) {
    return date_text(Millis{item.date()}, "%d %b, %H:%M");
  }

  void draw_server_fields(ServerConnection& connection, Ui& ui, List& list) {
    list.heading("Message of the day");
    if (field_with_button(ui, list.row(), message_,
                          {"", "Empty for the operator's", message_of_the_day_limit}, "Set")) {
      connection.command(moderator_request("message", {}, message_));
    }
    list.heading("Forbidden names");
    if (field_with_button(ui, list.row(), pattern_,
                          {"", "A name, or *part*", {"forbidden name", 1, 32}}, "Forbid",
                          "A * at the start or the end stands for any text.")) {
      connection.command(moderator_request("forbid", std::exchange(pattern_, {})));
    }
  }

  static void draw_report(Context& context, Ui& ui, List& list, const pb::ModerationItem& item,
                          const std::string& key) {
    if (two_line_row(
            ui, list.row(58),
            {.key = key,
             .title = item.subject(),
             .details = when(item) + " · from " + (item.by().empty() ? "the server" : item.by()),
             .tag = upper_case(item.kind()),
             .colour = theme::warning})) {
      context.screens.push(sanction_screen(item.subject()));
    }
    ui.hint("Mute, ban or rename them.");
    if (!item.text().empty()) {
      list.note(item.text(), theme::text);
    }
    const Rect line = list.row(38);
    const int count = item.match_id() != 0 ? 3 : 1;
    if (count > 1 &&
        button(ui, line.column(0, count, ui.px(6)), "Watch", Emphasis::plain, "watch " + key)) {
      watch_match(context, item.match_id());
    }
    if (count > 1 &&
        confirmed_button(ui, line.column(1, count, ui.px(6)), "Strike", "Sure?", "strike " + key)) {
      context.connection->command(moderator_request("strike", {}, {}, item.match_id()));
    }
    if (button(ui, line.column(count - 1, count, ui.px(6)), "Dismiss", Emphasis::plain,
               "dismiss " + key)) {
      context.connection->command(moderator_request("dismiss", {}, {}, item.id()));
    }
    ui.hint("Closes the report. A record that was held goes on the leaderboard.");
    list.row(8);
  }

  static void draw_visitor(Context& context, Ui& ui, List& list, const pb::ModerationItem& item,
                           const std::string& key) {
    if (two_line_row(ui, list.row(58),
                     {.key = key,
                      .title = item.subject(),
                      .details = item.text(),
                      .tag = upper_case(item.kind()),
                      .colour = theme::soft})) {
      context.screens.push(sanction_screen(item.subject()));
    }
  }

  static void draw_sanction(Context& context, Ui& ui, List& list, const pb::ModerationItem& item,
                            const std::string& key) {
    Rect rect = list.row(58);
    const Rect side = rect.cut_right(ui.px(78), ui.px(6));
    two_line_row(ui, rect,
                 {.key = key,
                  .title = item.subject(),
                  .details = (item.date() == 0 ? "Until lifted. " : "Until " + when(item) + ". ") +
                             item.text(),
                  .tag = upper_case(item.kind()),
                  .colour = theme::danger});
    ui.hint(item.text());
    if (button(ui, side, "Lift", Emphasis::plain, "lift " + key)) {
      context.connection->command(moderator_request("un" + item.kind(), item.subject()));
    }
  }

  static void draw_forbidden(Context& context, Ui& ui, List& list, const pb::ModerationItem& item,
                             const std::string& key) {
    Rect rect = list.row();
    const Rect side = rect.cut_right(ui.px(96), ui.px(6));
    two_line_row(ui, rect, {.key = key, .title = item.subject()});
    if (button(ui, side, "Allow", Emphasis::plain, "allow " + key)) {
      context.connection->command(moderator_request("allow", item.subject()));
    }
  }

  static void draw_log_entry(Context& context, Ui& ui, List& list, const pb::ModerationItem& item,
                             const std::string& key) {
    Rect rect = list.row(58);
    const Rect side = item.kind() == "strike" ? rect.cut_right(ui.px(78), ui.px(6)) : Rect{};
    two_line_row(ui, rect,
                 {.key = key,
                  .title = item.subject(),
                  .details = fmt::format("{} · by {} {}", when(item),
                                         item.by().empty() ? "the operator" : item.by(),
                                         item.text().empty() ? "" : "· " + item.text()),
                  .tag = upper_case(item.kind()),
                  .colour = theme::soft});
    ui.hint(item.text());
    if (!side.empty() && confirmed_button(ui, side, "Undo", "Sure?", "undo " + key)) {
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

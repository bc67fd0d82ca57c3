#include "club/moderator_commands.hpp"

#include "club/moderator_lists.hpp"
#include "club/name_commands.hpp"
#include "club/sanction_commands.hpp"
#include "club/standing_policy.hpp"
#include "store/changes.hpp"
#include "store/message_of_the_day.hpp"
#include "store/reports.hpp"
#include "store/sanctions.hpp"
#include "store/strikes.hpp"
#include "wire/text.hpp"

#include <map>

#include <fmt/format.h>

namespace linefall::server {
namespace {

constexpr TextLimit subject_limit{translatable("name or address"), 0, 64};
constexpr TextLimit pattern_limit{translatable("forbidden name"), 1, 32};
constexpr int most_forbidden_names = 2000;

/// One function for each of a moderator's actions, and the parts of the command that they share.
struct Handlers {
  const Command& command;
  const pb::ModerationCommand& request;
  const std::vector<Visitor>& visitors;
  Database& database = command.database;
  std::string subject{trimmed(request.subject())};
  std::string text{trimmed(request.text())};

  ClubReply logged(const Sentence& done, const std::string& about, std::int64_t match = 0) const {
    command.log(request.action(), about, text, match);
    return answer_done(done);
  }

  ClubReply strike() const {
    const bool struck = request.action() == "strike";
    const std::string match = fmt::format("match {}", request.id());
    if (!strikes::set_struck(database, request.id(), struck)) {
      return invalid(struck ? sentence("cannot_strike", request.id())
                            : sentence("cannot_unstrike", request.id()));
    }
    reports::close_those_of(database, request.id());
    return logged(struck ? sentence("match_struck", request.id())
                         : sentence("match_restored", request.id()),
                  match, request.id());
  }

  ClubReply dismiss() const {
    const std::string report = fmt::format("report {}", request.id());
    return reports::dismiss(database, request.id())
               ? logged(sentence("report_closed"), report)
               : invalid(sentence("no_such_report", request.id()));
  }

  ClubReply forbid() const {
    const bool forbids = request.action() == "forbid";
    if (const auto problem = check_text(subject, pattern_limit)) {
      return invalid(*problem);
    }
    if (forbids && subject.find_first_not_of("* ") == std::string::npos) {
      return invalid(sentence("forbids_every_name"));
    }
    if (forbids && std::ssize(sanctions::forbidden_names(database)) >= most_forbidden_names) {
      return invalid(sentence("forbidden_list_full", most_forbidden_names));
    }
    if (!sanctions::set_forbidden(database, subject, forbids)) {
      return invalid(forbids ? sentence("already_forbidden", quotable(subject))
                             : sentence("not_forbidden", quotable(subject)));
    }
    if (!forbids) {
      return logged(sentence("allow_done", subject), subject);
    }
    return logged(command.named(subject) ? sentence("forbid_done_but_owned", subject)
                                         : sentence("forbid_done", subject),
                  subject);
  }

  ClubReply close_room() const {
    const std::string key = case_folded(subject);
    if (key.empty() || std::ranges::none_of(visitors, [&](const Visitor& each) {
          return case_folded(each.room) == key;
        })) {
      return Refusal{pb::ERROR_CODE_NO_SUCH_ROOM, sentence("room_empty", quotable(subject))};
    }
    changes::add(database, {.kind = changes::Kind::closed_room, .text = key});
    return logged(sentence("close_done", subject), subject);
  }

  ClubReply make_standing() const {
    StandingRoom room{.name = subject, .settings = request.settings()};
    for (const StandingRoom& stored : standing_rooms::list(database)) {
      if (!request.has_settings() && case_folded(stored.name) == case_folded(subject)) {
        room.settings = stored.settings;
      }
    }
    for (const std::string& name : request.owners()) {
      const auto account = command.named(name);
      if (!account) {
        return name_unclaimed(name);
      }
      room.owners.push_back({account->name, account->id});
    }
    if (const auto problem = check_standing_room(room)) {
      return invalid(*problem);
    }
    if (auto refusal = check_not_from_file()) {
      return *refusal;
    }
    standing_rooms::put(database, room);
    return logged(sentence("room_made_standing", subject), subject);
  }

  ClubReply end_standing() const {
    if (auto refusal = check_not_from_file()) {
      return *refusal;
    }
    return standing_rooms::remove(database, subject)
               ? logged(sentence("room_made_ordinary", subject), subject)
               : invalid(sentence("no_such_standing_room", quotable(subject)));
  }

  std::optional<Refusal> check_not_from_file() const {
    for (const StandingRoom& room : standing_rooms::list(database)) {
      if (!room.source.empty() && case_folded(room.name) == case_folded(subject)) {
        return forbidden(sentence("set_in_settings_file", quotable(subject)));
      }
    }
    return std::nullopt;
  }

  ClubReply set_message() const {
    message_of_the_day::save(database, text);
    return logged(text.empty() ? sentence("message_reset") : sentence("message_set"), {});
  }

  ClubReply sanction() const { return add_sanction(command, request, visitors); }
  ClubReply lift() const { return lift_sanction(command, request); }
  ClubReply on_name() const { return command_name(command, request); }
};

} // namespace

bool needs_visitors(const pb::ModerationCommand& request) {
  const std::string& action = request.action();
  return action == "ban" || action == "mute" || action == "close" || action == "players";
}

Refusal not_a_moderator() {
  return forbidden(sentence("moderator_only"));
}

ClubReply moderate(const Command& command, const pb::ModerationCommand& request,
                   const std::vector<Visitor>& visitors) {
  static const std::map<std::string_view, ClubReply (Handlers::*)() const> by_action{
      {"strike", &Handlers::strike},
      {"unstrike", &Handlers::strike},
      {"dismiss", &Handlers::dismiss},
      {"forbid", &Handlers::forbid},
      {"allow", &Handlers::forbid},
      {"close", &Handlers::close_room},
      {"make_standing", &Handlers::make_standing},
      {"end_standing", &Handlers::end_standing},
      {"message", &Handlers::set_message},
      {"ban", &Handlers::sanction},
      {"mute", &Handlers::sanction},
      {"unban", &Handlers::lift},
      {"unmute", &Handlers::lift},
      {"rename", &Handlers::on_name},
      {"delete", &Handlers::on_name},
      {"recover", &Handlers::on_name},
      {"role", &Handlers::on_name}};
  if (!command.by_moderator()) {
    return not_a_moderator();
  }
  const Handlers handlers{command, request, visitors};
  if (auto problem = check_text(handlers.subject, subject_limit);
      problem ||
      (problem = check_text(handlers.text, request.action() == "message" ? message_of_the_day_limit
                                                                         : reason_limit))) {
    return invalid(*problem);
  }
  if (const auto items = moderator_list(command, request, visitors)) {
    pb::ClubAnswer answer;
    answer.mutable_items()->Add(items->begin(), items->end());
    return answer;
  }
  const auto found = by_action.find(request.action());
  return found != by_action.end()
             ? (handlers.*found->second)()
             : invalid({"a moderator has no action " + in_quotes(request.action())});
}

} // namespace linefall::server

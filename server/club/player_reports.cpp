#include "club/player_reports.hpp"

#include "room/room.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

constexpr int most_open_reports = 5000;

} // namespace

Result<reports::Report> prepare_report(const PlayerList& players, const Player& sender,
                                       const pb::Report& request) {
  reports::Report report{.kind = "replay",
                         .subject = std::string{trimmed(request.name())},
                         .reporter = sender.name,
                         .text = std::string{trimmed(request.reason())}};
  if (const auto problem = check_text(report.text, reason_limit)) {
    return *problem;
  }
  if (request.match_id() != 0) {
    report.match = request.match_id();
    return report;
  }
  if (const auto problem = check_text(report.subject, player_name_limit)) {
    return *problem;
  }
  // A guest who has left can be found only by their address.
  if (request.chat().empty()) {
    const Player* named = players.with_name(report.subject);
    report.kind = "name";
    report.guest_address = named != nullptr && !named->account ? named->address : "";
    return report;
  }
  const RecentChat::Line* line =
      sender.room != nullptr ? sender.room->recent_chat().find(report.subject, request.chat())
                             : nullptr;
  if (line == nullptr) {
    return problem_of(sentence("not_in_recent_chat"));
  }
  report.kind = "chat";
  report.text = fmt::format("“{}” {}", request.chat(), report.text);
  report.guest_address = line->guest_address;
  return report;
}

ClubReply file_report(const Command& command, reports::Report report) {
  if (report.match) {
    const auto first = reports::first_player_of(command.database, *report.match);
    if (!first) {
      return invalid(sentence("no_such_match", *report.match));
    }
    report.subject = *first;
  } else if (const auto account = command.named(report.subject);
             !account && report.kind == "name" && report.guest_address.empty()) {
    return invalid(sentence("no_such_player", quotable(report.subject)));
  }
  if (reports::count_open(command.database) >= most_open_reports) {
    return Refusal{pb::ERROR_CODE_FULL, sentence("reports_waiting")};
  }
  reports::add(command.database, report, command.date);
  return answer_done(sentence("report_filed"));
}

} // namespace linefall::server

#include "cli/moderation.hpp"

#include "wire/text.hpp"

#include <fmt/chrono.h>
#include <iostream>

namespace linefall::cli {
namespace {

std::string item_line(const pb::ModerationItem& item) {
  const bool ends = item.kind() == "ban" || item.kind() == "mute";
  std::string line;
  const auto add = [&](bool wanted, const std::string& part) {
    line += wanted ? (line.empty() ? "" : "  ") + part : "";
  };
  const std::string date =
      fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(std::time_t{Millis{item.date()} / 1s}));
  add(item.id() != 0, fmt::format("{:>4}  {}", item.id(), date));
  add(true, item.kind());
  add(!item.subject().empty(), item.subject());
  add(item.id() == 0 && ends && item.date() != 0, "until " + date);
  add(item.match_id() != 0 && !item.subject().starts_with("match "),
      fmt::format("match {}", item.match_id()));
  add(!item.text().empty(), item.text());
  add(!item.by().empty(), "by " + item.by());
  // Reports and entries of the log have ids. The server itself reports only an inhuman pace.
  add(item.by().empty() && item.id() != 0,
      item.kind() == "pace" ? "by the server" : "by the operator");
  return printable(line);
}

/// False if the person at the terminal says no.
bool confirm(const pb::ClubAnswer& warning, pb::ModerationCommand& command) {
  const bool can_spare = warning.claimed_hit() > 0 && !command.spare_claimed();
  fmt::print(stderr, "{}.\nGo on? y for yes, {}n for no: ", printable(warning.done()),
             can_spare ? "g for guests only, " : "");
  std::string typed;
  std::getline(std::cin, typed);
  typed = case_folded(trimmed(typed));
  command.set_spare_claimed(command.spare_claimed() || typed.starts_with('g'));
  command.set_confirmed(typed.starts_with('y') || typed.starts_with('g'));
  return command.confirmed();
}

} // namespace

bool asks_before_acting(Format format) {
  return format == Format::text && is_terminal(stdin) && is_terminal(stdout);
}

void print_answer(const pb::ClubAnswer& answer, Format format) {
  using Json = nlohmann::ordered_json;
  for (const pb::ModerationItem& item : answer.items()) {
    print_line(format == Format::text ? item_line(item)
                                      : Json{{"id", item.id()},
                                             {"date", item.date()},
                                             {"kind", item.kind()},
                                             {"subject", item.subject()},
                                             {"by", item.by()},
                                             {"text", item.text()},
                                             {"matchId", item.match_id()}}
                                            .dump());
  }
  if (format == Format::json && !answer.done().empty()) {
    Json done = answer.tournament_id() != 0 ? Json{{"id", answer.tournament_id()}} : Json::object();
    done["done"] = answer.done();
    if (!answer.code().empty()) {
      done["code"] = answer.code();
    }
    print_line(done.dump());
  } else if (!answer.code().empty()) { // Alone on stdout, for a script.
    fmt::print(stderr, "{}.\n", printable(answer.done()));
    print_line(printable(answer.code()));
  } else if (format == Format::text && answer.items().empty()) {
    print_line(answer.done().empty() ? "There are none." : printable(answer.done()) + ".");
  }
}

Outcome moderate(const Credentials& who, pb::ModerationCommand command, Format format) {
  command.set_confirmed(command.confirmed() || !asks_before_acting(format));
  pb::ClubRequest request;
  *request.mutable_moderate() = command;
  const auto answer = ask_server(who, request);
  if (!answer) {
    return answer.problem();
  }
  if (answer->unconfirmed() && !command.confirmed()) {
    return confirm(*answer, command) ? moderate(who, command, format) : Problem{"nothing was done"};
  }
  print_answer(*answer, format);
  return std::nullopt;
}

} // namespace linefall::cli

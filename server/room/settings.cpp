#include "room/settings.hpp"

#include "wire/fields.hpp"
#include "wire/rules_wire.hpp"
#include "wire/sentence_wire.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace linefall::server {
namespace {

constexpr int max_teams = 4;
constexpr TextLimit reserved_name_limit{translatable("name for a reserved seat"),
                                        player_name_limit.shortest, player_name_limit.longest,
                                        player_name_limit.in_links};
constexpr Millis max_spectator_delay = 60s;

std::vector<std::string> reserved_names_in(const pb::ReservedSeats& in, FieldReader& read) {
  std::vector<std::string> names;
  read.number("the number of reserved seats", in.names_size(), 0, max_boards);
  for (int index = 0; index < std::min<int>(in.names_size(), max_boards); ++index) {
    const std::string name{trimmed(in.names(index))};
    if (const auto problem = check_text(name, reserved_name_limit)) {
      read.fail(*problem);
    } else if (std::ranges::count(names, case_folded(name), case_folded) == 0) {
      names.push_back(name);
    }
  }
  return names;
}

} // namespace

Result<Settings> changed(Settings settings, const pb::RoomSettings& in) {
  if (in.has_rules()) {
    const auto rules = from_wire(in.rules());
    if (!rules) {
      return rules.problem();
    }
    settings.rules = *rules;
  }
  if (in.has_start()) {
    const auto start = from_wire(in.start());
    if (!start) {
      return start.problem();
    }
    settings.start = *start;
  }
  if (in.race() && has_attacks(settings.rules)) {
    return problem_of(sentence("race_without_goal"));
  }
  settings.race = !has_attacks(settings.rules) && (in.has_race() ? in.race() : settings.race);
  if (const auto problem = check_text(in.password(), password_limit)) {
    return *problem;
  }
  pb::RoomSettings full = public_part(settings);
  full.MergeFrom(in);

  FieldReader read;
  if (settings.solo()) {
    settings.seats = read.number("a solo room's seats", in.has_seats() ? in.seats() : 1, 1, 1);
    settings.teams = read.number("a solo room's teams", full.teams(), 0, 0);
  } else {
    settings.seats = read.number("seats", full.seats(), 2, max_boards);
    settings.teams = full.teams() == 0 ? 0 : read.number("teams", full.teams(), 2, max_teams);
  }
  if (settings.race) {
    settings.teams = read.number("a race's teams", in.teams(), 0, 0);
  }
  settings.win_by = read.number("win_by", full.win_by(), 1, 2);
  settings.winner_stays = full.winner_stays();
  settings.first_to = read.number("first_to", full.first_to(), 1, max_first_to);
  settings.auto_start = read.choice("auto_start", full.auto_start(), AutoStart::off);
  settings.allow_auto_mode = full.allow_auto_mode();
  settings.spectator_delay = Millis{
      read.number("spectator_delay", full.spectator_delay(), 0, to_wire(max_spectator_delay))};
  settings.unlisted = full.unlisted();
  if (in.has_password()) {
    settings.password = in.password();
  }
  if (in.has_reserved()) {
    settings.reserved = reserved_names_in(in.reserved(), read);
  }
  if (std::ssize(settings.reserved) > settings.seats) {
    read.fail(problem_of(sentence("too_many_reserved", settings.reserved.size(), settings.seats)));
  }
  return read.finish(std::move(settings));
}

pb::RoomSettings public_part(const Settings& settings) {
  pb::RoomSettings out;
  *out.mutable_rules() = to_wire(settings.rules);
  out.set_seats(settings.seats);
  out.set_teams(settings.teams);
  out.set_first_to(settings.first_to);
  out.set_auto_start(enum_to_wire<pb::AutoStart>(settings.auto_start));
  out.set_allow_auto_mode(settings.allow_auto_mode);
  out.set_spectator_delay(to_wire(settings.spectator_delay));
  out.set_unlisted(settings.unlisted);
  out.set_race(settings.race);
  out.set_win_by(settings.win_by);
  out.set_winner_stays(settings.winner_stays);
  for (const std::string& name : settings.reserved) {
    out.mutable_reserved()->add_names(name);
  }
  if (settings.start) {
    *out.mutable_start() = to_wire(*settings.start);
  }
  return out;
}

pb::RoomSettings with_password(const Settings& settings) {
  pb::RoomSettings out = public_part(settings);
  out.set_password(settings.password);
  return out;
}

} // namespace linefall::server

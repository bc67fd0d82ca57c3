// The flags of `linefall-cli admin` and `linefall-cli tournament`. Only main.cpp includes this.
#pragma once

#include "cli/admin.hpp"
#include "cli/moderation.hpp"
#include "cli/tournament.hpp"
#include "program/program.hpp"
#include "wire/frames.hpp"
#include "wire/text.hpp"

namespace linefall::cli {

inline CLI::App* add_club_command(CLI::App& app, const std::string& name, const std::string& help,
                                  Credentials& who) {
  CLI::App* group = app.add_subcommand(name, help);
  group->require_subcommand(1);
  add_address_option(*group, "--server", who.server, "host, host:port or a URL (this machine)");
  group->add_option("--token", who.token, "The server's admin_token")
      ->envname("LINEFALL_ADMIN_TOKEN");
  group->add_option("--secret", who.secret, "Or a claimed name's secret")
      ->envname("LINEFALL_SECRET");
  group->add_option("--name", who.name,
                    "Or a claimed name whose secret this computer has (the game's latest)");
  group->add_option("--data-dir", who.data_dir, "The folder that has those secrets")
      ->type_name("DIR");
  add_server_password_option(*group, who.server_password);
  return group;
}

class AdminFlags {
public:
  explicit AdminFlags(CLI::App& app)
      : group_{add_club_command(app, "admin", "Commands for a server's operator and moderators",
                                who_)} {
    for (const AdminCommand& known : admin_commands) {
      add(known.name, known.help, known.parameter, nullptr);
    }
    for (const ModeratorCommand& known : moderator_commands) {
      add(known.name, known.help, known.first, known.second);
    }
    for (const char* name : {"ban", "mute"}) {
      CLI::App* command = group_->get_subcommand(name);
      command->add_option("--minutes", minutes_, "How long it lasts (until it is lifted)")
          ->check(number_in(1, most));
      command->add_flag("--spare-claimed", spare_claimed_,
                        "At an address, leave claimed names alone");
      command->add_flag("--yes", confirmed_, "Do not first say whom it would hit");
    }
    for (const char* name : {"ban", "mute", "strike", "delete", "close"}) {
      group_->get_subcommand(name)->add_option("--reason", text_,
                                               "For the log, and for whoever is banned or muted");
    }
    CLI::App* standing = group_->get_subcommand("make-standing");
    standing
        ->add_option("--owner", owners_, "A claimed name that may be its host; any number of times")
        ->allow_extra_args(false);
    standing->add_option("--settings", settings_, "As JSON (those that the room has now)");
  }

  bool parsed() const { return group_->parsed(); }

  Outcome run(Format format) const {
    const std::string name = group_->get_subcommands().front()->get_name();
    const auto* route =
        std::ranges::find(admin_commands, std::string_view{name}, &AdminCommand::name);
    const auto* known =
        std::ranges::find(moderator_commands, std::string_view{name}, &ModeratorCommand::name);
    // The HTTP route takes only a plain ban, and gives the answer that scripts expect.
    const bool detailed = minutes_ > 0 || spare_claimed_ || !text_.empty() ||
                          (asks_before_acting(format) && !confirmed_);
    const bool by_moderator =
        who_.token.empty() && (name == "ban" || name == "unban" || name == "list");
    if (route != admin_commands.end() && !by_moderator && !(name == "ban" && detailed)) {
      return administer(*route, who_, subject_, format);
    }
    pb::ModerationCommand command;
    command.set_action(known != moderator_commands.end() ? known->action
                       : name == "list"                  ? "players"
                                                         : name);
    command.set_subject(name == "message" ? "" : printable(subject_));
    command.set_text(printable(name == "message" ? subject_ : text_));
    command.set_id(id_);
    command.set_minutes(minutes_);
    command.set_spare_claimed(spare_claimed_);
    command.set_confirmed(confirmed_);
    for (const std::string& owner : owners_) {
      command.add_owners(printable(owner));
    }
    if (!settings_.empty()) {
      const auto settings = parse_room_settings(settings_);
      if (!settings) {
        return Problem{"--settings: " + settings.why()};
      }
      *command.mutable_settings() = *settings;
    }
    return moderate(who_, command, format);
  }

private:
  void add(const char* name, const char* help, const char* first, const char* second) {
    CLI::App* command = group_->add_subcommand(name, help);
    if (first != nullptr) {
      (std::string_view{first} == "ID" ? command->add_option(first, id_)
                                       : command->add_option(first, subject_))
          ->required();
    }
    if (second != nullptr) {
      command->add_option(second, text_)->required();
    }
  }

  Credentials who_;
  CLI::App* group_;
  std::string subject_;
  std::string text_;
  std::int64_t id_ = 0;
  int minutes_ = 0;
  bool spare_claimed_ = false;
  bool confirmed_ = false;
  std::vector<std::string> owners_;
  std::string settings_;
};

class TournamentFlags {
public:
  explicit TournamentFlags(CLI::App& app)
      : group_{add_club_command(app, "tournament", "Create, run and show tournaments", who_)} {
    add_create();
    group_->add_subcommand("list", "List them, those that are not over first");
    add("show", "Show its entrants, and its series with their numbers");
    add("start", "Start it, with those who have checked in");
    add("seed", "Set the top seeds; the rest follow by rating")->add_option("NAME", names_);
    add("fit-rounds", "Give a Swiss enough rounds to leave one unbeaten, in place of --rounds");
    add("pause", "Let no round start, and stop the no-show clocks");
    add("resume", "Undo that");
    add("cancel", "End it, with no places");
    add("disqualify", "Take an entrant out")->add_option("NAME", names_)->required()->expected(1);
    add_on_series("score", "Correct the score of a series")
        ->add_option("WINS", wins_, "Of each of its players")
        ->required()
        ->expected(2);
    add_on_series("award", "Give a series to one of its players")
        ->add_option("NAME", names_)
        ->required()
        ->expected(1);
    add_on_series("replay", "Have a series played again from 0-0");
    add_on_series("undo", "Take back the result of a series");
    add_on_series("feature", "Show a series on the overlay");
    add("enter", "Enter it, and check in if that is open");
    add("withdraw", "Leave it");
  }

  bool parsed() const { return group_->parsed(); }

  Outcome run(Format format) const {
    const std::string name = group_->get_subcommands().front()->get_name();
    if (name == "create") {
      return create_tournament(who_, wanted_, format);
    }
    if (name == "list" || name == "show") {
      return name == "list" ? list_tournaments(who_, format) : show_tournament(who_, id_, format);
    }
    pb::TournamentCommand command;
    command.set_id(id_);
    command.set_action(name == "fit-rounds" ? "fit_rounds" : name);
    command.set_series(series_);
    command.mutable_wins()->Add(wins_.begin(), wins_.end());
    for (const std::string& each : names_) {
      command.add_names(printable(each));
    }
    return command_tournament(who_, command, format);
  }

private:
  void add_create() {
    CLI::App* create = group_->add_subcommand("create", "Open one for entries");
    create->add_option("NAME", wanted_.name)->required();
    create->add_option("--format", wanted_.format)
        ->required()
        ->check(CLI::IsMember({"single", "double", "round-robin", "swiss"}));
    create->add_option("--first-to", wanted_.first_to, "The wins that take a series (2)")
        ->check(number_in(1, 99));
    create
        ->add_option("--finals-first-to", wanted_.finals_first_to,
                     "In the final of an elimination (the same)")
        ->check(number_in(1, 99));
    create->add_option("--rounds", wanted_.rounds, "Of a Swiss (enough to leave one unbeaten)")
        ->check(number_in(1, 255));
    create->add_option("--rules", wanted_.rules,
                       "As JSON, a mode, or the link of a preset (league)");
    create->add_option("--at", wanted_.start,
                       "Start by itself at 'YYYY-MM-DD HH:MM', in this computer's time");
    create
        ->add_option("--no-show-seconds", wanted_.no_show_seconds,
                     "How long a player may keep a series waiting (180)")
        ->check(number_in(5, 3600));
  }

  CLI::App* add(const std::string& name, const std::string& help) {
    CLI::App* command = group_->add_subcommand(name, help);
    command->add_option("ID", id_, "The tournament's number")->required();
    return command;
  }

  CLI::App* add_on_series(const std::string& name, const std::string& help) {
    CLI::App* command = add(name, help);
    command->add_option("SERIES", series_, "Its number, as show prints it")->required();
    return command;
  }

  Credentials who_;
  CLI::App* group_;
  NewTournament wanted_;
  std::int64_t id_ = 0;
  int series_ = 0;
  std::vector<int> wins_;
  std::vector<std::string> names_;
};

} // namespace linefall::cli

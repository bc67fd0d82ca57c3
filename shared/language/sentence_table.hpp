// Every sentence of the server's that has a code. Clients know a released code and the order of its
// values, and scripts read its English, so add lines and change none.
#pragma once

#include "language/translate.hpp"

#include <array>

namespace linefall {

enum class SentenceKind : std::uint8_t {
  plain,        ///< It has a value for each placeholder.
  counted,      ///< The same, and the first is a number that picks a plural form.
  phrase_first, ///< As `plain`, and the first value is an English phrase, which is translated too.
  sanction,     ///< Its values are the minutes that are left, or 0 for no end, and the reason.
  phrases, ///< Its values are any number of English phrases, which fill one placeholder as a list.
};

struct SentenceForm {
  std::string_view code;
  std::string_view english;
  SentenceKind kind = SentenceKind::plain;
};

/// Marks a text that has one form in English, and that a translation may give plural forms.
constexpr const char* translatable_counted(const char* english) {
  return english;
}

inline constexpr auto sentence_forms = std::to_array<SentenceForm>({
    // What a room or the server announces in the chat.

    {"player_joined", translatable("{} is here")},
    {"player_left", translatable("{} has left")},
    {"new_host", translatable("{} is now the host")},
    {"player_idle", translatable("{} was idle, and is now watching")},
    {"player_kicked", translatable("The host kicked {}")},
    {"player_banned", translatable("The host banned {}")},
    {"round_aborted", translatable("The host aborted the round")},
    // Translators: "on hold" means delayed, and is not the held piece.
    {"room_on_hold", translatable("The host has put the next round on hold")},
    // Translators: "on hold" means delayed, and is not the held piece.
    {"room_off_hold", translatable("The room is no longer on hold")},
    {"idle_host_off_hold", translatable("The host is idle, so the room is no longer on hold")},
    {"idle_host_auto_start",
     translatable("The host is idle, so rounds now start when everyone is ready")},
    {"wins_set", translatable("The host set the wins of {} to {}")},
    {"team_wins_set", translatable("The host set the wins of team {} to {}")},
    {"series_given", translatable("The host gave the series to {}")},
    {"series_given_to_team", translatable("The host gave the series to team {}")},
    {"handicap_changed", translatable("The host changed the handicap of {}")},
    {"rules_changed", translatable("The host changed the rules: {}"), SentenceKind::phrases},
    {"one_team", translatable("Everyone is on one team, so no round can start")},
    {"series_resumed", translatable("The same sides are back, so their series goes on")},
    {"series_restarted", translatable("The sides have changed, so a new series starts at 0–0")},
    // Translators: a name, its wins, the other's wins, and the other name.
    {"score_corrected", translatable("The score is now {} {}–{} {}")},
    {"tournament_paused", translatable("The organiser has paused the tournament")},
    {"tournament_resumed", translatable("The tournament goes on")},
    {"bot_left_behind", translatable("A bot could not come along: {}"), SentenceKind::phrases},
    {"name_replaced", translatable("That name is not allowed on this server, so you are {}")},
    {"no_new_rounds", translatable("The server is shutting down, and starts no new rounds")},
    {"restart_begun",
     translatable_counted(
         "The server is restarting. Rounds under way have {} seconds to finish; the room stays"),
     SentenceKind::counted},
    {"shutdown_begun",
     translatable_counted(
         "The server is shutting down. Rounds under way have {} seconds to finish"),
     SentenceKind::counted},
    {"result_not_stored",
     translatable("That result could not be stored. It has been kept for the server's operator")},

    // Why a player is no longer in a room, or on the server.

    {"kicked_from_room", translatable("the host kicked you from the room")},
    {"banned_and_removed", translatable("the host banned you from the room")},
    {"room_filled_up", translatable("the room filled up while you were away")},
    {"room_reopened", translatable("the room's players had all left, and it has been opened anew")},
    {"room_closed", translatable("a moderator has closed the room")},
    {"room_taken_by_tournament", translatable("a tournament needs that room's name")},
    // Translators: a standing room stays open while it is empty.
    {"room_now_standing", translatable("that name now belongs to a standing room")},
    {"earlier_result_changed", translatable("the organiser has changed an earlier result")},
    {"series_over", translatable("the series is over")},
    {"moved_to_other_device", translatable("you are now playing on another device")},
    {"connection_replaced", translatable("another connection has taken over this player")},
    {"idle_too_long", translatable_counted("you were in no room for {} seconds"),
     SentenceKind::counted},
    {"removed_by_operator", translatable("the server's operator has removed you")},
    {"secret_replaced", translatable("your name has been given a new secret")},
    {"name_deleted", translatable("your name has been deleted")},
    {"banned_from_server", translatable("the server's operator has banned you"),
     SentenceKind::sanction},
    {"address_banned", translatable("the server's operator has banned your address"),
     SentenceKind::sanction},
    {"name_banned", translatable("the server's operator has banned that name"),
     SentenceKind::sanction},
    {"muted_by_moderator", translatable("a moderator has muted you"), SentenceKind::sanction},

    // Refusals of the server as a whole.

    {"shutting_down", translatable("the server is shutting down")},
    {"database_down", translatable("the server cannot use its database just now; try again later")},
    {"protocol_mismatch", translatable("the server speaks protocol version {} and the client "
                                       "version {}; update the older of the two")},
    {"server_needs_password", translatable("this server needs a password")},
    {"wrong_server_password", translatable("that is not this server's password")},
    {"no_records_here",
     translatable("this server stores nothing, so it has no records or tournaments")},
    {"requests_waiting", translatable("too many requests are waiting for an earlier one")},
    {"too_large_to_send",
     translatable("that is too large to send here; get it from the server's page")},
    {"server_connection_limit",
     translatable_counted("this server has its limit of {} connections; try again later"),
     SentenceKind::counted},
    {"server_room_limit",
     translatable_counted("this server has its limit of {} rooms; try again later"),
     SentenceKind::counted},
    {"server_bot_limit",
     translatable_counted("this server has its limit of {} server-run bots; try again later"),
     SentenceKind::counted},
    {"server_download_limit",
     translatable("this server has its limit of {} KiB of downloads under way; try again later")},
    {"address_connection_limit",
     translatable_counted("your address has its limit of {} connections on this server"),
     SentenceKind::counted},
    {"address_room_limit",
     translatable_counted("your address has its limit of {} rooms on this server"),
     SentenceKind::counted},
    {"address_bot_limit",
     translatable_counted("your address has its limit of {} server-run bots on this server"),
     SentenceKind::counted},
    {"address_download_limit",
     translatable("your address has its limit of {} KiB of downloads under way on this server")},
    {"new_name_limit",
     translatable_counted(
         "your address has reached its limit of {} new names an hour; wait a while"),
     SentenceKind::counted},
    {"wrong_password_limit",
     translatable_counted(
         "your address has reached its limit of {} wrong passwords a minute; wait a while"),
     SentenceKind::counted},
    {"request_limit",
     translatable_counted(
         "your address has reached its limit of {} requests a minute; wait a while"),
     SentenceKind::counted},
    {"report_limit",
     translatable_counted("your address has reached its limit of {} reports an hour; wait a while"),
     SentenceKind::counted},
    {"room_name_limit",
     translatable_counted("your address has reached its limit of {} names of unlisted or new rooms "
                          "a minute; wait a while"),
     SentenceKind::counted},

    // Refusals of a value. The first value of those about a text is its kind, such as "room name".

    {"text_not_linkable", translatable("the {} cannot be {}, since no link could lead to it"),
     SentenceKind::phrase_first},
    {"text_not_utf8", translatable("the {} is not valid UTF-8"), SentenceKind::phrase_first},
    {"text_has_control", translatable("the {} has a control character ({})"),
     SentenceKind::phrase_first},
    {"text_wrong_length", translatable("the {} has {} characters, and must have {} to {}"),
     SentenceKind::phrase_first},
    {"text_not_visible", translatable("the {} has no visible character"),
     SentenceKind::phrase_first},
    // Translators: the first value is the name of a setting, such as first_to.
    {"out_of_range", translatable("{} is {}, and must be {} to {}")},
    // Translators: keep line_goal and garbage_goal, which are the names of settings.
    {"goal_needed",
     translatable("a game that is won by the best time needs either line_goal or garbage_goal")},
    // Translators: keep line_goal and garbage_goal, which are the names of settings.
    {"goal_not_allowed",
     translatable("line_goal and garbage_goal must be 0 unless the game is won by the best time")},
    {"race_without_goal",
     translatable("a race needs rules that go by time or by score, such as sprint, dig or ultra")},
    {"too_many_reserved", translatable("{} seats are reserved, but the room has {}")},

    // Refusals about names.

    {"name_taken", translatable("\"{}\" is someone else's name, or looks like it; choose another")},
    {"name_reserved", translatable("\"{}\" is a name that the server uses; choose another")},
    {"name_means_deleted",
     translatable("\"{}\" stands for those who have deleted their names; choose another")},
    {"name_forbidden", translatable("\"{}\" is not allowed on this server; choose another name")},
    {"name_has_mark", translatable("a claimed name cannot have a {} in it")},
    {"name_in_use", translatable("\"{}\" is signed in on another connection")},
    {"name_is_bots", translatable("that name is a bot's")},
    {"name_is_persons", translatable("that name is a person's, not a bot's")},
    {"name_change_in_round",
     translatable("a name cannot change in a round, or in the queue for one")},
    {"unknown_secret", translatable("no name on this server is claimed with that secret")},
    {"malformed_secret",
     translatable(
         "that is not a whole secret: one starts with \"linefall-\" and has 58 characters")},
    // Translators: the first value is a refusal, such as "that name is a bot's".
    {"refused_after_recovery", translatable("{}. Its new secret is {}"),
     SentenceKind::phrase_first},
    {"guests_only", translatable("this server stores nothing, so all are its guests")},
    {"not_signed_in", translatable("you are a guest; claim a name or sign in first")},
    {"already_signed_in", translatable("you are signed in already")},
    {"wrong_sign_in_host", translatable("names are signed in to only at {}, not at \"{}\"")},
    {"malformed_recovery_code",
     translatable("a recovery code has 16 letters and digits, such as 7K2M-Q9XD-41HB-ZR0T")},
    {"wrong_recovery_code", translatable("that code is wrong, has been used, or has expired")},
    {"playing_on_other_device",
     translatable("you are playing on another device; finish there first")},
    {"seated_on_other_device", translatable("you have a seat here on another device")},

    // Refusals about rooms.

    {"no_such_room", translatable("there is no room called \"{}\"")},
    {"not_in_a_room", translatable("you are not in a room; join one first")},
    {"room_needs_password", translatable("this room needs a password")},
    {"wrong_room_password", translatable("that is not this room's password")},
    {"banned_from_room", translatable("the host has banned you from this room")},
    // Translators: the value is the number of people.
    {"room_full", translatable("this room is full, with {} in it")},
    {"seats_taken", translatable("every seat is taken")},
    {"seats_for_series", translatable("these seats are for {} and {}")},
    {"seats_for_quick_match", translatable("only its two players can sit in a quick match")},
    {"client_too_old",
     translatable(
         "this room's rules need a newer Linefall. Update it, or play in a browser at {}")},
    {"other_client_too_old",
     translatable("a player's Linefall is too old for those rules; change them between rounds")},
    {"auto_mode_forbidden", translatable("auto mode is not allowed in this room")},
    {"spectator_cannot_play", translatable("a spectator cannot play; take a seat first")},
    {"spectator_cannot_be_ready", translatable("a spectator cannot be ready; take a seat first")},
    {"not_in_round", translatable("you are not in a round yet")},
    {"countdown_running", translatable("the countdown is still running")},
    {"ranked_set_goes_on", translatable("a ranked set goes on to its end, and leaving loses it")},
    {"restart_needs_solo", translatable("only a solo game can be restarted")},
    {"restart_needs_player", translatable("only the player can restart their game")},
    // Translators: a seed is the number that decides the pieces.
    {"seed_needs_solo", translatable("only a solo game can be given a seed")},
    {"muted_by_host", translatable("the host has muted you")},
    {"too_much_chat", translatable_counted("that is too much chat; wait {} seconds"),
     SentenceKind::counted},
    {"chat_busy", translatable("this room's chat is very busy; try again in a moment")},
    {"no_teams", translatable("this room has no teams")},
    {"team_needs_seat", translatable("only a seated player has a team")},
    {"team_change_in_round", translatable("teams can only change between rounds")},
    {"host_only", translatable("only the room's host can do that")},
    {"host_only_moves", translatable("only the room's host can move someone else")},

    // Refusals of a host's requests.

    {"solo_or_versus",
     translatable("a room cannot change between solo and versus; create another")},
    {"round_under_way", translatable("a round is already under way")},
    {"no_round", translatable("no round is under way")},
    {"nobody_seated", translatable("nobody is seated")},
    {"needs_two_teams", translatable("a round needs players on two teams")},
    {"needs_two_players", translatable("a round needs two seated players")},
    // Translators: "on hold" means delayed, and is not the held piece.
    {"solo_cannot_hold", translatable("a solo room cannot be put on hold")},
    {"score_set_in_round",
     translatable("the score can only be set between rounds; put the room on hold first")},
    {"score_needs_seat", translatable("only a seated player in a versus room has a score")},
    {"host_must_be_person", translatable("only a person can be made the host")},
    {"host_must_be_owner", translatable("only its owners can be the host of a standing room")},
    {"owner_exempt", translatable("whoever made the room cannot be banned or muted in it")},
    {"owner_mutes_self", translatable("only whoever made the room can mute or unmute themselves")},
    {"host_kicks_self", translatable("the host cannot kick themselves; leave instead")},
    {"player_not_here", translatable("player {} is not in this room")},

    // Refusals about tournaments.

    {"no_such_tournament", translatable("there is no tournament {}")},
    {"entering_needs_name", translatable("only a claimed name can enter a tournament")},
    {"creating_needs_name", translatable("only a claimed name can create a tournament")},
    {"creating_needs_moderator",
     translatable("on this server only moderators can create a tournament")},
    {"creating_needs_organiser",
     translatable("on this server only organisers and moderators can create a tournament")},
    {"own_tournament_limit",
     translatable_counted("you have {} tournaments that are not over; finish or cancel one"),
     SentenceKind::counted},
    {"server_tournament_limit",
     translatable_counted("the server has {} tournaments that are not over"),
     SentenceKind::counted},
    {"start_out_of_range", translatable("the start must be in the future, and within a year")},
    {"rounds_need_swiss", translatable("only a Swiss has a number of rounds to choose")},
    {"final_needs_elimination", translatable("only an elimination has a final")},
    {"named_not_entered", translatable("\"{}\" has not entered that tournament")},
    {"named_twice", translatable("\"{}\" is named twice")},
    {"tournament_over", translatable("that tournament is over")},
    {"tournament_started", translatable("that tournament has started")},
    {"tournament_not_running", translatable("that tournament is not running")},
    {"tournament_full", translatable_counted("that tournament is full, with {} entrants"),
     SentenceKind::counted},
    {"disqualified", translatable("the organiser has disqualified you")},
    {"not_entered", translatable("you have not entered that tournament")},
    {"name_not_entered", translatable("that name has not entered")},
    {"check_in_not_open", translatable_counted("check-in opens {} minutes before the start"),
     SentenceKind::counted},
    {"organiser_only", translatable("only the tournament's organiser or a moderator can do that")},
    {"too_few_entrants",
     translatable("a tournament needs two entrants who have checked in, and has {}")},
    {"too_many_swiss_rounds",
     translatable("{} entrants can play at most {} rounds of a Swiss with no pairing repeated, not "
                  "{}; wait for more, or fit the rounds to them")},
    {"no_such_series", translatable("that tournament has no series {} under way or over")},
    {"later_series_depends",
     translatable("a later series has been built on that result; replay that one first")},
    {"impossible_score", translatable("{}–{} is no score of a series that is first to {}")},
    {"name_not_in_series", translatable("that name does not play in that series")},
    {"series_has_no_result",
     translatable("that series has no result yet; correct its score instead")},
    {"featured_must_be_live", translatable("only a series that is being played can be featured")},

    // What a lookup has not found. The id is as it was asked for, and may be no number.

    {"match_not_found", translatable("there is no match \"{}\"")},
    {"replay_not_found", translatable("there is no replay of match \"{}\"")},
    {"series_not_found", translatable("there is no series \"{}\"")},
    {"tournament_not_found", translatable("there is no tournament \"{}\"")},
    {"names_unclaimed", translatable("\"{}\" and \"{}\" are not both claimed names")},

    // Refusals about reports and moderation.

    {"no_such_match", translatable("there is no match {}")},
    {"not_in_recent_chat", translatable("that player has not lately said that in your room")},
    {"no_such_player", translatable("nobody here is called \"{}\"")},
    {"reports_waiting",
     translatable("the moderators have too many reports waiting; try again later")},
    {"moderator_only", translatable("only a moderator can do that")},
    {"operator_only_roles", translatable("only the operator can give or take a role")},
    {"operator_only_moderators", translatable("only the operator can do that to a moderator")},
    {"moderator_at_address",
     translatable("a moderator is at that address; spare the claimed names, or ask the operator")},
    {"room_empty", translatable("nobody is in a room called \"{}\"")},
    {"no_such_standing_room", translatable("there is no standing room called \"{}\"")},
    {"set_in_settings_file",
     translatable("\"{}\" is in the server's settings file; change it there")},
    {"standing_name_reserved",
     translatable("that is the name of a tournament's room, which cannot be a standing room")},
    {"standing_room_solo",
     translatable("a standing room is for several players; with those rules, make it a race")},
    {"too_many_owners", translatable_counted("a standing room has at most {} owners"),
     SentenceKind::counted},
    {"forbidden_list_full", translatable_counted("the list has {} names, which is all that it can"),
     SentenceKind::counted},
    {"forbids_every_name", translatable("that would forbid every name")},
    {"name_unclaimed", translatable("nobody has claimed the name \"{}\"")},
    {"no_such_subject", translatable("\"{}\" is no player here, no claimed name and no address")},
    {"several_guests",
     translatable(
         "several guests are called \"{}\"; find the one among the players, and give the address")},
    {"no_such_ban", translatable("there is no ban on \"{}\"")},
    {"no_such_mute", translatable("there is no mute on \"{}\"")},
    {"already_forbidden", translatable("\"{}\" is on the list already")},
    {"not_forbidden", translatable("\"{}\" is not on the list")},
    {"cannot_strike", translatable("there is no match {}, or it is struck already")},
    {"cannot_unstrike", translatable("there is no match {}, or it is not struck")},
    {"no_such_report", translatable("there is no open report {}")},

    // What a club's command has done.

    {"you_withdrew", translatable("You have withdrawn")},
    {"you_checked_in", translatable("You have entered, and are checked in")},
    {"you_entered",
     translatable_counted("You have entered. Check in during the {} minutes before the start"),
     SentenceKind::counted},
    {"tournament_created", translatable("{} is open for entries, as tournament {}")},
    {"start_done", translatable("The tournament has started")},
    {"seeds_set", translatable("The seeds are set")},
    {"rounds_fitted", translatable("It will have enough rounds to leave one unbeaten")},
    {"pause_done", translatable("The tournament is paused. Rounds under way go on to their end")},
    {"cancel_done", translatable("The tournament is cancelled")},
    {"entrant_disqualified", translatable("{} is disqualified")},
    {"series_scored", translatable("Series {} stands at {}–{}")},
    {"series_awarded", translatable("Series {} goes to {}")},
    {"series_replayed", translatable("Series {} is played again from {}–{}")},
    {"series_undone", translatable("Series {} has no result now, and goes on")},
    {"series_featured", translatable("Series {} is on the overlay")},
    {"report_filed", translatable("The moderators will see your report")},
    {"report_closed", translatable("The report is closed")},
    {"match_struck", translatable("Match {} is struck from the leaderboards and ratings")},
    {"match_restored", translatable("Match {} counts again")},
    {"forbid_done", translatable("{} is forbidden")},
    {"forbid_done_but_owned",
     translatable("{} is forbidden, but its owner keeps it until you rename them")},
    {"allow_done", translatable("{} is allowed again")},
    {"close_done", translatable("The room {} is closed")},
    {"room_made_standing", translatable("{} is a standing room")},
    {"room_made_ordinary", translatable("{} is an ordinary room now")},
    {"message_set", translatable("The message of the day is set")},
    {"message_reset",
     translatable("The message of the day is the one in the server's settings again")},
    {"name_changed", translatable("{} is now {}")},
    {"delete_done", translatable("{} is deleted")},
    {"recovery_code_issued",
     translatable("The code for {} works once, within {} hours. Using it revokes the old secret")},
    {"address_in_use",
     translatable("That is the address {}. Guests there now: {}. Claimed names: {}")},
    {"ban_on_name", translatable("Banned {} until it is lifted")},
    {"timed_ban_on_name", translatable("Banned {} for {} min")},
    {"ban_on_guests", translatable("Banned guests at {} until it is lifted")},
    {"timed_ban_on_guests", translatable("Banned guests at {} for {} min")},
    {"ban_on_address", translatable("Banned everyone at {} until it is lifted")},
    {"timed_ban_on_address", translatable("Banned everyone at {} for {} min")},
    {"mute_on_name", translatable("Muted {} until it is lifted")},
    {"timed_mute_on_name", translatable("Muted {} for {} min")},
    {"mute_on_guests", translatable("Muted guests at {} until it is lifted")},
    {"timed_mute_on_guests", translatable("Muted guests at {} for {} min")},
    {"mute_on_address", translatable("Muted everyone at {} until it is lifted")},
    {"timed_mute_on_address", translatable("Muted everyone at {} for {} min")},
    {"ban_lifted", translatable("Lifted the ban on {}")},
    {"mute_lifted", translatable("Lifted the mute on {}")},
});

} // namespace linefall

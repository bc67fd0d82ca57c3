// Every screen of the game. Each is a file of its own, and is known to the others only from here.
#pragma once

#include "game/state/context.hpp"
#include "language/translate.hpp"

namespace linefall::game {

ScreenPointer title_screen();
ScreenPointer modes_screen(Scope scope);
ScreenPointer servers_screen();

/// `room` is what its name field starts with, and `role` what is wanted there.
ScreenPointer rooms_screen(std::string room, pb::Role role);

/// For a server that has just asked for its password.
ScreenPointer password_screen(PendingJoin pending);

inline constexpr std::string_view account_screen_name = translatable("Your name");
ScreenPointer account_screen();
ScreenPointer queue_screen(Millis now);

/// A board to play on while the player waits, as they have since then, for what `waiting_for` says.
ScreenPointer warm_up_screen(const Rules& rules, std::string waiting_for, Millis since, Millis now);
/// Stands in while a server or a round is on its way.
ScreenPointer waiting_screen(Scope scope = Scope::server);

ScreenPointer room_screen();
ScreenPointer room_rules_screen();
ScreenPointer rule_details_screen();

/// The player's own presets. In a room its rules can be saved, and its host can use one.
ScreenPointer presets_screen(Scope scope);

/// What can be done with one, which may have come by a link.
ScreenPointer preset_screen(Preset preset, Scope scope);

ScreenPointer member_screen(PlayerId player);
ScreenPointer add_bot_screen();

// These need a server that has a club.
ScreenPointer tournaments_screen();
ScreenPointer new_tournament_screen(const Context& context);
inline constexpr std::string_view tournament_screen_name = translatable("Tournament");
ScreenPointer tournament_screen(std::int64_t id);
/// `organises` is whether the player may correct it.
ScreenPointer series_screen(std::int64_t tournament, int number, bool organises);
/// What the organiser can do about one.
ScreenPointer entrant_screen(const pb::Tournament& tournament, std::string name);
ScreenPointer leaderboards_screen();
ScreenPointer profile_screen(std::string name);
ScreenPointer report_screen(pb::Report report);
ScreenPointer moderation_screen();
/// What a moderator can do about a name or an address.
ScreenPointer sanction_screen(std::string subject);

ScreenPointer practice_screen();
/// At the piece that was in play at that time, or else at the worst mistake once that is known.
ScreenPointer review_screen(const Context& context, Replay replay, BoardId board,
                            std::optional<Millis> at = {});
/// Shows a fumen's pages, or says what is wrong with it and returns false.
bool open_fumen(Context& context, std::string_view text);

/// For playing and for spectating.
ScreenPointer play_screen();
ScreenPointer chat_screen();
ScreenPointer results_screen();

ScreenPointer replays_screen(const ReplayFolder& replay_folder);

ScreenPointer settings_screen();
ScreenPointer data_screen();

/// Typing for a gamepad or a pointer. The text belongs to the screen beneath.
ScreenPointer keyboard_screen(const TextRequest& request);

/// Opens the pause screen, if the play screen is on top with a round running.
void pause_if_playing(Context& context);

/// Opens the screen that plays a replay.
void watch_replay(Context& context, Replay replay);

/// The same screen, as all that a page shows: it has no way back.
ScreenPointer lone_replay_screen(Replay replay, Millis now);

/// Opens the help, or closes it.
void open_help(Context& context);

} // namespace linefall::game

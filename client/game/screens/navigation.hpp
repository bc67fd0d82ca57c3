// Takes the player to a server, a room or the quick-match queue, and opens the screen for it.
#pragma once

#include "game/state/context.hpp"

namespace linefall::game {

/// Connects, and opens the server's list of rooms.
void go_to_server(Context& context, const Address& address);

/// Connects again, and repeats the join that the server's password stopped.
void retry_join(Context& context, const PendingJoin& pending);
/// Of the connected server.
void show_tournament(Context& context, std::int64_t id);

/// A solo game, or a room with a bot: on the connected server, or else on the game's own.
/// In a browser, a player who has a claimed name plays solo games on the page's server, to rank.
void play_mode(Context& context, Mode mode, const std::string& room = {});

/// The same, always on the game's own server.
void play_mode_here(Context& context, Mode mode);

/// Starts a match against the bot that the player's progress names, on the game's own server.
void spar(Context& context);

/// Opens the game's own server to the local network, with one room.
void host_game(Context& context);

/// Alone, or against a bot if its rules have attacks.
void play_preset(Context& context, const Preset& preset);

/// Creates a room with those rules on the connected server, or in a browser on the page's.
void open_room_with(Context& context, const Preset& preset);

enum class QuickMatchKind : std::uint8_t { one_round, ranked_set };

void queue_for_quick_match(Context& context, QuickMatchKind kind);

/// For the same kind as last time.
void queue_again(Context& context);

void watch_replay_file(Context& context, std::string_view file);
/// Opens the review, at the player's own board.
void review_replay_file(Context& context, std::string_view file);

} // namespace linefall::game

// The game's connection to one server, which may be its own, and what it shows of that server.
#pragma once

#include "game/play/round_display.hpp"
#include "game/state/launch.hpp"
#include "session/series_follower.hpp"
#include "wire/invitation.hpp"

namespace linefall::game {

/// The server and room that the player asked for. It is asked for again after a password prompt.
struct PendingJoin {
  Address address;
  std::optional<pb::Join> join;
  std::optional<ai::AutoPlayer> bot; ///< An opponent for the next room that is entered.
  std::int64_t tournament = 0;       ///< Its screen is to open.
  std::optional<Mode>
      ranked_solo; ///< The only purpose of the visit. Without the server it is played here.
};

/// A round of the series that is being played, or has just been.
struct PlayedRound {
  pb::RoundEnded result;
  std::string replay_file; ///< Only its players are sent one.
};

class ServerConnection {
public:
  ServerConnection(std::shared_ptr<client::Session> session, std::optional<OwnServer> server)
      : server_{std::move(server)}, session_{std::move(session)} {}

  client::Session& session() { return *session_; }
  const client::Session& session() const { return *session_; }

  /// Sends the request that `fill` writes into a pb::ClientMessage.
  template <typename Fill> void ask(const Fill& fill) {
    pb::ClientMessage message;
    fill(message);
    session().request(message);
  }

  /// Leaves the room, or the queue for one.
  void leave();

  void set_ready(bool ready);
  void set_on_hold(bool on);
  void toggle_seat();
  void set_targeting(pb::Targeting targeting);
  void add_bot(std::string_view player, double pieces_per_second);

  /// Its answer or its refusal is told to the player.
  void command(const pb::ClubRequest& request) { session().ask_club(request); }
  /// Its answer or its refusal goes into `lookups`, under the id that this returns.
  std::uint32_t look_up(const pb::ClubRequest& request);

  bool on_own_server() const { return server_.has_value(); }

  /// To the present room. None for a game that is played inside this program alone.
  std::optional<Invitation> invitation() const;
  Invitation invitation_to_tournament(std::int64_t id) const;

  /// The player as the room sees them. Outside a room every field is zero.
  const pb::Member& self() const;
  bool seated() const { return self().role() == pb::ROLE_SEATED; }
  bool is_host() const;
  bool in_solo_room() const;
  bool in_quick_match() const;

  /// The player can pause and restart: in a solo game, or against bots on a private server.
  bool plays_alone() const;

  /// Of the series whose room this is. Null in any other room.
  const pb::TournamentRoom* series_room() const;
  bool is_moderator() const { return session().account().role() == "moderator"; }
  /// The server has leaderboards, tournaments and moderators.
  bool has_club() const { return has_feature(session().welcome(), feature::club); }
  /// One that has not answered yet is taken to have it.
  bool server_has(std::string_view feature) const;

  /// Leaving now would lose a rated round or set.
  bool rating_at_stake() const;

  /// The server stores names and results.
  bool remembers() const { return !session().welcome().server_id().empty(); }

  /// A round is counting down or being played.
  bool round_running() const;

  /// The connection in a few words, and how worried they should look.
  std::pair<std::string, Colour> health(Millis now) const;

  PendingJoin pending;
  std::optional<pb::RoomList> rooms;
  std::deque<pb::Chat> chat;
  std::string chat_draft;
  std::string last_said;    ///< Until the room has repeated it.
  std::string refused_chat; ///< For the chat field to take back.
  std::optional<RoundDisplay> display;
  std::deque<PlayedRound> series_rounds;
  std::map<std::uint32_t, std::optional<Result<pb::ClubAnswer>>> lookups;
  int club_changes = 0;        ///< It rises when what the screens have looked up may be stale.
  pb::ClubAnswer last_command; ///< The answer to the latest one.
  client::SeriesFollower follower;
  std::int64_t tournament_shown = 0; ///< By the latest screen of a tournament.
  bool entered_series_room = false;  ///< The latest room was a tournament's.
  pb::Targeting targeting = pb::TARGETING_RANDOM;
  std::optional<ai::AutoPlayer> sparring_bot; ///< The one that is seated, while sparring.
  bool shared = true;                         ///< Others can reach the server.
  bool wants_password = false;                ///< A room has just refused the one that was given.
  bool joining = false;                       ///< A room has been asked for, and has not answered.
  bool in_room = false;
  bool queueing = false;
  bool wants_set = false; ///< In the latest request for a quick match.
  bool was_online = false;
  bool secret_kept = true; ///< The keyring has the secret of the player's claimed name.
  std::string deleting;    ///< The secret of a name whose deletion has had no answer yet.

private:
  std::optional<OwnServer> server_;
  std::shared_ptr<client::Session> session_;
};

} // namespace linefall::game

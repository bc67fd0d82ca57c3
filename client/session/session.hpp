// A client's side of the protocol, for the game, the bot and the terminal alike. It does no I/O:
// frames and the time go in; frames and notices come out.
#pragma once

#include "session/dialer.hpp"
#include "session/rejoin_plan.hpp"
#include "session/round.hpp"
#include "session/server_clock.hpp"

#include <functional>
#include <set>
#include <unordered_map>

namespace linefall::client {

/// All that a new Session needs to go on as the player of an earlier one, as after a page's reload.
struct Resumption {
  std::string token;
  std::string secret; ///< Of the claimed name, if it had signed in.
};

struct SessionOptions {
  Address address;
  std::string name;
  pb::ClientKind kind = pb::CLIENT_KIND_PERSON;
  Controls controls;
  std::string server_password;
  std::string admin_token; ///< Makes the client the server's operator.

  Resumption resume;

  /// Each round that is played to its end is followed by a pb::ReplayFile notice.
  bool wants_replays = false;

  /// Finds the secret that is kept for a server. With one, the session signs in before all else.
  std::function<std::optional<std::string>(std::string_view server_id)> secret_for;
};

/// What is wrong with the connection, worst last.
enum class Trouble : std::uint8_t { none, high_ping, corrected, stalled, reconnecting };

class Session {
public:
  /// The first update() connects.
  Session(Link& link, SessionOptions options);

  // What the link reports.
  void opened(Millis now);
  void received(std::string_view frame, Millis now);
  void closed(std::string_view why, Millis now);

  /// Runs the clock: plays the boards, sends what is due, and reconnects. Call it often.
  void update(Millis now);

  /// Everything since the last call.
  Notices take_notices() { return std::exchange(notices_, {}); }

  Status status() const { return dialer_.status(); }
  const std::string& failure() const { return dialer_.failure(); }
  /// The session has failed because the server wants a password, or another one.
  bool needs_password() const { return failure_code_ == pb::ERROR_CODE_WRONG_PASSWORD; }
  /// Unspecified unless it was the server that ended the session.
  pb::ErrorCode failure_code() const { return failure_code_; }
  const Address& address() const { return dialer_.address(); }
  std::optional<Millis> ping() const { return ping_; }
  Trouble trouble(Millis now) const;
  Millis server_time(Millis now) const { return clock_.at(now); }

  /// Empty until the server has answered.
  const pb::Welcome& welcome() const { return welcome_; }
  PlayerId id() const { return PlayerId{welcome_.player_id()}; }

  /// The player's present name, whether it is claimed, and its rating. Keep the `secret` of a
  /// pb::Account notice that has one: the server cannot tell it again.
  const pb::Account& account() const { return account_; }

  /// Of the claimed name that the session has signed in to; else empty.
  const std::string& secret() const { return secret_; }

  /// Takes a secret as it was pasted. The answer is a pb::Account or a pb::Error notice.
  void sign_in(std::string_view secret);

  Resumption resumption() const { return {welcome_.resume_token(), secret_}; }

  /// Connects again under another name, as the same guest, and goes back into the room. A name that
  /// is not acceptable comes back as a pb::Error notice.
  void rename_guest(std::string_view name);

  /// Waiting for a quick match.
  bool queued() const { return queued_; }

  /// How many are on the server, as it last told the queue; 0 if it has not.
  int online() const { return online_; }

  const std::optional<pb::RoomState>& room() const { return room_; }
  const pb::Member* member(PlayerId id) const;

  /// The round under way, or else the last one. Null before a room's first, and after one that
  /// ended unseen.
  const Round* round() const { return round_ ? &*round_ : nullptr; }

  /// Sends any request but Hello, Pong and Inputs, once the session is online. A Join or a
  /// QuickMatch is made again if the server has forgotten the player. A refusal comes as a
  /// pb::Error notice.
  void request(const pb::ClientMessage& message);

  /// Returns the id that its pb::ClubAnswer notice will have, or its pb::Error as `request_id`.
  std::uint32_t ask_club(pb::ClubRequest request);
  /// Where the claimed name stands in the tournaments that it has entered, by their ids.
  const std::map<std::int64_t, pb::TournamentStatus>& tournaments() const { return tournaments_; }

  /// An action, Pause or Resume for the player's own board. It takes effect at once.
  void command(const Command& command, Millis now);

  const Controls& controls() const { return options_.controls; }
  void set_handling(const Handling& handling);

  /// Switches auto mode, and declares it. If the room forbids it, it goes off with an error.
  void set_auto_player(const std::optional<ai::AutoPlayer>& auto_player);

  /// Hides a player's chat from this client alone.
  void ignore(PlayerId player, bool ignored);
  bool ignores(PlayerId player) const { return ignored_.contains(player); }

private:
  std::optional<Problem> handle(const pb::ServerMessage& message, Millis now);
  void handle(const pb::Welcome& welcome, Millis now);
  void handle(const pb::Ping& ping, Millis now);
  void handle(const pb::Error& error, Millis now);
  void handle(const pb::RoomState& room);
  void handle(const pb::Account& account);
  void handle(const pb::Saved& saved);
  void handle(const pb::Queued& queued);
  void handle(const pb::Left& left);
  void handle(const pb::ClubAnswer& answer);
  void handle(const pb::TournamentStatus& status);
  std::optional<Problem> handle(const pb::Redirect& redirect, Millis now);
  std::optional<Problem> handle(const pb::RoundStarted& started);
  std::optional<Problem> handle_in_round(const pb::ServerMessage& message, Millis now);

  void send(const pb::ClientMessage& message);
  void refuse(std::string_view request, const Problem& problem);
  void prove_secret();
  void reconnect_under_new_name();
  void start_afresh();
  void send_sign_in_and_join();
  void send_club_requests();
  void declare_auto_mode();

  /// Without the handling that this server does not know.
  Controls controls_for_server() const;
  void forget_room();
  void flush(Millis now);
  Moment moment(Millis now) {
    return {.local = now, .server = clock_.at(now), .notices = notices_};
  }

  Link& link_;
  SessionOptions options_;
  Dialer dialer_;
  ServerClock clock_;
  Notices notices_;

  pb::Welcome welcome_;
  pb::Account account_;
  std::string secret_;
  std::string untried_secret_;             // Of a sign-in that has had no answer yet.
  std::optional<std::string> name_before_; // While the server has not taken a guest's new name.
  bool renamed_since_hello_ = false;
  pb::ErrorCode failure_code_{};
  bool queued_ = false;
  int online_ = 0;
  std::vector<pb::ClientMessage> unsent_;
  struct ClubCall {
    pb::ClientMessage message;
    bool sent = false;
  };
  std::map<std::uint32_t, ClubCall> club_calls_; // Those that have had no answer.
  std::uint32_t last_club_call_ = 0;
  std::map<std::int64_t, pb::TournamentStatus> tournaments_;
  RejoinPlan rejoin_;
  Millis welcomed_at_{};
  std::optional<Millis> ask_again_at_; // The way back is closed just now.

  std::optional<pb::RoomState> room_;
  std::unordered_map<PlayerId, int> member_indexes_; // Into the members of `room_`.
  std::optional<Round> round_;
  bool round_has_gap_ = false; // The server has not restated the round since the link came back.
  std::uint32_t last_result_ = 0;
  std::set<PlayerId> ignored_;
  std::optional<Millis> ping_;
  std::optional<Millis> corrected_at_;
};

} // namespace linefall::client

// All that the window keeps about one round beyond what the session knows: effects, attacks in
// flight, whom a spectator follows, the course of each board, and what the result meant.
#pragma once

#include "game/audio/sounds.hpp"
#include "game/play/knock_outs.hpp"
#include "game/play/sprint_tools.hpp"
#include "game/settings/profile.hpp"
#include "session/session.hpp"

namespace linefall::game {

class RoundDisplay {
public:
  /// The session has a round for as long as this lives.
  explicit RoundDisplay(const client::Session& session);

  std::uint32_t number() const { return number_; }

  void notice(const client::Notice& notice, Millis now, Cues& cues);
  void update(Millis now, Cues& cues);

  /// Notes the round's result, and offers it to the profile if it can be a record.
  void finish(const pb::RoundEnded& result, Profile& profile, Millis now, Cues& cues);

  /// Without its overlay and best.
  Scene scene() const;

  /// The board in the middle.
  PlayerId followed() const { return followed_; }
  void follow(PlayerId player) {
    followed_ = player;
    move_on_at_.reset();
  }

  /// Moves to the next or previous board that is still in the round.
  void follow_next(int direction);

  /// Who has the credit for a board's knock-out; empty for nobody.
  std::string knocked_out_by(PlayerId player) const;

  /// The player has a board in this round, and it has not topped out.
  bool playing() const;

  /// How long until the round starts; not positive once it has.
  Millis countdown(Millis now) const;

  const std::map<PlayerId, Course>& courses() const { return courses_; }
  std::optional<Millis> ended_at() const { return ended_at_; }
  bool new_record() const { return new_record_; }

  /// The record as it stood before this round.
  const std::optional<Record>& record_before() const { return record_before_; }

  /// Lines of chat from others that the player has not had in view.
  int unread_chat = 0;

  /// For a player who sprints with their own hands.
  std::optional<SprintTools> sprint;

  // These follow the result.
  std::optional<pb::Saved> saved;
  std::string replay_file;

private:
  const client::Round& round() const { return *session_->round(); }
  bool is_out(const client::Entrant& entrant) const;
  void knocked_out(const pb::KnockedOut& knock_out, Millis now, Cues& cues);
  void sound_alarms(Millis now, Cues& cues);
  void sample_boards();
  void sample(PlayerId player, Millis time, const Stats& stats);

  const client::Session* session_;
  std::uint32_t number_;
  PlayerId followed_{};
  std::optional<Millis> move_on_at_;
  std::map<PlayerId, BoardEffects> effects_;
  std::map<PlayerId, PlayerId> knocked_out_by_;
  KnockOutFeed feed_;
  std::vector<Flight> flights_;
  std::map<PlayerId, Course> courses_;
  std::int64_t seconds_to_start_ = 0;
  Millis tidied_at_{};
  Millis sample_at_{};
  Millis next_alarm_at_{};
  bool loss_sounded_ = false;
  bool auto_mode_was_on_ = false;
  std::optional<Millis> ended_at_;
  bool new_record_ = false;
  std::optional<Record> record_before_;
};

/// Null if they have left. Someone who has taken over their seat after a crash has a new id, but
/// their board keeps the old.
const pb::Member* member_for(const client::Session& session, const client::Entrant& entrant);

/// With a question mark while it is provisional.
std::string rating_of(const pb::Member& member);

/// Null if the player was not in the round.
const pb::Standing* standing_of(const pb::RoundEnded& result, PlayerId player);

/// What a solo game offers as a record: nothing if it was aborted, an unfinished race, or played
/// at any time in auto mode.
std::optional<std::int64_t> record_value(const Rules& rules, const pb::RoundEnded& result,
                                         PlayerId player);

} // namespace linefall::game

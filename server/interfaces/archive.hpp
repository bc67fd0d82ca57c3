// What a server remembers, as the rooms see it. No call waits: each answer comes later, on the
// rooms' thread. The game's embedded server has no archive.
#pragma once

#include "match/replay.hpp"
#include "wire/protocol.hpp"
#include "wire/result.hpp"

#include <functional>

namespace linefall::server {

enum class AccountId : std::int64_t {};

/// Glicko-2, on the scale that people know.
struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;
  int games = 0;

  /// The ladder lists these after the others. Its queries have this number too.
  bool provisional() const { return deviation > 110; }
};

/// The database holds these values.
enum class AccountRole : std::uint8_t { none, organiser, moderator };

inline constexpr std::array<std::string_view, 3> role_names{"", "organiser", "moderator"};

struct Account {
  AccountId id{};
  std::string name;
  bool bot = false;
  Rating rating;
  AccountRole role = AccountRole::none;
  std::string fingerprint; ///< Of its secret.
};

/// What a round means for the tournament that it was played in.
struct TournamentRound {
  std::int64_t tournament = 0;
  int series = 0;
  int step = 0; ///< Of that series, when the round was played.
  std::optional<AccountId> winner;
};

/// A series as it stands. Storing it replaces an earlier revision with the same key.
struct SeriesRecord {
  struct Player {
    std::optional<AccountId> account;
    std::string name;
  };
  struct Side {
    int team = 0;
    int wins = 0;
    std::vector<Player> players;
  };

  std::string key;
  int revision = 0;
  Millis date{}; ///< Since 1970.
  std::string room;
  bool listed = false;
  int first_to = 1;
  int win_by = 1;
  bool ranked_set = false;
  bool score_set = false;            ///< By the host, so the wins need not match the rounds.
  std::optional<std::size_t> winner; ///< One of the sides.
  std::vector<Side> sides;
};

/// A finished round, to be stored exactly once.
struct MatchRecord {
  struct Line {
    std::optional<AccountId> account;
    bool bot = false;
    pb::Standing standing;
    bool opponent_left_early = false; ///< So its own rating stays as it is.
  };

  std::string key; ///< Random. A record whose key is stored already is not stored again.
  Millis date{};   ///< Since 1970.
  std::string room;
  bool listed = false;
  Mode mode{};
  Objective objective = rules_for(mode).objective;
  bool counts = false; ///< Towards ratings, or a solo leaderboard. Each line has an account.
  std::string unranked_because; ///< Why it does not count, if it is of a kind that could.
  std::vector<Line> lines;      ///< In the order of the boards.
  std::optional<Replay> replay;

  /// With this round counted. It is stored in the same transaction.
  std::optional<SeriesRecord> series;
  std::optional<std::size_t> winning_side;

  /// The line that has won the ranked set which this round ends. The set is rated, not the round.
  std::optional<std::size_t> set_winner;
  /// The tournament is advanced in the same transaction.
  std::optional<TournamentRound> tournament;
  bool suspect = false; ///< It counts, but was played too fast for a person, so it is reported.
  bool held = false;    ///< It stays off the leaderboards until a moderator has seen that report.
};

/// What storing a MatchRecord came to.
struct SavedMatch {
  struct Line {
    std::optional<Rating> rating;
    double rating_change = 0;
    int rank = 0; ///< Of a new best.
  };

  std::int64_t match = 0;
  std::int64_t series = 0; ///< 0 for none.
  std::vector<Line> lines;
};

/// Keeps an address, or the owner of a claimed name, off the whole server. As a mute, it keeps them
/// out of every chat.
struct ServerBan {
  std::string name;
  std::string address;
  std::optional<AccountId> account;
  Millis ends{}; ///< Since 1970. Zero for never.
  std::string reason;
  bool spares_claimed = false; ///< At the address, it is only for guests.

  bool lasts_at(Millis date) const { return ends == Millis{} || date < ends; }
};

template <typename Value> using Then = std::function<void(Result<Value>)>;

class Archive {
public:
  virtual ~Archive() = default;

  virtual const std::string& server_id() const = 0;

  /// Also true for a name that only looks like a claimed one.
  virtual void is_claimed(const std::string& name, Then<bool> then) = 0;
  virtual void find(const std::string& fingerprint, Then<std::optional<Account>> then) = 0;

  /// Nothing if the name is claimed already.
  virtual void claim(const Account& wanted, const std::string& fingerprint,
                     Then<std::optional<Account>> then) = 0;

  /// Gives the account that a recovery code is for a new secret. Nothing if the code is not valid.
  virtual void recover(const std::string& code, const std::string& fingerprint,
                       Then<std::optional<Account>> then) = 0;
  /// False if someone else has claimed the name.
  virtual void rename(AccountId account, const std::string& name, Then<bool> then) = 0;

  /// False if that is not the account's fingerprint.
  virtual void erase(AccountId account, const std::string& fingerprint, Then<bool> then) = 0;

  /// Keeps trying while the database is down. `then` is called once the record would survive a
  /// power cut, or with a Problem if the database can never take it.
  virtual void save(MatchRecord record, Then<SavedMatch> then) = 0;

  /// Stores a series whose score has changed without a round, in its turn among the matches.
  virtual void save_score(SeriesRecord record) = 0;

  /// How many records have not been stored yet.
  virtual int unsaved() const = 0;
  /// False while results cannot be saved, and once the database is found to be damaged.
  virtual bool works() const { return true; }
};

} // namespace linefall::server

// The Archive on a database. It works on threads of its own, so the rooms never wait for a disk.
#pragma once

#include "store/backlog.hpp"
#include "store/backup_schedule.hpp"
#include "store/sqlite_file.hpp"
#include "store/worker.hpp"

#include <filesystem>

namespace linefall::server {

struct StoreOptions {
  std::filesystem::path folder;
  std::string postgres_url; ///< With one, the folder is not used.

  /// Zero keeps none, and nothing keeps them all. The replay of a best is never expired.
  std::optional<Millis> keep_replays;
  BackupOptions backups;

  Post post;
  std::function<Millis()> date; ///< It is called from any thread.
  Log log;
};

class Store final : public Archive {
public:
  static Result<std::unique_ptr<Store>> open(StoreOptions options);

  const std::string& server_id() const override { return server_id_; }
  void is_claimed(const std::string& name, Then<bool> then) override;
  void find(const std::string& fingerprint, Then<std::optional<Account>> then) override;
  void claim(const Account& wanted, const std::string& fingerprint,
             Then<std::optional<Account>> then) override;
  void recover(const std::string& code, const std::string& fingerprint,
               Then<std::optional<Account>> then) override;
  void rename(AccountId account, const std::string& name, Then<bool> then) override;
  void erase(AccountId account, const std::string& fingerprint, Then<bool> then) override;
  void save(MatchRecord record, Then<SavedMatch> then) override;
  void save_score(SeriesRecord record) override;
  int unsaved() const override { return unsaved_; }

  const Backlog& backlog() const { return backlog_; }
  bool works() const override;
  bool backups_failing() const { return schedule_.failing(); }

  /// Runs a query for the HTTP routes. They have their own thread, and never hold up a player.
  template <typename Value> void read(Query<Value> query, Then<Value> then, Asker asker = {}) {
    pages_.ask(within(&Database::inspect, std::move(query)), std::move(then), std::move(asker));
  }

  /// A read whose answer comes in order with those of the writes.
  template <typename Value> void read_in_turn(Query<Value> query, Then<Value> then) {
    writer_.ask(within(&Database::inspect, std::move(query)), std::move(then));
  }
  /// Runs a transaction on a connection of its own, and waits. It is only for the server's start.
  void prepare(const std::function<void(Database&)>& work) const;
  template <typename Value> void write(Query<Value> change, Then<Value> then, Asker asker = {}) {
    writer_.ask(within(&Database::transact, std::move(change)), std::move(then), std::move(asker));
  }

  /// For a change whose outcome nobody waits for. A failure is logged.
  void write_unawaited(std::function<void(Database&)> change) {
    write<bool>(
        [change = std::move(change)](Database& database) {
          change(database);
          return true;
        },
        [](const Result<bool>&) {});
  }

  /// Answers with the path of a new copy of a SQLite database.
  void back_up(Then<std::string> then);

private:
  using TransactionKind = void (Database::*)(const std::function<void()>&);

  Store(StoreOptions options, std::optional<FolderLock> lock);

  template <typename Value> static Query<Value> within(TransactionKind kind, Query<Value> query) {
    return [kind, query = std::move(query)](Database& database) {
      Value value{};
      (database.*kind)([&] { value = query(database); });
      return value;
    };
  }

  void add_to_backlog(Backlog::Record record, Then<SavedMatch> then);
  void write_backlog_and_expire(Database& database);
  void check_file_and_back_up(Database& database);

  StoreOptions options_;
  std::optional<FolderLock> lock_;
  std::string server_id_;
  Millis next_expiry_{};
  int unsaved_ = 0; // Those that the rooms' thread has not heard back about.
  Backlog backlog_;
  BackupSchedule schedule_;
  std::atomic<bool> file_lost_ = false;
  Worker writer_;
  Worker names_;
  Worker pages_;
  std::optional<Worker> backups_; // For SQLite.
};

} // namespace linefall::server

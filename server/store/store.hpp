// The Archive on a database. It works on threads of its own, so the rooms never wait for a disk.
#pragma once

#include "store/backlog.hpp"
#include "store/worker.hpp"

namespace linefall::server {

struct StoreOptions {
  std::filesystem::path folder;

  /// Zero keeps none, and nothing keeps them all. The replay of a best is never expired.
  std::optional<Millis> keep_replays;

  // These are called from any thread. `post` runs its argument on the rooms' thread.
  std::function<void(std::function<void()>)> post;
  std::function<Millis()> date;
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
  void rename(AccountId account, const std::string& name, Then<bool> then) override;
  void erase(AccountId account, const std::string& fingerprint, Then<bool> then) override;
  void save(Record record, std::function<void(const Receipt&)> then) override;

  /// As they were when the store was opened.
  const std::vector<ServerBan>& bans() const { return bans_; }

  const Backlog& backlog() const { return backlog_; }

  /// Runs a query for the HTTP routes. They have their own thread, and never hold up a player.
  template <typename Value> void read(std::function<Value(Database&)> query, Then<Value> then) {
    ask(pages_, &Database::inspect, std::move(query), std::move(then));
  }

  template <typename Value> void write(std::function<Value(Database&)> change, Then<Value> then) {
    ask(writer_, &Database::transact, std::move(change), std::move(then));
  }

  /// Answers with the path of a new copy of the database.
  void back_up(Then<std::string> then);

private:
  using Manner = void (Database::*)(const std::function<void()>&);

  Store(StoreOptions options, const std::filesystem::path& file);

  /// With no manner, the work is in no transaction.
  template <typename Value>
  void ask(Worker& worker, Manner manner, std::function<Value(Database&)> work, Then<Value> then) {
    const auto value = std::make_shared<Value>();
    submit(
        worker, manner,
        [value, work = std::move(work)](Database& database) { *value = work(database); },
        [value, then = std::move(then)](const std::optional<Problem>& problem) {
          then(problem ? Result<Value>{*problem} : std::move(*value));
        });
  }

  void submit(Worker& worker, Manner manner, Worker::Job job,
              std::function<void(const std::optional<Problem>&)> done);
  void keep_house(Database& database);

  StoreOptions options_;
  std::string server_id_;
  std::vector<ServerBan> bans_;
  Millis next_expiry_{};
  Backlog backlog_;
  Worker writer_;
  Worker names_;
  Worker pages_;
};

} // namespace linefall::server

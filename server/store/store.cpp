#include "store/store.hpp"

#include "store/accounts.hpp"
#include "store/lookalikes.hpp"
#include "store/postgres.hpp"
#include "store/results.hpp"
#include "store/sqlite.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <random>

namespace linefall::server {
namespace {

namespace fs = std::filesystem;

constexpr Millis query_timeout = 30s;

/// A client waits 5 s for its Welcome.
constexpr Millis name_lookup_timeout = 2s;

constexpr Millis expiry_interval = 1h;

std::shared_ptr<Database> connect(const StoreOptions& options, Millis patience) {
  if (options.postgres_url.empty()) {
    return std::make_shared<Sqlite>(options.folder / sqlite_file_name);
  }
  return std::make_shared<Postgres>(PostgresOptions{options.postgres_url, patience});
}

std::string id_of_server(Database& database) {
  constexpr std::string_view query = "SELECT value FROM facts WHERE name = 'server_id'";
  if (!database.find(query)) {
    std::random_device device;
    database.run("INSERT INTO facts (name, value) VALUES ('server_id', $1) ON CONFLICT DO NOTHING",
                 {fmt::format("{:08x}{:08x}", device(), device())});
  }
  return database.run(query).at(0).text("value");
}

/// Throws if there is a database that cannot be used as it is.
void check_existing(const StoreOptions& options) {
  const fs::path file = options.folder / sqlite_file_name;
  if (!fs::exists(file)) {
    if (fs::exists(options.folder / backups_folder_name)) {
      options.log(Severity::warning, "starting with a new database, though there are backups",
                  {{"data_dir", options.folder.string()}});
    }
    return;
  }
  if (access(file.c_str(), R_OK | W_OK) != 0) {
    throw std::system_error{errno, std::generic_category(), "this user may not change it"};
  }
  check_sqlite_file(file);
}

std::string_view advice_on(const std::exception& failure) {
  if (dynamic_cast<const DamagedDatabase*>(&failure) != nullptr) {
    return "It is left as it is. Put a backup in its place with linefall-server restore FILE, or "
           "move it away to start afresh";
  }
  const auto* system = dynamic_cast<const std::system_error*>(&failure);
  if (system != nullptr && system->code() == std::errc::permission_denied) {
    return "Give the folder and its files to the server's user with chown. linefall-server restore "
           "does that for a backup";
  }
  return "Another folder can be chosen with --data-dir";
}

} // namespace

Result<std::unique_ptr<Store>> Store::open(StoreOptions options) {
  const bool local = options.postgres_url.empty();
  std::error_code error;
  if (local && fs::create_directories(options.folder, error)) {
    fs::permissions(options.folder, fs::perms::owner_all, error);
  } else if (error) {
    return Problem{fmt::format("cannot make the data folder {}: {}. Choose another with --data-dir",
                               options.folder.string(), error.message())};
  }
  const std::string what = local ? (options.folder / sqlite_file_name).string() : "PostgreSQL";
  try {
    std::optional<FolderLock> lock;
    if (local) {
      lock.emplace(options.folder);
      check_existing(options);
    }
    const auto database = connect(options, query_timeout);
    for (bool more = true; more;) {
      database->transact([&] { more = lookalikes::update_keys(*database); });
    }
    std::unique_ptr<Store> store{new Store{std::move(options), std::move(lock)}};
    store->server_id_ = id_of_server(*database);
    return store;
  } catch (const std::exception& failure) {
    return Problem{fmt::format("cannot use {}: {}. {}", what, failure.what(),
                               local ? advice_on(failure)
                                     : "Check that it is running, and the URL of --database")};
  }
}

Store::Store(StoreOptions options, std::optional<FolderLock> lock)
    : options_{std::move(options)}, lock_{std::move(lock)}, backlog_{options_.log},
      schedule_{options_.backups, options_.folder, options_.log},
      writer_{connect(options_, query_timeout), options_.post, options_.log,
              std::bind_front(&Store::write_backlog_and_expire, this)},
      names_{connect(options_, name_lookup_timeout), options_.post, options_.log},
      pages_{connect(options_, query_timeout),
             options_.post,
             options_.log,
             {},
             Worker::Order::by_turns} {
  if (options_.postgres_url.empty()) {
    backups_.emplace(connect(options_, query_timeout), options_.post, options_.log,
                     std::bind_front(&Store::check_file_and_back_up, this));
  }
}

bool Store::works() const {
  return !backlog_.failing() && !file_lost_ && !writer_.met_damage() && !names_.met_damage() &&
         !pages_.met_damage() && !schedule_.met_damage();
}

void Store::is_claimed(const std::string& name, Then<bool> then) {
  names_.ask<bool>([name](Database& database) { return lookalikes::would_mislead(database, name); },
                   std::move(then));
}

void Store::find(const std::string& fingerprint, Then<std::optional<Account>> then) {
  names_.ask<std::optional<Account>>(
      [fingerprint](Database& database) { return accounts::find(database, fingerprint); },
      std::move(then));
}

void Store::claim(const Account& wanted, const std::string& fingerprint,
                  Then<std::optional<Account>> then) {
  write<std::optional<Account>>(
      [wanted, fingerprint, date = options_.date()](Database& database) {
        return accounts::claim(database, wanted, fingerprint, date);
      },
      std::move(then));
}

void Store::rename(AccountId account, const std::string& name, Then<bool> then) {
  write<bool>(
      [account, name](Database& database) { return accounts::rename(database, account, name); },
      std::move(then));
}

void Store::erase(AccountId account, const std::string& fingerprint, Then<bool> then) {
  write<bool>(
      [account, fingerprint, date = options_.date()](Database& database) {
        return accounts::erase(database, account, fingerprint, date);
      },
      std::move(then));
}

void Store::recover(const std::string& code, const std::string& fingerprint,
                    Then<std::optional<Account>> then) {
  write<std::optional<Account>>(
      [code, fingerprint, date = options_.date()](Database& database) {
        return accounts::recover(database, code, fingerprint, date);
      },
      std::move(then));
}

void Store::prepare(const std::function<void(Database&)>& work) const {
  const auto database = connect(options_, query_timeout);
  database->transact([&] { work(*database); });
}

void Store::save(MatchRecord record, Then<SavedMatch> then) {
  if (options_.keep_replays == Millis{}) {
    record.replay.reset();
  }
  add_to_backlog(std::move(record), std::move(then));
}

void Store::save_score(SeriesRecord record) {
  add_to_backlog(std::move(record), [](const Result<SavedMatch>&) {});
}

void Store::add_to_backlog(Backlog::Record record, Then<SavedMatch> then) {
  ++unsaved_;
  writer_.add([this, record = std::move(record), then = std::move(then)](Database&) mutable {
    backlog_.add(std::move(record),
                 [this, then = std::move(then)](const Result<SavedMatch>& saved) {
                   options_.post([this, then, saved] {
                     --unsaved_;
                     then(saved);
                   });
                 });
  });
}

void Store::back_up(Then<std::string> then) {
  if (!backups_) {
    return then(Problem{"it is PostgreSQL, which pg_dump backs up"});
  }
  backups_->ask<std::string>(
      [this](Database& database) {
        return dynamic_cast<Sqlite&>(database).back_up(backup_name("linefall", options_.date()));
      },
      std::move(then));
}

void Store::check_file_and_back_up(Database& database) {
  auto& sqlite = dynamic_cast<Sqlite&>(database);
  if (!file_lost_ && sqlite.has_its_file()) {
    schedule_.run_if_due(sqlite, options_.date());
  } else if (!file_lost_.exchange(true)) {
    options_.log(
        Severity::error,
        "the database's file was deleted, replaced or emptied while in use, so new results "
        "will be lost. Stop the server, and restore a backup");
  }
}

void Store::write_backlog_and_expire(Database& database) {
  backlog_.flush(database);
  const Millis date = options_.date();
  if (!options_.keep_replays || date < next_expiry_) {
    return;
  }
  next_expiry_ = date + expiry_interval;
  try {
    if (results::expire_replays(database, date - *options_.keep_replays)) {
      next_expiry_ = date;
    }
  } catch (const std::exception& error) {
    options_.log(Severity::warning, "cannot delete old replays", {{"why", error.what()}});
  }
}

} // namespace linefall::server

#include "store/store.hpp"

#include "store/people.hpp"
#include "store/results.hpp"

#include <fmt/chrono.h>

#include <random>

namespace linefall::server {
namespace {

namespace fs = std::filesystem;

constexpr int longest_queue = 4096;
constexpr Millis expiry_interval = 1h;

std::string id_of_server(Database& database) {
  constexpr std::string_view query = "SELECT value FROM facts WHERE name = 'server_id'";
  if (!database.find(query)) {
    std::random_device device;
    database.run("INSERT INTO facts (name, value) VALUES ('server_id', $1) ON CONFLICT DO NOTHING",
                 {fmt::format("{:08x}{:08x}", device(), device())});
  }
  return database.run(query).at(0).text("value");
}

/// A copy that was cut short never has the name of a backup.
std::string make_backup(Database& database, const fs::path& folder, Millis date) {
  const fs::path file =
      fs::absolute(folder) / "backups" /
      fmt::format("linefall-{:%Y%m%d-%H%M%S}.sqlite", fmt::gmtime(std::time_t{date / 1s}));
  const fs::path draft = file.parent_path() / "unfinished";
  fs::create_directories(file.parent_path());
  fs::remove(draft);
  try {
    database.copy_to(draft);
  } catch (const std::exception&) {
    fs::remove(draft);
    throw;
  }
  fs::rename(draft, file);
  return file.string();
}

} // namespace

Result<std::unique_ptr<Store>> Store::open(StoreOptions options) {
  const fs::path file = options.folder / "linefall.sqlite";
  std::error_code error;
  if (fs::create_directories(options.folder, error)) {
    fs::permissions(options.folder, fs::perms::owner_all, error);
  } else if (error) {
    return Problem{fmt::format("cannot make the data folder {}: {}. Choose another with --data-dir",
                               options.folder.string(), error.message())};
  }
  try {
    Database database{file};
    std::unique_ptr<Store> store{new Store{std::move(options), file}};
    store->server_id_ = id_of_server(database);
    store->bans_ = people::bans(database);
    return store;
  } catch (const std::exception& failure) {
    return Problem{fmt::format("cannot use {}: {}. Another folder can be chosen with --data-dir",
                               file.string(), failure.what())};
  }
}

Store::Store(StoreOptions options, const fs::path& file)
    : options_{std::move(options)}, backlog_{options_.log}, writer_{file,
                                                                    [this](Database& database) {
                                                                      keep_house(database);
                                                                    }},
      names_{file}, pages_{file} {}

void Store::submit(Worker& worker, Manner manner, Worker::Job job,
                   std::function<void(const std::optional<Problem>&)> done) {
  if (worker.waiting() > longest_queue) {
    return options_.post([done = std::move(done)] { done(Problem{"it is too busy"}); });
  }
  worker.add([this, manner, job = std::move(job),
              done = std::move(done)](Database& database) mutable {
    std::optional<Problem> problem;
    try {
      const auto work = [&] { job(database); };
      manner != nullptr ? (database.*manner)(work) : work();
    } catch (const std::exception& error) {
      problem = Problem{error.what()};
      options_.log(Severity::error, "the database has failed a request", {{"why", problem->why}});
    }
    // What `done` holds is the rooms' thread's, so it must not be let go of here.
    options_.post([done = std::exchange(done, nullptr), problem] { done(problem); });
  });
}

void Store::is_claimed(const std::string& name, Then<bool> then) {
  ask<bool>(
      names_, nullptr,
      [name](Database& database) { return people::owner_of(database, name).has_value(); },
      std::move(then));
}

void Store::find(const std::string& fingerprint, Then<std::optional<Account>> then) {
  ask<std::optional<Account>>(
      names_, nullptr,
      [fingerprint](Database& database) { return people::find(database, fingerprint); },
      std::move(then));
}

void Store::claim(const Account& wanted, const std::string& fingerprint,
                  Then<std::optional<Account>> then) {
  write<std::optional<Account>>(
      [wanted, fingerprint, date = options_.date()](Database& database) {
        return people::claim(database, wanted, fingerprint, date);
      },
      std::move(then));
}

void Store::rename(AccountId account, const std::string& name, Then<bool> then) {
  write<bool>(
      [account, name](Database& database) { return people::rename(database, account, name); },
      std::move(then));
}

void Store::erase(AccountId account, const std::string& fingerprint, Then<bool> then) {
  write<bool>([account, fingerprint](
                  Database& database) { return people::erase(database, account, fingerprint); },
              std::move(then));
}

void Store::save(Record record, std::function<void(const Receipt&)> then) {
  if (options_.keep_replays == Millis{}) {
    record.replay.reset();
  }
  writer_.add([this, record = std::move(record), then = std::move(then)](Database&) mutable {
    backlog_.add(std::move(record), [this, then = std::move(then)](const Receipt& receipt) {
      options_.post([then, receipt] { then(receipt); });
    });
  });
}

void Store::back_up(Then<std::string> then) {
  ask<std::string>(
      pages_, nullptr,
      [this](Database& database) {
        return make_backup(database, options_.folder, options_.date());
      },
      std::move(then));
}

void Store::keep_house(Database& database) {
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

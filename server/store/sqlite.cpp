#include "store/sqlite.hpp"

#include "engine/overloaded.hpp"
#include "store/migrations.hpp"
#include "store/sqlite_file.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

namespace linefall::server {
namespace {

constexpr int lock_wait_ms = 1000;

void bind_all(SQLite::Statement& statement, Arguments arguments) {
  for (int number = 1; const Argument& argument : arguments) {
    // SQLite numbers its parameters in the order in which they first appear.
    const int index = statement.getIndex(fmt::format("${}", number++).c_str());
    std::visit(Overloaded{[&](std::monostate) { statement.bind(index); },
                          [&](std::string_view text) { statement.bind(index, std::string{text}); },
                          [&](Blob blob) {
                            statement.bind(index, blob.bytes.data(),
                                           static_cast<int>(blob.bytes.size()));
                          },
                          [&](auto value) { statement.bind(index, value); }},
               argument.value);
  }
}

ResultRow::Cell cell_of(const SQLite::Column& column) {
  if (column.isInteger()) {
    return std::int64_t{column.getInt64()};
  }
  if (column.isFloat()) {
    return column.getDouble();
  }
  return column.isNull() ? ResultRow::Cell{} : column.getString();
}

void step_through(SQLite::Statement& statement, const auto& visit) {
  const auto names = std::make_shared<std::vector<std::string>>();
  while (statement.executeStep()) {
    std::vector<ResultRow::Cell> cells;
    for (int column = 0; column < statement.getColumnCount(); ++column) {
      cells.push_back(cell_of(statement.getColumn(column)));
      if (std::ssize(*names) == column) {
        names->emplace_back(statement.getColumnName(column));
      }
    }
    visit(ResultRow{names, std::move(cells)});
  }
}

} // namespace

Sqlite::Sqlite(const std::filesystem::path& file, Upgrade upgrade) {
  std::error_code ignored;
  const bool has_log = std::filesystem::exists(file.string() + "-wal", ignored);
  connection_ = std::make_unique<SQLite::Database>(
      file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLITE_OPEN_NOMUTEX,
      lock_wait_ms);
  // Closing would move the log into the file, even into one that is refused.
  sqlite3_db_config(connection_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log ? 1 : 0,
                    nullptr);
  const int format = checked_format();
  sqlite3_db_config(connection_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
  connection_->exec(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
      "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
      "PRAGMA journal_size_limit = 16777216");
  if (format == 0) {
    create_tables();
  }
  if (upgrade == Upgrade::yes) {
    if (format != 0) {
      back_up_before_migrating();
    }
    migrate(*this);
  }
  // This opens the log, so no file descriptor is needed later, when there may be none.
  run("SELECT 1 FROM facts");
}

Sqlite::~Sqlite() = default;

int Sqlite::checked_format() {
  const ResultRow file =
      run("SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) AS tables "
          "FROM pragma_user_version, pragma_application_id")
          .at(0);
  const std::int64_t format = file.whole("user_version");
  check_format(format);
  if (file.whole("application_id") != sqlite_application_id && file.whole("tables") > 0) {
    throw std::runtime_error{"it is another program's database"};
  }
  return static_cast<int>(format);
}

void Sqlite::create_tables() {
  transact([&] {
    if (checked_format() == 0) { // Another server may have been quicker.
      run_script(first_schema(dialect()));
      connection_->exec(fmt::format("PRAGMA user_version = {}; PRAGMA application_id = {}",
                                    database_format, sqlite_application_id));
    }
  });
}

void Sqlite::back_up_before_migrating() {
  const int version = schema_version(*this);
  try {
    if (version < all_migrations().back().version) {
      back_up(fmt::format("linefall-schema-{}.sqlite", version));
    }
  } catch (const std::exception& error) {
    throw std::runtime_error{fmt::format(
        "it must be upgraded, but no backup could be made first, so nothing was changed: {}",
        error.what())};
  }
}

void Sqlite::run_script(const std::string& sql) {
  connection_->exec(sql);
}

Dialect Sqlite::dialect() const {
  return {.serial = "INTEGER PRIMARY KEY AUTOINCREMENT",
          .key = "INTEGER PRIMARY KEY",
          .bytes = "BLOB",
          .clustered = "WITHOUT ROWID"};
}

ResultRows Sqlite::execute(std::string_view sql, Arguments arguments) {
  auto found = prepared_.find(sql);
  if (found == prepared_.end()) {
    found =
        prepared_.emplace(sql, std::make_unique<SQLite::Statement>(*connection_, std::string{sql}))
            .first;
  }
  const auto reset = [](SQLite::Statement* used) { used->tryReset(); };
  const std::unique_ptr<SQLite::Statement, decltype(reset)> statement{found->second.get(), reset};
  ResultRows rows;
  try {
    bind_all(*statement, arguments);
    step_through(*statement, [&](ResultRow row) { rows.push_back(std::move(row)); });
  } catch (const SQLite::Exception& error) {
    const int code = error.getErrorCode();
    if (code == SQLITE_CONSTRAINT || code == SQLITE_TOOBIG || code == SQLITE_MISMATCH) {
      throw RejectedData{error.what()};
    }
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) {
      throw DamagedDatabase{error.what()};
    }
    throw;
  }
  return rows;
}

void Sqlite::begin(Access access) {
  run(access == Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
}

void Sqlite::roll_back() noexcept {
  connection_->tryExec("ROLLBACK"); // Some failures have rolled back already.
}

void Sqlite::for_each(const std::string& sql, const std::function<void(const ResultRow&)>& visit) {
  SQLite::Statement statement{*connection_, sql};
  step_through(statement, visit);
}

void Sqlite::lock() {
  connection_->exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
}

std::filesystem::path Sqlite::back_up(const std::string& name) {
  const std::filesystem::path file = std::filesystem::absolute(connection_->getFilename());
  const std::filesystem::path folder = file.parent_path() / backups_folder_name;
  std::filesystem::create_directories(folder);
  copy_sqlite_file(*connection_, folder / "unfinished");
  move_durably(folder / "unfinished", folder / name);
  return folder / name;
}

bool Sqlite::has_its_file() const {
  int moved = 0;
  sqlite3_file_control(connection_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  std::error_code ignored;
  return moved == 0 && !std::filesystem::is_empty(connection_->getFilename(), ignored);
}

} // namespace linefall::server

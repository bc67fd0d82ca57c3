#include "store/postgres_link.hpp"

#include "engine/overloaded.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>
#include <libpq-fe.h>
#include <poll.h>

#include <array>

namespace linefall::server {
namespace {

// The numbers of PostgreSQL's built-in types, which never change.
constexpr Oid boolean_type = 16;
constexpr Oid bytes_type = 17;
constexpr Oid bigint_type = 20;
constexpr Oid integer_type = 23;
constexpr Oid double_type = 701;

std::string first_line_of(std::string_view message) {
  return printable(trimmed(message.substr(0, message.find('\n'))));
}

/// The classes of SQLSTATE for a bad value, a broken constraint, a value over a limit, and an error
/// that a trigger raised.
bool is_about_the_data(const char* state) {
  const std::string_view kind = std::string_view{state != nullptr ? state : ""}.substr(0, 2);
  return kind == "22" || kind == "23" || kind == "54" || kind == "P0";
}

ResultRow::Cell postgres_cell(const PGresult* result, int row, int column) {
  if (PQgetisnull(result, row, column) != 0) {
    return {};
  }
  const char* text = PQgetvalue(result, row, column);
  switch (PQftype(result, column)) {
  case boolean_type:
    return std::int64_t{*text == 't' ? 1 : 0};
  case bigint_type:
  case integer_type:
    return std::int64_t{std::stoll(text)};
  case double_type:
    return std::stod(text);
  case bytes_type: {
    std::size_t size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> bytes{
        PQunescapeBytea(reinterpret_cast<const unsigned char*>(text), &size), &PQfreemem};
    return std::string{bytes.get(), bytes.get() + size};
  }
  default:
    return std::string{text};
  }
}

ResultRows rows_in(const PGresult* result) {
  const auto names = std::make_shared<std::vector<std::string>>();
  for (int column = 0; column < PQnfields(result); ++column) {
    names->emplace_back(PQfname(result, column));
  }
  ResultRows rows;
  for (int row = 0; row < PQntuples(result); ++row) {
    std::vector<ResultRow::Cell> cells(names->size());
    for (int column = 0; ResultRow::Cell & cell : cells) {
      cell = postgres_cell(result, row, column++);
    }
    rows.emplace_back(names, std::move(cells));
  }
  return rows;
}

/// Numbers go as text, so that they fit whatever type the server infers. The rest goes as bytes.
struct Parameters {
  explicit Parameters(std::initializer_list<Argument> arguments) {
    numbers.reserve(arguments.size());
    for (const Argument& argument : arguments) {
      std::visit(Overloaded{[&](std::monostate) { add(nullptr, 0, 0); },
                            [&](std::string_view text) { add_bytes(text); },
                            [&](Blob blob) { add_bytes(blob.bytes); },
                            [&](auto number) {
                              add(numbers.emplace_back(fmt::to_string(number)).c_str(), 0, 0);
                            }},
                 argument.value);
    }
  }

  void add_bytes(std::string_view bytes) {
    add(bytes.empty() ? "" : bytes.data(), bytes.size(), 1);
  }

  void add(const char* value, std::size_t length, int format) {
    values.push_back(value);
    lengths.push_back(static_cast<int>(length));
    formats.push_back(format);
  }

  std::vector<std::string> numbers;
  std::vector<const char*> values;
  std::vector<int> lengths;
  std::vector<int> formats;
};

bool is_ready(const PGconn* connection, short events, Millis wait) {
  pollfd socket{.fd = PQsocket(connection), .events = events};
  int ready = 0;
  do {
    ready = poll(&socket, 1, static_cast<int>(wait.count()));
  } while (ready < 0 && errno == EINTR);
  return ready > 0;
}

PGconn* connect_to(const std::string& url) {
  // The URL may override those that come before it.
  const std::array<const char*, 8> keys{
      "connect_timeout",           "keepalives_idle", "options",        "target_session_attrs",
      "fallback_application_name", "dbname",          "client_encoding"};
  // A node that froze in a transaction must not keep rows locked. Of several hosts, a standby is
  // passed over.
  const std::array<const char*, 8> values{
      "2",         "10",  "-c idle_in_transaction_session_timeout=30s", "read-write", "linefall",
      url.c_str(), "UTF8"};
  return PQconnectdbParams(keys.data(), values.data(), /*expand_dbname=*/1);
}

} // namespace

bool is_postgres_url(const std::string& url) {
  const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> parsed{
      PQconninfoParse(url.c_str(), nullptr), &PQconninfoFree};
  // With an @ in its password, a part of that would be taken for the host, and be shown in errors.
  return parsed && (url.starts_with("postgresql://") || url.starts_with("postgres://")) &&
         std::ranges::count(url, '@') <= 1 &&
         (url.find('@') == std::string::npos || url.find('@') < url.find('/', url.find("//") + 2));
}

PostgresLink::PostgresLink(const std::string& url, Millis patience)
    : connection_{connect_to(url), &PQfinish}, patience_{patience} {
  if (PQstatus(connection_.get()) != CONNECTION_OK) {
    break_off(PQerrorMessage(connection_.get()));
  }
  PQsetnonblocking(connection_.get(), 1);
  PQsetNoticeProcessor(
      connection_.get(), [](void*, const char*) {}, nullptr);
}

void PostgresLink::break_off(const std::string& why) {
  connection_.reset();
  throw std::runtime_error{first_line_of(why)};
}

bool PostgresLink::alive() {
  while (connection_ && is_ready(connection_.get(), POLLIN, 0ms)) {
    if (PQconsumeInput(connection_.get()) == 0) {
      connection_.reset();
    }
  }
  return PQstatus(connection_.get()) == CONNECTION_OK;
}

void PostgresLink::await_input() {
  PGconn* connection = connection_.get();
  for (int unsent = PQflush(connection); unsent != 0 || PQisBusy(connection) != 0;
       unsent = PQflush(connection)) {
    if (unsent >= 0 && !is_ready(connection, POLLIN | (unsent > 0 ? POLLOUT : 0), patience_)) {
      break_off(fmt::format("PostgreSQL has not answered for {} seconds", patience_ / 1s));
    }
    if (unsent < 0 || PQconsumeInput(connection) == 0) {
      break_off(PQerrorMessage(connection));
    }
  }
}

PostgresLink::Reply PostgresLink::await(int sent) {
  if (sent != 1) {
    break_off(connection_ ? PQerrorMessage(connection_.get()) : "the connection was lost");
  }
  Reply last{nullptr, &PQclear};
  while (PQresultStatus(last.get()) != PGRES_COPY_IN) {
    await_input();
    PGresult* next = PQgetResult(connection_.get());
    if (next == nullptr) {
      break;
    }
    last.reset(next);
  }
  if (PQresultStatus(last.get()) == PGRES_FATAL_ERROR) {
    const char* cause = PQresultErrorField(last.get(), PG_DIAG_MESSAGE_PRIMARY);
    const std::string why =
        first_line_of(cause != nullptr ? cause : PQerrorMessage(connection_.get()));
    if (is_about_the_data(PQresultErrorField(last.get(), PG_DIAG_SQLSTATE))) {
      throw RejectedData{why};
    }
    throw std::runtime_error{why};
  }
  return last;
}

ResultRows PostgresLink::run(std::string_view sql, std::initializer_list<Argument> arguments) {
  auto found = prepared_.find(sql);
  if (found == prepared_.end()) {
    const std::string name = fmt::format("query{}", prepared_.size());
    await(PQsendPrepare(connection_.get(), name.c_str(), std::string{sql}.c_str(), 0, nullptr));
    found = prepared_.emplace(sql, name).first;
  }
  const Parameters parameters{arguments};
  return rows_in(
      await(PQsendQueryPrepared(connection_.get(), found->second.c_str(),
                                static_cast<int>(arguments.size()), parameters.values.data(),
                                parameters.lengths.data(), parameters.formats.data(), 0))
          .get());
}

void PostgresLink::run_script(const std::string& sql) {
  await(PQsendQuery(connection_.get(), sql.c_str()));
}

std::int64_t PostgresLink::copy(const std::string& sql, std::string_view lines) {
  run_script(sql);
  const int sent = PQputCopyData(connection_.get(), lines.data(), static_cast<int>(lines.size()));
  const Reply reply = await(sent == 1 ? PQputCopyEnd(connection_.get(), nullptr) : sent);
  return std::stoll(PQcmdTuples(reply.get()));
}

std::vector<Notification> PostgresLink::take_notifications() {
  std::vector<Notification> all;
  while (PGnotify* next = PQnotifies(connection_.get())) {
    all.push_back({next->relname, next->extra});
    PQfreemem(next);
  }
  return all;
}

} // namespace linefall::server

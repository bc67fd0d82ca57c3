// One libpq connection. No call waits longer than its patience, even for a server that is frozen.
#pragma once

#include "store/rows.hpp"

#include <map>

struct pg_conn;
struct pg_result;

namespace linefall::server {

struct Notification {
  std::string channel;
  std::string payload;
};

/// Every failure is a std::runtime_error. No text of one has the URL's password.
class PostgresLink {
public:
  PostgresLink(const std::string& url, Millis patience);

  /// Also false once the server has hung up on a link that was idle.
  bool alive();

  ResultRows run(std::string_view sql, std::initializer_list<Argument> arguments);

  /// Several statements, with no parameters.
  void run_script(const std::string& sql);

  /// A COPY … FROM STDIN, with its lines. Returns how many rows the server has taken.
  std::int64_t copy(const std::string& sql, std::string_view lines);

  std::vector<Notification> take_notifications();

private:
  using Reply = std::unique_ptr<pg_result, void (*)(pg_result*)>;

  /// The last result of what was sent, if `sent` is 1 as libpq has it.
  Reply await(int sent);
  void await_input();
  [[noreturn]] void break_off(const std::string& why);

  std::unique_ptr<pg_conn, void (*)(pg_conn*)> connection_;
  Millis patience_;
  std::map<std::string, std::string, std::less<>> prepared_; // Their names, by their SQL.
};

/// Whether libpq can make sense of it.
bool is_postgres_url(const std::string& url);

} // namespace linefall::server

// A PostgreSQL server of a test's own, on loopback, in a temporary folder.
#pragma once

#include "support/process.hpp"
#include "support/tcp.hpp"

namespace linefall::test {

class PostgresServer {
public:
  PostgresServer() { start(); }
  /// A standby of that one.
  explicit PostgresServer(const PostgresServer* primary) : primary_{primary} { start(); }
  ~PostgresServer() { crash(); }
  PostgresServer(const PostgresServer&) = delete;
  PostgresServer& operator=(const PostgresServer&) = delete;

  /// Returns once it takes connections.
  void start();

  /// Stops it with no checkpoint, so that the next start recovers from its log.
  void crash();

  std::string url() const { return "postgresql://postgres@" + port_.address() + "/postgres"; }
  std::string address() const { return port_.address(); }
  const std::filesystem::path& folder() const { return folder_.path(); }
  pid_t pid() const { return process_->pid(); }

private:
  const PostgresServer* primary_ = nullptr;
  TemporaryFolder folder_;
  ReservedPort port_;
  std::optional<Process> process_;
};

} // namespace linefall::test

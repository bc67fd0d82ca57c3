#include "support/postgres_server.hpp"
#include "support/source_file.hpp"

#include <csignal>

namespace linefall::test {

void PostgresServer::start() {
  Arguments command{source_file("tests/support/postgres.sh"), folder_.path(),
                    std::to_string(port_.number())};
  if (primary_ != nullptr) {
    command.push_back(std::to_string(primary_->port_.number()));
  }
  process_.emplace(command);
  const auto ready = [&] { return process_->err().find("ready to accept") != std::string::npos; };
  if (!eventually([&] { return ready() || !process_->running(); }) || !ready()) {
    throw std::runtime_error{"PostgreSQL did not start: " + process_->err()};
  }
}

void PostgresServer::crash() {
  process_->signal(SIGQUIT);
  process_->wait();
}

} // namespace linefall::test

// A Server on a thread of its own, for a program that has other things to do.
#pragma once

#include "language/catalogue.hpp"
#include "net/server.hpp"

#include <thread>

namespace linefall::server {

class EmbeddedServer {
public:
  explicit EmbeddedServer(std::unique_ptr<Server> server)
      : server_{std::move(server)}, thread_{[this] {
          const InEnglish english;
          server_->run();
        }} {}

  EmbeddedServer(const EmbeddedServer&) = delete;
  EmbeddedServer& operator=(const EmbeddedServer&) = delete;

  ~EmbeddedServer() {
    server_->stop();
    thread_.join();
  }

  const Address& address() const { return server_->address(); }

private:
  std::unique_ptr<Server> server_;
  std::thread thread_;
};

} // namespace linefall::server

#include "end_to_end/proxy.hpp"

#include "support/table.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>

#include <deque>
#include <list>
#include <thread>

namespace linefall::test {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

struct DelayingProxy::Engine {
  /// One direction of one connection.
  struct Pipe {
    Engine& engine;
    tcp::socket& from;
    tcp::socket& to;
    asio::steady_timer timer{engine.context};
    std::array<char, 16'384> buffer{};
    std::deque<std::pair<std::chrono::steady_clock::time_point, std::string>> chunks;

    void read() {
      from.async_read_some(asio::buffer(buffer), [this](error_code error, std::size_t size) {
        const Millis transit = engine.delay + engine.dice.time(-engine.jitter, engine.jitter);
        chunks.emplace_back(std::chrono::steady_clock::now() + transit,
                            std::string{buffer.data(), size}); // Empty for the end.
        if (chunks.size() == 1) {
          write();
        }
        if (!error) {
          read();
        }
      });
    }

    void write() {
      timer.expires_at(chunks.front().first);
      timer.async_wait([this](error_code error) {
        if (chunks.front().second.empty()) {
          to.shutdown(tcp::socket::shutdown_send, error);
          return;
        }
        asio::write(to, asio::buffer(chunks.front().second), error);
        chunks.pop_front();
        if (!chunks.empty()) {
          write();
        }
      });
    }
  };

  void accept() {
    acceptor.async_accept([this](error_code, tcp::socket accepted_socket) {
      tcp::socket& near = sockets.emplace_back(std::move(accepted_socket));
      tcp::socket& far = sockets.emplace_back(context);
      far.connect({asio::ip::address_v4::loopback(), to_port});
      for (const auto& [from, to] : {std::pair{&near, &far}, std::pair{&far, &near}}) {
        from->set_option(tcp::no_delay{true});
        pipes.emplace_back(new Pipe{*this, *from, *to})->read();
      }
      ++accepted;
      accept();
    });
  }

  std::uint16_t to_port;
  Millis delay;
  Millis jitter;
  Dice dice{1};
  asio::io_context context;
  tcp::acceptor acceptor{context, {asio::ip::address_v4::loopback(), 0}};
  std::uint16_t port = acceptor.local_endpoint().port();
  std::list<tcp::socket> sockets;
  std::vector<std::unique_ptr<Pipe>> pipes;
  std::atomic<int> accepted = 0;
  std::thread thread;
};

DelayingProxy::DelayingProxy(std::uint16_t to_port, Millis delay, Millis jitter)
    : engine_{new Engine{to_port, delay, jitter}} {
  engine_->accept();
  engine_->thread = std::thread{[this] { engine_->context.run(); }};
}

DelayingProxy::~DelayingProxy() {
  engine_->context.stop();
  engine_->thread.join();
}

std::string DelayingProxy::address() const {
  return "127.0.0.1:" + std::to_string(engine_->port);
}

void DelayingProxy::cut() {
  asio::post(engine_->context, [this] {
    for (tcp::socket& socket : engine_->sockets) {
      socket.close();
    }
  });
}

int DelayingProxy::connections_accepted() const {
  return engine_->accepted;
}

} // namespace linefall::test

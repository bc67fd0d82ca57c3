// Connections from one address of loopback that send the same bytes again and again, on a thread of
// their own, and count what comes back.
#pragma once

#include "engine/time.hpp"

#include <atomic>
#include <functional>
#include <string>
#include <thread>
#include <vector>

namespace linefall::test {

struct FloodPlan {
  std::uint32_t address = 0; ///< In 127.0.0.0/8.
  int connections = 1;
  bool websocket = true;
  /// What connection N sends once it is open.
  std::function<std::string(int)> opening;
  /// Its next bytes. It is asked up to `per_second` times for each connection.
  std::function<std::string(int)> next;
  int per_second = 0;
  /// Each connection is dropped at its first answer, and opened again.
  bool hangs_up = false;
};

class Flooders {
public:
  Flooders(std::uint16_t port, FloodPlan plan);
  ~Flooders();
  Flooders(const Flooders&) = delete;
  Flooders& operator=(const Flooders&) = delete;

  /// Every connection has had an answer to its opening.
  bool ready() const { return answered_ >= plan_.connections; }
  void begin() { flooding_ = true; }
  std::int64_t bytes_read() const { return bytes_read_; }

private:
  struct Socket {
    int descriptor = -1;
    bool open = false;
    bool answered = false;
    std::string unsent;
  };

  void run(const std::stop_token& stop);
  void dial(int index);
  void read(int index);
  void write(int index, int count);

  std::uint16_t port_;
  FloodPlan plan_;
  std::vector<Socket> sockets_;
  int epoll_;
  std::atomic<int> answered_ = 0;
  std::atomic<bool> flooding_ = false;
  std::atomic<std::int64_t> bytes_read_ = 0;
  std::jthread thread_;
};

} // namespace linefall::test

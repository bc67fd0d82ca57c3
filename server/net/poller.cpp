#include "net/poller.hpp"

#include "transport/transport.hpp"

#ifdef __linux__
#include <boost/asio/posix/basic_stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <sys/epoll.h>

#include <span>
#include <unordered_set>
#endif

namespace linefall::server {

#ifdef __linux__

class Poller::Loop {
public:
  using ErrorCode = boost::system::error_code;

  explicit Loop(const Executor& executor) : epoll_{executor, epoll_create1(EPOLL_CLOEXEC)} {}

  Executor executor() { return epoll_.get_executor(); }
  void wait();
  bool add(Socket& socket, int descriptor);
  void remove(Socket& socket, int descriptor);
  void drop_handlers();
  /// It has a reader and bytes that no event will announce.
  void read_soon(std::shared_ptr<Socket> socket);
  /// False outside a batch, when the caller writes at once.
  bool write_after_batch(Socket& socket);

private:
  using Sockets = std::vector<std::shared_ptr<Socket>>;

  /// Returns whether there was anything to do.
  bool run_batch();

  boost::asio::posix::basic_stream_descriptor<Executor> epoll_;
  std::unordered_set<Socket*> sockets_;
  Sockets to_read_;
  Sockets reading_;
  Sockets to_write_;
  bool in_batch_ = false;
  bool batch_posted_ = false;
};

class Poller::Socket final : public Channel, public std::enable_shared_from_this<Socket> {
public:
  Socket(std::shared_ptr<Loop> loop, int descriptor)
      : loop_{std::move(loop)}, descriptor_{descriptor} {}
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket() override {
    if (const int descriptor = release(); descriptor >= 0) {
      ::close(descriptor);
    }
  }

  void read(boost::asio::mutable_buffer buffer, ReadHandler handler) override {
    buffer_ = buffer;
    reader_ = std::move(handler);
    if (readable_ && wants_to_read()) {
      loop_->read_soon(shared_from_this());
    }
  }

  void flush() override {
    if (writable_ && !std::exchange(in_writes_, true) && !loop_->write_after_batch(*this)) {
      write();
    }
  }

  bool is_reset() const override { return reset_; }

  void close() override {
    write();
    if (const int descriptor = release(); descriptor >= 0) {
      ::close(descriptor);
    }
    if (Loop::ErrorCode ignored; closing_) {
      closing_->close(ignored);
    }
    readable_ = true; // The read fails.
    if (wants_to_read()) {
      loop_->read_soon(shared_from_this());
    }
  }

  TcpSocket& socket_for_closing() override {
    write();
    closing_ = std::make_unique<TcpSocket>(loop_->executor());
    Loop::ErrorCode ignored;
    closing_->assign(boost::asio::ip::tcp::v4(), release(), ignored);
    return *closing_;
  }

  // The rest is for the Loop.

  /// Returns whether it is now to be put among those to read.
  bool take_event(std::uint32_t events) {
    reset_ = reset_ || (events & (EPOLLHUP | EPOLLERR)) != 0;
    ended_ = ended_ || reset_ || (events & EPOLLRDHUP) != 0;
    readable_ = readable_ || ended_ || (events & EPOLLIN) != 0;
    if ((events & EPOLLOUT) != 0 && !std::exchange(writable_, true)) {
      flush();
    }
    return readable_ && wants_to_read();
  }

  void receive() {
    received_ = recv(descriptor_, buffer_.data(), buffer_.size(), MSG_DONTWAIT);
    failure_ = received_ < 0 ? errno : 0;
    // After a short read the socket is empty, and its next byte brings a new event.
    readable_ = ended_ || std::cmp_equal(received_, buffer_.size());
  }

  void tell_reader() {
    in_reads_ = false;
    if (failure_ == EAGAIN) {
      if (readable_ && wants_to_read()) {
        loop_->read_soon(shared_from_this());
      }
    } else if (received_ > 0) {
      take_reader()->done(Loop::ErrorCode{}, static_cast<std::size_t>(received_));
    } else {
      take_reader()->done(failure_ == 0
                              ? boost::asio::error::eof
                              : Loop::ErrorCode{failure_, boost::system::system_category()},
                          0);
    }
  }

  void write() {
    constexpr std::size_t kept_capacity = 512;
    in_writes_ = false;
    if (outbox.empty()) {
      return;
    }
    const ssize_t sent =
        send(descriptor_, outbox.data(), outbox.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    outbox.erase(0, std::max<ssize_t>(sent, 0));
    writable_ = outbox.empty();
    if (writable_ && outbox.capacity() > kept_capacity) {
      outbox.shrink_to_fit();
    }
  }

  ReadHandler take_reader() { return std::exchange(reader_, nullptr); }

private:
  bool wants_to_read() { return reader_ && !std::exchange(in_reads_, true); }

  int release() {
    if (descriptor_ >= 0) {
      loop_->remove(*this, descriptor_);
    }
    return std::exchange(descriptor_, -1);
  }

  std::shared_ptr<Loop> loop_;
  int descriptor_;
  int failure_ = 0;
  ssize_t received_ = 0;
  boost::asio::mutable_buffer buffer_;
  ReadHandler reader_;
  bool readable_ = false;
  bool writable_ = true;
  bool ended_ = false;
  bool reset_ = false;
  bool in_reads_ = false;
  bool in_writes_ = false;
  std::unique_ptr<TcpSocket> closing_;
};

void Poller::Loop::wait() {
  epoll_.async_wait(boost::asio::posix::descriptor_base::wait_read, [this](ErrorCode error) {
    constexpr int batches_in_a_row = 8; // Then the timers and the other sockets have their turn.
    if (!error) {
      for (int count = 0; count < batches_in_a_row && run_batch(); ++count) {
      }
      wait();
    }
  });
}

bool Poller::Loop::add(Socket& socket, int descriptor) {
  epoll_event event{.events = EPOLLIN | EPOLLOUT | EPOLLRDHUP | EPOLLET, .data = {.ptr = &socket}};
  sockets_.insert(&socket);
  return epoll_ctl(epoll_.native_handle(), EPOLL_CTL_ADD, descriptor, &event) == 0;
}

void Poller::Loop::remove(Socket& socket, int descriptor) {
  sockets_.erase(&socket);
  epoll_ctl(epoll_.native_handle(), EPOLL_CTL_DEL, descriptor, nullptr);
}

void Poller::Loop::drop_handlers() {
  std::vector<Channel::ReadHandler> handlers; // Each may own its socket.
  handlers.reserve(sockets_.size());
  for (Socket* socket : sockets_) {
    handlers.push_back(socket->take_reader());
  }
  for (const auto& socket : std::exchange(to_read_, {})) {
    handlers.push_back(socket->take_reader());
  }
}

void Poller::Loop::read_soon(std::shared_ptr<Socket> socket) {
  to_read_.push_back(std::move(socket));
  if (!std::exchange(batch_posted_, true)) {
    boost::asio::post(executor(), [this] {
      batch_posted_ = false;
      run_batch();
    });
  }
}

bool Poller::Loop::write_after_batch(Socket& socket) {
  if (in_batch_) {
    to_write_.push_back(socket.shared_from_this());
  }
  return in_batch_;
}

bool Poller::Loop::run_batch() {
  std::array<epoll_event, 64> events; // NOLINT(cppcoreguidelines-pro-type-member-init)
  const int count = epoll_wait(epoll_.native_handle(), events.data(), events.size(), 0);
  in_batch_ = true;
  reading_.swap(to_read_);
  for (const epoll_event& event : std::span{events}.first(std::max(count, 0))) {
    if (Socket& socket = *static_cast<Socket*>(event.data.ptr); socket.take_event(event.events)) {
      reading_.push_back(socket.shared_from_this());
    }
  }
  for (const auto& socket : reading_) {
    socket->receive();
  }
  for (const auto& socket : reading_) {
    socket->tell_reader();
  }
  in_batch_ = false;
  for (const auto& socket : to_write_) {
    socket->write();
  }
  to_write_.clear();
  reading_.clear();
  return count > 0;
}

Poller::Poller(const Executor& executor) : loop_{std::make_shared<Loop>(executor)} {
  loop_->wait();
}

Poller::~Poller() {
  loop_->drop_handlers();
}

std::shared_ptr<Channel> Poller::channel_for(Transport transport) {
  if (transport.secure()) {
    return asio_channel(std::move(transport));
  }
  boost::system::error_code ignored;
  const int descriptor = transport.next_layer().release(ignored);
  auto socket = std::make_shared<Socket>(loop_, descriptor);
  if (!loop_->add(*socket, descriptor)) {
    socket->close();
  }
  return socket;
}

#else

Poller::Poller(const Executor& /*executor*/) {}
Poller::~Poller() = default;

std::shared_ptr<Channel> Poller::channel_for(Transport transport) {
  return asio_channel(std::move(transport));
}

#endif

} // namespace linefall::server

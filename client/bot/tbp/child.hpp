// Someone else's program, run by the shell and spoken to in lines. Only wait() ever blocks. The
// program, and all that it starts, ends with this object, or with our process however that ends.
#pragma once

#include "bot/tbp/process_tree.hpp"
#include "wire/result.hpp"

#include <functional>
#include <memory>

namespace linefall::bot::tbp {

/// A file descriptor that closes itself.
class Descriptor {
public:
  explicit Descriptor(int number = -1) : number_{number} {}
  Descriptor(Descriptor&& other) noexcept : number_{std::exchange(other.number_, -1)} {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }

private:
  int number_;
};

class Child {
public:
  using Listener = std::function<void(std::string_view line)>;

  static constexpr std::size_t longest_line = 1 << 20;

  /// `on_error_line` hears what it writes to stderr.
  static Result<std::unique_ptr<Child>> launch(const std::string& command, Listener on_error_line);

  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  void write_line(std::string_view line);

  /// The next line of its stdout. One that is too long comes in parts.
  std::optional<std::string> read_line();

  /// Until it writes something, or for at most this long.
  void wait(Millis longest);

  /// Such as "exited with code 3", once it has ended and all that it wrote has been read.
  std::optional<std::string> ending();

  /// A frozen program uses no CPU time.
  void freeze() const;
  void thaw() const;

  std::optional<ProcessTree> tree() const { return process_tree_of(process_); }

private:
  /// One of its outputs.
  struct Stream {
    Descriptor pipe;
    std::string unread;

    std::optional<std::string> next_line();
  };

  Child() = default;
  void flush();
  void hear_errors();

  int process_ = 0;
  int keeper_ = 0;
  Descriptor leash_;
  Descriptor in_;
  std::string unwritten_;
  Stream out_;
  Stream errors_;
  Listener on_error_line_;
};

} // namespace linefall::bot::tbp

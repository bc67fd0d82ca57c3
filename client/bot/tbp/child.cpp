#include "bot/tbp/child.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ; // NOLINT(readability-redundant-declaration): not in macOS's headers.

namespace linefall::bot::tbp {
namespace {

/// Lines of stderr to pass on at a time, so that a flood of them cannot hold us up.
constexpr int error_lines_at_once = 1000;

struct Pipe {
  Descriptor read_end;
  Descriptor write_end;
};

std::optional<Pipe> open_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    return std::nullopt;
  }
  for (const int end : ends) {
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  return Pipe{Descriptor{ends[0]}, Descriptor{ends[1]}};
}

Descriptor never_blocking(Descriptor descriptor) {
  fcntl(descriptor.number(), F_SETFL, O_NONBLOCK);
  return descriptor;
}

/// Runs `command` as the leader of a new process group. A stream of -1 is the null device.
Result<int> spawn_shell(std::string command, const std::array<int, 3>& streams) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (int stream = 0; stream < std::ssize(streams); ++stream) {
    if (streams[stream] < 0) {
      posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
    } else {
      posix_spawn_file_actions_adddup2(&files, streams[stream], stream);
    }
  }
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 34
  // Such as our connection to the server.
  posix_spawn_file_actions_addclosefrom_np(&files, streams.size());
#endif
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  std::string shell = "/bin/sh";
  std::string flag = "-c";
  const std::array<char*, 4> arguments{shell.data(), flag.data(), command.data(), nullptr};
  pid_t process = 0;
  const int error =
      posix_spawn(&process, shell.c_str(), &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) {
    return Problem{std::strerror(error)};
  }
  return process;
}

void kill_and_reap(int leader) {
  if (leader > 0) {
    kill(-leader, SIGKILL);
    while (waitpid(leader, nullptr, 0) < 0 && errno == EINTR) {
    }
  }
}

} // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    close(number_);
  }
}

Result<std::unique_ptr<Child>> Child::launch(const std::string& command, Listener on_error_line) {
  auto in = open_pipe();
  auto out = open_pipe();
  auto errors = open_pipe();
  auto leash = open_pipe();
  if (!in || !out || !errors || !leash) {
    return Problem{std::strerror(errno)};
  }
  const auto process = spawn_shell(
      command, {in->read_end.number(), out->write_end.number(), errors->write_end.number()});
  if (!process) {
    return process.problem();
  }
  std::unique_ptr<Child> child{new Child};
  child->process_ = *process;

  // If we are killed, the leash closes, and the keeper does what our destructor could not.
  const auto keeper = spawn_shell(fmt::format("read -r _; kill -s KILL -- -{}", *process),
                                  {leash->read_end.number(), -1, -1});
  if (!keeper) {
    return keeper.problem();
  }
  child->keeper_ = *keeper;
  child->leash_ = std::move(leash->write_end);
  child->in_ = never_blocking(std::move(in->write_end));
  child->out_.pipe = never_blocking(std::move(out->read_end));
  child->errors_.pipe = never_blocking(std::move(errors->read_end));
  child->on_error_line_ = std::move(on_error_line);
  return child;
}

Child::~Child() {
  // Those that have left the process group are still found as descendants.
  freeze();
  for (const int process : tree().value_or(ProcessTree{}).processes) {
    kill(process, SIGKILL);
  }
  kill_and_reap(keeper_);
  kill_and_reap(process_);
}

void Child::write_line(std::string_view line) {
  unwritten_.append(line).push_back('\n');
  flush();
}

void Child::flush() {
  if (unwritten_.empty()) {
    return;
  }
  // A program that has gone is noticed by its silence, and must not take us with it.
  const auto handler = std::signal(SIGPIPE, SIG_IGN);
  const ssize_t written = write(in_.number(), unwritten_.data(), unwritten_.size());
  const bool broken = written < 0 && errno == EPIPE;
  std::signal(SIGPIPE, handler);
  unwritten_.erase(0, broken ? unwritten_.size() : std::max<ssize_t>(written, 0));
}

std::optional<std::string> Child::Stream::next_line() {
  std::size_t end = unread.find('\n');
  while (end == std::string::npos && unread.size() < longest_line && pipe.number() >= 0) {
    std::array<char, 4096> bytes; // NOLINT(cppcoreguidelines-pro-type-member-init)
    const ssize_t count = read(pipe.number(), bytes.data(), bytes.size());
    if (count < 0) {
      return std::nullopt;
    }
    if (count == 0) {
      pipe = Descriptor{};
    }
    unread.append(bytes.data(), count);
    end = unread.find('\n', unread.size() - count);
  }
  if (unread.empty()) {
    return std::nullopt;
  }
  std::string line = unread.substr(0, end);
  unread.erase(0, line.size() + 1);
  return line;
}

void Child::hear_errors() {
  for (int count = 0; count < error_lines_at_once; ++count) {
    const auto line = errors_.next_line();
    if (!line) {
      break;
    }
    on_error_line_(*line);
  }
}

std::optional<std::string> Child::read_line() {
  flush();
  hear_errors();
  return out_.next_line();
}

void Child::wait(Millis longest) {
  std::array<pollfd, 2> outputs{
      {{out_.pipe.number(), POLLIN, 0}, {errors_.pipe.number(), POLLIN, 0}}};
  poll(outputs.data(), outputs.size(), static_cast<int>(longest.count()));
}

std::optional<std::string> Child::ending() {
  // It stays a zombie, so that its number cannot go to another process before we signal its group.
  siginfo_t news{};
  if (waitid(P_PID, process_, &news, WEXITED | WNOHANG | WNOWAIT) != 0 || news.si_pid == 0) {
    return std::nullopt;
  }
  pollfd output{out_.pipe.number(), POLLIN, 0};
  if (poll(&output, 1, 0) > 0) {
    return std::nullopt;
  }
  hear_errors();
  return news.si_code == CLD_EXITED ? fmt::format("exited with code {}", news.si_status)
                                    : fmt::format("was ended by signal {} ({})", news.si_status,
                                                  strsignal(news.si_status));
}

void Child::freeze() const {
  kill(-process_, SIGSTOP);
}

void Child::thaw() const {
  kill(-process_, SIGCONT);
}

} // namespace linefall::bot::tbp

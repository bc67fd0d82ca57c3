// Real programs for tests: started on loopback, read line by line, and always stopped.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace linefall::test {

using Arguments = std::vector<std::string>;

/// How long a test waits for a condition before it fails instead of hanging.
inline constexpr std::chrono::seconds patience{120};

/// Polls until `condition` holds. False if patience runs out first.
bool eventually(const std::function<bool()>& condition);

/// The path of one of our programs, such as "linefall-server".
std::string program(const std::string& name);

class TemporaryFolder {
public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

private:
  std::filesystem::path path_;
};

class Process {
public:
  /// `environment` has "NAME=value" to set, and "NAME" to unset. The process is killed when this
  /// object or the test program ends.
  explicit Process(const Arguments& command, const Arguments& environment = {},
                   const std::string& input = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// All that it has written so far.
  std::string out() const;
  std::string err() const;

  /// Waits for the next line of stdout. Empty if the process ends without one.
  std::string read_line();

  pid_t pid() const { return pid_; }
  bool running();
  void signal(int number) const;

  /// Waits for the end. 128 plus the signal if one ended it; -1 if patience ran out.
  int wait();

private:
  TemporaryFolder folder_;
  pid_t pid_ = 0;
  std::optional<int> exit_code_;
  std::size_t read_to_ = 0;
};

/// A linefall-server on a free port of loopback, ready for clients. It fails the test if it does
/// not stop cleanly, which is how a sanitizer's finding in the server is seen.
class ServerProcess {
public:
  /// Its data folder is a new one, unless the flags name another.
  explicit ServerProcess(const Arguments& flags = {});
  ~ServerProcess();

  /// SIGKILL.
  void kill();

  Process& process() { return process_; }
  const std::filesystem::path& data() const { return data_.path(); }
  std::uint16_t port() const { return port_; }

  /// "127.0.0.1:PORT"
  std::string address() const;

  /// The whole response to a GET, headers and all. Each of `headers` ends in CRLF.
  std::string get(const std::string& target, const std::string& headers = {}) const;

private:
  TemporaryFolder data_;
  Process process_;
  std::uint16_t port_ = 0;
  bool killed_ = false;
};

} // namespace linefall::test

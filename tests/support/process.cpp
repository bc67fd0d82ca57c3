#include "support/process.hpp"

#include "support/tcp.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>
#include <thread>

namespace linefall::test {
namespace {

std::string contents_of(const std::filesystem::path& path) {
  std::ifstream file{path};
  return {std::istreambuf_iterator<char>{file}, {}};
}

std::vector<char*> pointers_to(Arguments& strings) {
  std::vector<char*> pointers;
  for (std::string& each : strings) {
    pointers.push_back(each.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

Arguments changed_environment(const Arguments& changes) {
  Arguments variables;
  for (char** each = environ; *each != nullptr; ++each) {
    // A developer's own settings, such as a database, must not reach a program under test.
    if (!std::string_view{*each}.starts_with("LINEFALL_")) {
      variables.emplace_back(*each);
    }
  }
  for (const std::string& change : changes) {
    const std::string prefix = change.substr(0, change.find('=')) + "=";
    std::erase_if(variables, [&](const std::string& each) { return each.starts_with(prefix); });
    if (change.starts_with(prefix)) {
      variables.push_back(change);
    }
  }
  return variables;
}

Arguments server_command(Arguments flags) {
  if (std::ranges::count(flags, "--listen") == 0) {
    flags.insert(flags.begin(), {"--listen", "127.0.0.1:0"});
  }
  flags.insert(flags.begin(), program("linefall-server"));
  return flags;
}

} // namespace

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
  }
  return true;
}

std::string program(const std::string& name) {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path() / name;
}

TemporaryFolder::TemporaryFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "linefall-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    throw std::system_error{errno, std::generic_category(), "mkdtemp"};
  }
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

Process::Process(const Arguments& command, const Arguments& environment, const std::string& input) {
  std::ofstream{folder_.path() / "in"} << input;
  const std::array files{
      open((folder_.path() / "in").c_str(), O_RDONLY | O_CLOEXEC),
      open((folder_.path() / "out").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600),
      open((folder_.path() / "err").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600)};
  Arguments arguments = command;
  Arguments variables = changed_environment(environment);
  const std::vector<char*> argv = pointers_to(arguments);
  const std::vector<char*> envp = pointers_to(variables);
  pid_ = fork();
  if (pid_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int stream = 0; const int file : files) {
      dup2(file, stream++);
    }
    execvpe(argv[0], argv.data(), envp.data());
    _exit(127);
  }
  std::ranges::for_each(files, close);
  if (pid_ < 0) {
    throw std::system_error{errno, std::generic_category(), "fork"};
  }
}

Process::~Process() {
  if (running()) {
    signal(SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
}

std::string Process::out() const {
  return contents_of(folder_.path() / "out");
}

std::string Process::err() const {
  return contents_of(folder_.path() / "err");
}

std::string Process::read_line() {
  eventually([&] { return !running() || out().find('\n', read_to_) != std::string::npos; });
  const std::string text = out();
  const std::size_t end = text.find('\n', read_to_);
  if (end == std::string::npos) {
    return {};
  }
  const std::size_t start = std::exchange(read_to_, end + 1);
  return text.substr(start, end - start);
}

bool Process::running() {
  int status = 0;
  if (!exit_code_ && waitpid(pid_, &status, WNOHANG) == pid_) {
    exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return !exit_code_;
}

void Process::signal(int number) const {
  if (!exit_code_) {
    ::kill(pid_, number);
  }
}

int Process::wait() {
  eventually([&] { return !running(); });
  return exit_code_.value_or(-1);
}

ServerProcess::ServerProcess(const Arguments& flags)
    : process_{server_command(flags), {"LINEFALL_DATA_DIR=" + data_.path().string()}} {
  const std::string line = process_.read_line();
  if (!line.starts_with("listening on ws")) {
    throw std::runtime_error{"the server did not start: " + line + process_.err()};
  }
  port_ = static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)));
}

ServerProcess::~ServerProcess() {
  if (!killed_) {
    process_.signal(SIGINT);
    EXPECT_EQ(process_.wait(), 0) << process_.err();
  }
}

void ServerProcess::kill() {
  killed_ = true;
  process_.signal(SIGKILL);
  process_.wait();
}

std::string ServerProcess::address() const {
  return "127.0.0.1:" + std::to_string(port_);
}

std::string ServerProcess::get(const std::string& target, const std::string& headers) const {
  return http_get(port_, target, headers);
}

} // namespace linefall::test

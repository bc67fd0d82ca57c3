#include "rig/display.hpp"

#include <csignal>

namespace linefall::test {
namespace {

Arguments joined(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

} // namespace

Display::Display(const std::string& size)
    : server_{{"Xvfb", "-displayfd", "1", "-screen", "0", size + "x24", "-nolisten", "tcp",
               "-noreset"}} {
  const std::string number = server_.read_line();
  if (number.empty()) {
    throw std::runtime_error{"Xvfb did not start. Is the package xvfb installed? " + server_.err()};
  }
  variable_ = "DISPLAY=:" + number;
}

Display::~Display() {
  server_.signal(SIGTERM);
  server_.wait();
}

std::string Display::run(const Arguments& command) const {
  constexpr int not_found = 127;
  Process process{command, {variable_}};
  if (process.wait() == not_found) {
    throw std::runtime_error{command.front() + " is not installed"};
  }
  const std::string out = process.out();
  return out.substr(0, out.rfind('\n'));
}

GameWindow::GameWindow(const Display& display, const Arguments& flags, const Arguments& environment)
    : display_{display},
      process_{
          joined({program("linefall"), "--data-dir", folder(), "--host-on", "127.0.0.1:0"}, flags),
          // The graphics driver leaks, and is unloaded before a suppression could name it. The
          // tests that need no window look for leaks in the same code. It gets no threads of its
          // own, whose locking ThreadSanitizer cannot see.
          joined({display.variable(), "ALSOFT_DRIVERS=none", "LP_NUM_THREADS=0",
                  "LSAN_OPTIONS=detect_leaks=0", "LANGUAGE=en"},
                 environment)} {}

void GameWindow::xdotool(const Arguments& arguments) const {
  display_.run(joined({"xdotool"}, arguments));
}

std::string GameWindow::screen() {
  const std::string ending = " - Linefall";
  if (window_.empty()) {
    window_ = display_.run({"xdotool", "search", "--onlyvisible", "--name", ending + "$"});
    if (window_.empty()) {
      return {};
    }
    xdotool({"windowfocus", "--sync", window_});
  }
  const std::string title = display_.run({"xdotool", "getwindowname", window_});
  return title.substr(0, title.find(ending));
}

bool GameWindow::reaches(const std::string& name) {
  return eventually([&] { return !process_.running() || screen() == name; }) && process_.running();
}

void GameWindow::press(const Arguments& keys) {
  xdotool(joined({"key"}, keys));
}

void GameWindow::hold(const std::string& key) {
  xdotool({"keydown", key});
}

void GameWindow::release(const std::string& key) {
  xdotool({"keyup", key});
}

void GameWindow::lose_focus() {
  xdotool({"windowfocus", "0"});
}

int GameWindow::close() {
  process_.signal(SIGTERM);
  return process_.wait();
}

} // namespace linefall::test

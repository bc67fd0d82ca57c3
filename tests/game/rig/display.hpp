// The real game in a real window, on an X server of its own, with real key presses.
#pragma once

#include "support/process.hpp"

namespace linefall::test {

/// An Xvfb that listens on no port.
class Display {
public:
  explicit Display(const std::string& size = "1280x720");
  ~Display();

  /// "DISPLAY=:N"
  const std::string& variable() const { return variable_; }

  /// Runs a program on this display to its end, and returns its output, less the last newline.
  std::string run(const Arguments& command) const;

private:
  Process server_;
  std::string variable_;
};

class GameWindow {
public:
  /// Its files go to a folder of its own. Unless `environment` says otherwise, it finds no sound
  /// device.
  GameWindow(const Display& display, const Arguments& flags, const Arguments& environment = {});

  Process& process() { return process_; }
  const std::filesystem::path& folder() const { return folder_.path(); }

  /// The name of the screen that it shows, from its title. Empty until it has a window.
  std::string screen();

  /// Waits for that screen. False if the game ends, or patience runs out.
  [[nodiscard]] bool reaches(const std::string& name);

  /// Presses and releases each key, by X's name for it.
  void press(const Arguments& keys);
  void hold(const std::string& key);
  void release(const std::string& key);

  void lose_focus();

  /// Asks it to quit, and returns its exit code.
  int close();

private:
  void xdotool(const Arguments& arguments) const;

  const Display& display_;
  TemporaryFolder folder_;
  Process process_;
  std::string window_;
};

} // namespace linefall::test

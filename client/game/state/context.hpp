// The state that all screens share.
#pragma once

#include "game/practice/drill_file.hpp"
#include "game/practice/saved_board.hpp"
#include "game/render/well.hpp"
#include "game/replays/replay_folder.hpp"
#include "game/settings/presets.hpp"
#include "game/state/screen.hpp"
#include "game/state/server_connection.hpp"
#include "game/ui/toasts.hpp"
#include "storage/keyring.hpp"

namespace linefall::game {

struct Download {
  std::string name;
  std::string bytes;
};

struct Context {
  explicit Context(Launch from)
      : launch{std::move(from)}, profile{launch.folders}, replay_folder{launch.folders.data /
                                                                        "replays"},
        keyring{launch.folders.data / "secrets.txt"}, presets{launch.folders.config /
                                                              "presets.toml"},
        drills{launch.folders.config / "drills.toml"}, saved_board{launch.folders.data /
                                                                   "practice.txt"} {}

  Launch launch;
  Profile profile;
  ReplayFolder replay_folder;
  Keyring keyring;
  PresetFile presets;
  DrillFile drills;
  SavedBoard saved_board;
  std::map<std::string, std::string> server_passwords; ///< By host and port.
  std::unique_ptr<ServerConnection> connection;
  Screens screens;
  Toasts toasts;
  Millis now{};
  Device device = launch.device; ///< The one that was used last.

  // For the platform to act on.
  Cues cues;
  std::optional<std::string> copied;
  std::optional<Download> download;
  bool wants_file = false;
  bool quit = false;

  Settings& settings() { return profile.settings(); }
  const Settings& settings() const { return profile.settings(); }
  Look look() const;

  /// What the player is called on the server being visited, or else what they ask to be called.
  const std::string& shown_name() const;

  /// The control that a stroke presses anew, if any.
  std::optional<Control> pressed(const Stroke& stroke) const;

  /// Writes all that has not been saved yet.
  void save_work();
  /// To the game on the server being visited, or on the page's. Nothing if there is neither.
  std::optional<std::string> play_link() const;

  void tell(std::string_view text) { toasts.add(std::string{text}, theme::accent, now); }
  void refuse(std::string_view why);

  /// Closes the screens of any earlier server, and starts to connect to this one.
  void open_connection(const Address& address, std::optional<OwnServer> server);

  void join(const pb::Join& join);
  void toggle_auto_mode();

  /// What the player is called as a guest, from now on and on any server.
  void rename_guest(const std::string& name);

  /// Readies the player for another round, or starts a solo game again.
  void play_again();
};

} // namespace linefall::game

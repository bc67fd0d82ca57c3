// Everything that screens share, and the journeys that take the player from one place to another.
#pragma once

#include "game/app/screen.hpp"
#include "game/app/visit.hpp"
#include "game/render/well.hpp"
#include "game/replays/shelf.hpp"
#include "game/ui/toasts.hpp"
#include "program/keyring.hpp"

namespace linefall::game {

struct Context {
  explicit Context(Launch from)
      : launch{std::move(from)}, profile{launch.folders}, shelf{launch.folders.data / "replays"},
        keyring{launch.folders.data / "secrets.txt"} {}

  Launch launch;
  Profile profile;
  Shelf shelf;
  Keyring keyring;
  std::map<std::string, std::string> server_passwords; ///< By host and port.
  std::unique_ptr<Visit> visit;
  Screens screens;
  Toasts toasts;
  Millis now{};
  Device device = Device::keyboard; ///< The one that was used last.

  // For the desktop to act on.
  Cues cues;
  std::optional<std::string> copied;
  bool quit = false;

  Settings& settings() { return profile.settings(); }
  const Settings& settings() const { return profile.settings(); }
  Look look() const { return {now, settings().palette(), !settings().reduced_motion}; }

  /// What the player is called on the server being visited, or else what they ask to be called.
  const std::string& shown_name() const;

  /// The control that a stroke presses anew, if any.
  std::optional<Control> pressed(const Stroke& stroke) const;

  void tell(std::string text) { toasts.add(std::move(text), theme::accent, now); }
  void refuse(std::string_view why);

  /// Starts a visit and opens the server's list of rooms.
  void connect(const Address& address);

  /// Connects, and goes on to the errand's room if it has one.
  void set_out(const Errand& errand);

  /// A solo game, or a versus room with a bot: on the server being visited, or else on our own.
  void play(Mode mode, const std::string& room = {});

  /// Opens our own server to the local network, with one room.
  void host();

  void join(const pb::Join& join);
  void quick_match();
  void toggle_auto_mode();

  /// Readies the player for another round, or starts a solo game again.
  void play_again();

private:
  void begin_visit(const Address& address, std::optional<OwnServer> server);
  bool visit_own_server(Reach reach);
};

} // namespace linefall::game

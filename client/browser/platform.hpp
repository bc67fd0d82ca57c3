// The browser's platform: joins the App to the page's canvas, loudspeaker, sockets and storage.
#pragma once

#include "browser/local_server.hpp"
#include "game/app/app.hpp"
#include "game/render/rasterizer.hpp"

namespace linefall::browser {

/// What the page can show: triangles with WebGL, and otherwise only pixels.
enum class Surface : std::uint8_t { triangles, pixels };

class Platform {
public:
  /// The page starts the module once, as the game, a watched room or a replay.
  static void start(game::Launch launch, Millis now, game::ScreenPointer first = {});
  static Platform& running();

  Platform(game::Launch launch, Millis now, game::ScreenPointer first);

  game::App& app() { return app_; }

  /// Runs the clock to `now`, and acts on the events, of which there may be none.
  void act(std::span<const game::InputEvent> events, Millis now);

  /// Gives the page a new frame, unless it is the same as the last.
  void draw(const game::Viewport& viewport, Surface surface, Millis now);

  /// The page's canvas has lost all that it was given.
  void start_drawing_afresh();

private:
  game::Launch completed(game::Launch launch);
  void run_local_server(Millis now);
  void pass_requests_on();

  std::weak_ptr<LocalServer> local_server_;
  game::App app_;
  std::vector<game::Vertex> shown_;
  std::size_t shown_count_ = 0;
  game::Rasterizer rasterizer_;
};

} // namespace linefall::browser

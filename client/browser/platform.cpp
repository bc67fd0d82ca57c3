#include "browser/platform.hpp"

#include "browser/options.hpp"
#include "browser/page.hpp"
#include "browser/page_fonts.hpp"
#include "browser/socket_link.hpp"
#include "browser/worker_advisers.hpp"

LINEFALL_IMPORT("updateAtlas") void update_atlas(const void* pixels, int top, int rows);
LINEFALL_IMPORT("showTriangles")
void show_triangles(const void* vertices, std::size_t count, std::size_t backdrop);
LINEFALL_IMPORT("showPixels") void show_pixels(const void* pixels);
LINEFALL_IMPORT("playSound") void play_sound(int sound, float pitch);
LINEFALL_IMPORT("copyText") void copy_text();
LINEFALL_IMPORT("saveFile") void save_file();
LINEFALL_IMPORT("chooseFile") void choose_file();
LINEFALL_IMPORT("quit") void leave_page();

namespace linefall::browser {
namespace {

std::optional<Platform> platform;

} // namespace

void Platform::start(game::Launch launch, Millis now, game::ScreenPointer first) {
  platform.emplace(std::move(launch), now, std::move(first));
}

Platform& Platform::running() {
  return platform.value();
}

Platform::Platform(game::Launch launch, Millis now, game::ScreenPointer first)
    : app_{completed(std::move(launch)), now, std::move(first)} {
  app_.context().settings().full_screen = false; // A page may ask for it only on a key or a click.
  app_.context().settings().language = option("languageChoice"); // The page keeps it for both.
}

game::Launch Platform::completed(game::Launch launch) {
  launch.fonts = std::make_shared<PageFonts>();
  launch.start_server = [this](game::Reach /*reach*/) {
    const auto server = std::make_shared<LocalServer>(advisers_in_the_worker());
    local_server_ = server;
    return game::OwnServer{LocalServer::address(), server};
  };
  launch.advisers = advisers_in_the_worker();
  launch.dial = [this](client::SessionOptions options) {
    options.controls.advisers = advisers_in_the_worker();
    return options.address == LocalServer::address()
               ? local_server_.lock()->dial(std::move(options))
               : dial_by_socket(std::move(options));
  };
  return launch;
}

void Platform::run_local_server(Millis now) {
  if (const auto server = local_server_.lock()) {
    server->run(now);
  }
}

void Platform::act(std::span<const game::InputEvent> events, Millis now) {
  run_local_server(now);
  app_.act(events, now);
  pass_requests_on();
}

void Platform::draw(const game::Viewport& viewport, Surface surface, Millis now) {
  run_local_server(now);
  const bool resized = viewport != app_.canvas().viewport();
  app_.frame(viewport, {}, now);
  pass_requests_on();
  game::Canvas& canvas = app_.canvas();
  const game::Atlas::Band band = canvas.atlas().take_changes();
  const auto vertices = canvas.vertices();
  if (!resized && band.top >= band.bottom &&
      game::same_vertices(vertices, std::span{shown_}.first(shown_count_))) {
    return;
  }
  if (surface == Surface::pixels) {
    show_pixels(rasterizer_.paint(canvas).data());
  } else {
    if (band.top < band.bottom) {
      update_atlas(canvas.atlas().row(band.top), band.top, band.bottom - band.top);
    }
    show_triangles(vertices.data(), vertices.size(), canvas.backdrop_vertices());
  }
  shown_count_ = vertices.size();
  canvas.trade_vertices(shown_);
}

void Platform::start_drawing_afresh() {
  app_.canvas().begin({});
}

void Platform::pass_requests_on() {
  game::Context& context = app_.context();
  for (const game::Cue& cue : std::exchange(context.cues, {})) {
    play_sound(static_cast<int>(cue.sound), cue.pitch);
  }
  if (const auto text = std::exchange(context.copied, std::nullopt)) {
    give_text(*text);
    copy_text();
  }
  if (const auto file = std::exchange(context.download, std::nullopt)) {
    give_text(file->name);
    give_text(file->bytes);
    save_file();
  }
  if (std::exchange(context.wants_file, false)) {
    choose_file();
  }
  if (std::exchange(context.quit, false)) {
    leave_page();
  }
}

} // namespace linefall::browser

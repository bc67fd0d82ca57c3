#include "game/desktop/desktop.hpp"

#include "game/app/app.hpp"
#include "game/desktop/speaker.hpp"
#include "game/desktop/system.hpp"
#include "game/desktop/window.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <fmt/core.h>

#include <charconv>
#include <thread>

namespace linefall::game {
namespace {

constexpr int largest_window = 8192;

// How long to sleep when a frame would have looked like the last. SFML cannot wait for a key and a
// socket at once, so these bound how late a key can be noticed.
constexpr Millis live_nap = 2ms;
constexpr Millis menu_nap = 25ms;
constexpr Millis unfocused_nap = 90ms;

/// SFML does not say when a window needs painting again.
constexpr Millis repaint_interval = 3s;

/// Bounds the frame rate where a driver ignores vertical sync, and is too short to matter
/// elsewhere.
constexpr std::chrono::microseconds shortest_synced_frame{2000};

Volumes volumes_for(const Context& context) {
  const Settings& settings = context.settings();
  const Screen& screen = context.screens.top();
  const bool musical = screen.live() ? !context.visit || context.visit->round_running()
                                     : screen.name() == "Settings";
  if (settings.mute || context.launch.mute) {
    return {};
  }
  return {settings.effects_volume, musical ? settings.music_volume : 0};
}

std::string clipboard_text() {
  const auto bytes = sf::Clipboard::getString().toUtf8();
  return {bytes.begin(), bytes.end()};
}

class Desktop {
public:
  Desktop(Launch launch, const DesktopOptions& options)
      : app_{std::move(launch), client::steady_now()}, window_{options.size,
                                                               app_.context().settings()} {
    app_.read_clipboard = clipboard_text;
  }

  Outcome run(const DesktopOptions& options) {
    const Millis started_at = client::steady_now();
    do {
      frame();
    } while (!app_.context().quit && !interrupted() && !app_.failure() &&
             client::steady_now() - started_at < options.quit_after.value_or(Millis::max()));
    if (app_.failure() || options.shot.empty()) {
      return app_.failure();
    }
    return window_.save(app_.canvas(), options.shot);
  }

private:
  void frame() {
    const auto began = std::chrono::steady_clock::now();
    Context& context = app_.context();
    window_.apply(context.settings());
    const std::vector<sf::Event> events = window_.take_events();
    app_.frame(window_.size(), events, client::steady_now());
    if (speaker_) {
      speaker_->play(context.cues, volumes_for(context), context.now);
    }
    context.cues.clear();
    if (const auto text = std::exchange(context.copied, std::nullopt)) {
      sf::Clipboard::setString(sf::String::fromUtf8(text->begin(), text->end()));
    }
    const bool shows = !events.empty() || window_.differs(app_.canvas()) ||
                       context.now - shown_at_ >= repaint_interval;
    if (shows) {
      window_.show(app_.canvas());
      shown_at_ = context.now;
    }
    window_.set_title(fmt::format("{} - Linefall", context.screens.top().name()));
    open_speaker();
    if (shows) {
      std::this_thread::sleep_until(began + shortest_frame());
    } else {
      context.network.wait(nap());
    }
  }

  std::chrono::microseconds shortest_frame() {
    const Settings& settings = app_.context().settings();
    return settings.vsync ? shortest_synced_frame
                          : std::chrono::microseconds{1s} / settings.frame_limit;
  }

  Millis nap() {
    if (app_.context().screens.top().live()) {
      return live_nap;
    }
    return app_.focused() ? menu_nap : unfocused_nap;
  }

  /// After the first frame is up, and not at all for a game that stays muted.
  void open_speaker() {
    Context& context = app_.context();
    if (context.launch.mute || context.settings().mute || std::exchange(tried_speaker_, true)) {
      return;
    }
    speaker_ = Speaker::open();
    if (!speaker_) {
      complain("linefall",
               "there is no sound device, so the game is silent. Use --mute to skip this check");
    }
  }

  App app_;
  Window window_;
  std::unique_ptr<Speaker> speaker_;
  bool tried_speaker_ = false;
  Millis shown_at_{};
};

} // namespace

Outcome run_desktop(Launch launch, const DesktopOptions& options) {
  if (auto problem = check_display()) {
    return problem;
  }
  // What matters among SFML's complaints is reported in our own words.
  sf::err().rdbuf(nullptr);
  catch_interrupts();
  return Desktop{std::move(launch), options}.run(options);
}

Result<Point> parse_window_size(std::string_view text) {
  const auto side = [](std::string_view digits) {
    int value = 0;
    const char* end = digits.data() + digits.size();
    const bool whole = std::from_chars(digits.data(), end, value).ptr == end;
    return whole && value >= smallest_window && value <= largest_window ? real(value) : 0;
  };
  const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
  const Point size{side(text.substr(0, cross)),
                   side(text.substr(std::min(cross + 1, text.size())))};
  if (size.x == 0 || size.y == 0) {
    return Problem{fmt::format("{} is not a size such as 1280x720, with each side from {} to {}",
                               in_quotes(text), smallest_window, largest_window)};
  }
  return size;
}

} // namespace linefall::game

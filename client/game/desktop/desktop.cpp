#include "game/desktop/desktop.hpp"

#include "game/app/app.hpp"
#include "game/desktop/speaker.hpp"
#include "game/desktop/system.hpp"
#include "game/desktop/window.hpp"
#include "game/fonts/freetype_fonts.hpp"
#include "game/fonts/system_fonts.hpp"
#include "language/translate.hpp"
#include "session/network.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <fmt/core.h>

#include <thread>
#include <utility>

namespace linefall::game {
namespace {

constexpr int largest_window = 8192;

// How long to sleep before looking for input again. SFML cannot wait for a key with a time limit,
// so these bound how late one is noticed.
constexpr Millis live_nap = 1ms;
constexpr Millis menu_nap = 20ms;
constexpr Millis unfocused_nap = 90ms;

/// SFML does not say when a window needs painting again.
constexpr Millis repaint_interval = 3s;

/// Bounds the frame rate where a driver ignores vertical sync, and is too short to matter
/// elsewhere.
constexpr std::chrono::microseconds shortest_synced_frame{2000};

constexpr std::chrono::microseconds shortest_unfocused_frame{33'333};

using Clock = std::chrono::steady_clock;

Launch dialling_through(client::Network& network, Launch launch) {
  launch.advisers = ai::advisers_in_the_background();
  launch.dial = [&network](client::SessionOptions options) {
    const auto connection = std::make_shared<client::Connection>(network, std::move(options));
    return std::shared_ptr<client::Session>{connection, &connection->session()};
  };
  return launch;
}

std::string clipboard_text() {
  const auto bytes = sf::Clipboard::getString().toUtf8();
  return {bytes.begin(), bytes.end()};
}

class Desktop {
public:
  Desktop(Launch launch, const DesktopOptions& options, std::unique_ptr<X11Keyboard> keyboard)
      : app_{dialling_through(network_, std::move(launch)), client::steady_now()},
        window_{options.size, app_.context().settings(), std::move(keyboard)} {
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
    const Clock::time_point began = Clock::now();
    Context& context = app_.context();
    window_.apply(context.settings());
    network_.poll();
    const std::vector<InputEvent> events = window_.take_events();
    app_.frame({window_.size()}, events, client::steady_now());
    window_.set_typing(context.screens.top().focus().typing);
    if (speaker_) {
      speaker_->play(context.cues, app_.volumes(), context.now);
    }
    context.cues.clear();
    if (const auto text = std::exchange(context.copied, std::nullopt)) {
      sf::Clipboard::setString(sf::String::fromUtf8(text->begin(), text->end()));
    }
    const bool shows = window_.take_exposure() || window_.differs(app_.canvas()) ||
                       context.now - shown_at_ >= repaint_interval;
    if (shows) {
      window_.show(app_.canvas());
      shown_at_ = context.now;
    }
    window_.set_title(fmt::format("{} - Linefall", tr(context.screens.top().name())));
    window_.hide_pointer_while(context.screens.top().live());
    open_speaker();
    window_.open_gamepads();
    rest_until(began + (shows ? shortest_frame() : nap()));
  }

  /// Pings are answered meanwhile. In play a key ends the rest, so it acts in the millisecond it is
  /// read at any frame limit.
  void rest_until(Clock::time_point end) {
    const bool live = app_.context().screens.top().live() && app_.focused();
    while (end - Clock::now() >= live_nap) {
      if (live && window_.has_strokes()) {
        return;
      }
      network_.wait(live ? live_nap : std::chrono::floor<Millis>(end - Clock::now()));
    }
    std::this_thread::sleep_until(end);
  }

  std::chrono::microseconds shortest_frame() {
    const Settings& settings = app_.context().settings();
    if (!app_.focused()) {
      return shortest_unfocused_frame;
    }
    return settings.vsync ? shortest_synced_frame
                          : std::chrono::microseconds{1s} / settings.frame_limit;
  }

  std::chrono::microseconds nap() {
    if (app_.context().screens.top().live()) {
      return shortest_frame();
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

  /// So that the first name in another script does not hold up a frame.
  std::jthread font_loader_{load_system_fonts};
  client::Network network_;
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
  launch.fonts = std::make_shared<FreeTypeFonts>();
  return Desktop{std::move(launch), options, X11Keyboard::open()}.run(options);
}

Result<Point> parse_window_size(std::string_view text) {
  const auto side = [](std::string_view digits) {
    const int value = parse_whole<int>(digits).value_or(0);
    return value >= smallest_window && value <= largest_window ? real(value) : 0;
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

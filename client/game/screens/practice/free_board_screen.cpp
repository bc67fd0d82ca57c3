// The practice board: the player's own, which is saved, or one from a replay or a fumen.
#include "game/play/round_text.hpp"
#include "game/screens/practice/board_screen.hpp"
#include "game/screens/practice/practice_screens.hpp"

namespace linefall::game {
namespace {

/// Writing a file could hold up a frame, so it waits until the player has paused for this long.
constexpr Millis pause_before_saving = 1500ms;

class FreeBoardScreen final : public BoardScreen {
public:
  /// With no `origin`, it is the saved board.
  FreeBoardScreen(practice::Board start, std::string origin)
      : BoardScreen{std::move(start)}, origin_{std::move(origin)},
        saved_revision_{board().revision()}, saved_state_{board().state()} {}

  std::string_view name() const override { return translatable("Practice board"); }

  void update(Context& context) override {
    BoardScreen::update(context);
    if (std::exchange(seen_events_, board().state().events) != board().state().events) {
      changed_at_ = context.now;
    }
    if (board().revision() != saved_revision_ && context.now - changed_at_ >= pause_before_saving) {
      save_work(context);
    }
  }

  void suspend(Context& context) override {
    BoardScreen::suspend(context);
    save_work(context);
  }

  void save_work(Context& context) override {
    if (origin_.empty() &&
        (board().revision() != saved_revision_ || board().state() != saved_state_)) {
      save(context);
    }
  }

private:
  bool save(Context& context) {
    saved_revision_ = board().revision();
    saved_state_ = board().state();
    const auto problem = context.saved_board.save(board().session());
    if (problem && !std::exchange(warned_, true)) {
      context.refuse(tr("{}. This board lasts until you leave it", problem->why));
    }
    return !problem;
  }

  /// The board that was saved stays one undo away.
  void keep(Context& context) {
    if (const auto saved = context.saved_board.load(); saved && *saved) {
      practice::Board own{**saved};
      own.open(board().session().start);
      own.set_gravity(board().session().gravity);
      own.set_feed(board().session().feed);
      board() = std::move(own);
    }
    warned_ = false;
    if (save(context)) {
      origin_.clear();
      context.tell(tr("This is now your practice board"));
    }
  }

  void describe(const Context& /*context*/, Bar& bar, Scene& /*scene*/, Hud& hud) const override {
    const practice::Session& session = board().session();
    bar.title = origin_.empty() ? tr("Practice board") : origin_;
    const std::string mode = title_of(board().rules().mode);
    bar.text = session.gravity
                   ? tr("{} rules, with gravity. Nothing here counts for a record.", mode)
                   : tr("{} rules, no gravity. Nothing here counts for a record.", mode);
    bar.colour = theme::faint;
    if (board().game().over()) {
      bar.text = board().state().ending == Ending::goal
                     ? tr("You have reached the goal. Undo, or start again.")
                     : tr("The game is over. Undo, or start again.");
      bar.colour = theme::warning;
    }
    bar.buttons = {{std::string{tr("Undo")}, Control::undo},
                   {std::string{tr("Redo")}, Control::redo},
                   {std::string{tr("Hint")}, Control::coach}};
    hud.round_button = {std::string{tr("Same bag again")}, Control::restart};
    hud.auto_button = {std::string{tr("New bag")}, Control::next_targeting};
    hud.menu_button = {std::string{tr("Menu")}, Control::pause};
  }

  bool obey(Context& context, Control control) override {
    switch (control) {
    case Control::undo:
    case Control::redo:
      if (control == Control::undo ? board().undo() : board().redo()) {
        context.cues.push_back({Sound::hold});
      }
      break;
    case Control::restart:
      board().start_again();
      break;
    case Control::next_targeting:
      board().deal_anew(fresh_seed(context));
      break;
    case Control::coach:
      live_board().ask_for_hint(context.launch.advisers);
      return true;
    case Control::pause:
    case Control::back:
      context.screens.push(board_menu_screen(tools()));
      return true;
    default:
      return false;
    }
    live_board().forget_play();
    return true;
  }

  BoardTools tools() {
    BoardTools tools{board(),
                     [this](Context& context, Control control) { obey(context, control); }};
    if (!origin_.empty()) {
      tools.keep = [this](Context& context) { keep(context); };
    }
    return tools;
  }

  std::string origin_;
  int saved_revision_;
  GameState saved_state_;
  std::uint32_t seen_events_ = 0;
  Millis changed_at_{};
  bool warned_ = false;
};

} // namespace

Seed fresh_seed(const Context& context) {
  static std::uint64_t calls = 0;
  const auto date = std::chrono::system_clock::now().time_since_epoch().count();
  return Seed{sip_hash(context.launch.seed.value_or(date), 0, ++calls)};
}

ScreenPointer practice_board_screen(Context& context) {
  auto saved = context.saved_board.load();
  if (saved && *saved) {
    return std::make_unique<FreeBoardScreen>(practice::Board{std::move(**saved)}, "");
  }
  if (!saved) {
    context.refuse(tr("{}. It is left as it is, and this board is not saved", saved.why()));
  }
  return std::make_unique<FreeBoardScreen>(
      practice::Board{practice::fresh_position(rules_for(Mode::league), fresh_seed(context))},
      std::string{saved ? "" : tr("Unsaved board")});
}

ScreenPointer scratch_board_screen(practice::Board board, std::string origin) {
  return std::make_unique<FreeBoardScreen>(std::move(board), std::move(origin));
}

} // namespace linefall::game

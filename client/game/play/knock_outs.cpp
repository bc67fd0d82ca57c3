#include "game/play/knock_outs.hpp"

#include "game/ui/widgets.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

constexpr Millis feed_time = 10s;

/// A board that is out keeps its place for at least this long.
constexpr Millis time_in_view = 2s;

Colour colour_in_feed(const KnockOut::Player& player, Colour plain) {
  return player.team > 0 ? team_colour(player.team) : (player.own ? theme::accent : plain);
}

void draw_feed_line(Ui& ui, Rect line, const KnockOut& knock_out, float opacity) {
  Canvas& canvas = ui.canvas;
  const auto style_of = [&](const KnockOut::Player& player, Colour plain) {
    return small_style(ui, faded(colour_in_feed(player, plain), opacity));
  };
  const TextStyle out = style_of(knock_out.out, theme::soft);
  if (!knock_out.by) {
    // Translators: a player has been knocked out, and nobody has the credit.
    canvas.text(tr("{} is out", knock_out.out.name), line, out);
    return;
  }
  const TextStyle word{ui.px(11), faded(theme::danger, opacity), Face::display};
  // Translators: a knock-out. In the feed it stands between the winner's name and the loser's.
  const std::string_view verb = tr("K.O.");
  const float gap = ui.px(6);
  const float names = line.w - canvas.width_of(verb, word) - 2 * gap;
  const float first =
      std::max(std::floor(names / 2), names - canvas.width_of(knock_out.out.name, out));
  line.cut_left(canvas.text(knock_out.by->name, Rect{line}.cut_left(first),
                            style_of(*knock_out.by, theme::text)),
                gap);
  line.cut_left(canvas.text(verb, line, word), gap);
  canvas.text(knock_out.out.name, line, out);
}

} // namespace

void KnockOutFeed::add(KnockOut::Player out, std::optional<KnockOut::Player> by, Millis now) {
  if (std::ssize(lines_) == most_feed_lines) {
    lines_.erase(lines_.begin());
  }
  lines_.push_back({{now, feed_time}, std::move(out), std::move(by)});
}

void draw_feed(Ui& ui, Rect area, std::span<const KnockOut> feed, Millis now) {
  const float pitch = ui.px(feed_line_height);
  for (auto line = feed.rbegin(); line != feed.rend() && area.h >= pitch; ++line) {
    if (!line->span.over(now)) {
      draw_feed_line(ui, area.cut_bottom(pitch), *line,
                     std::min((1 - line->span.progress(now)) * 10, 1.0F));
    }
  }
}

void drop_knocked_out(Scene& scene) {
  if (!scene.crowd() || scene.race() || scene.alike) {
    return;
  }
  Millis latest{};
  std::vector<std::pair<Millis, std::uint32_t>> out;
  for (const SceneBoard& board : scene.boards) {
    latest = std::max(latest, board.view.time);
    if (board.view.phase == Phase::gameover) {
      out.emplace_back(board.view.time, board.id);
    }
  }
  std::erase_if(out, [&](const auto& each) { return each.first + time_in_view > latest; });
  std::size_t dropped = 0;
  for (std::size_t count = 1; count <= out.size(); ++count) {
    dropped = 4 * (count - dropped) >= scene.boards.size() - dropped ? count : dropped;
  }
  if (dropped == 0) {
    return;
  }
  std::ranges::sort(out);
  const auto kept =
      std::remove_if(scene.boards.begin() + 1, scene.boards.end(), [&](const SceneBoard& board) {
        return board.view.phase == Phase::gameover &&
               std::pair{board.view.time, board.id} <= out[dropped - 1];
      });
  scene.dropped += static_cast<int>(scene.boards.end() - kept);
  scene.boards.erase(kept, scene.boards.end());
}

} // namespace linefall::game

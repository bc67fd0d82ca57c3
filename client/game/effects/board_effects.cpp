#include "game/effects/board_effects.hpp"

#include "engine/overloaded.hpp"
#include "game/render/wording.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

constexpr float flash_alpha = 0.35F;
constexpr Millis flash_time = 400ms;
constexpr Millis callout_time = 1600ms;
constexpr float particle_gravity = 22;

Point middle_of(Cell cell) {
  return {real(cell.x) + 0.5F, real(cell.y) + 0.5F};
}

} // namespace

Point Particle::at(Millis now) const {
  const float seconds = real((now - span.from).count()) / 1000;
  return from + velocity * seconds - Point{0, particle_gravity * seconds * seconds / 2};
}

std::vector<CalloutLine> callout_for(const Clear& clear) {
  // Translators: what a clear of one to four lines is called.
  constexpr std::array names{translatable("SINGLE!"), translatable("DOUBLE!"),
                             translatable("TRIPLE!"), translatable("QUAD!")};
  std::vector<CalloutLine> lines;
  if (clear.back_to_back) {
    lines.push_back({std::string{tr("BACK-TO-BACK")}, theme::gold});
  }
  if (clear.spin != Spin::none) {
    lines.push_back({std::string{clear.spin == Spin::mini ? tr("MINI SPIN") : tr("T-SPIN")},
                     theme::violet, clear.lines == 0});
  }
  if (clear.lines > 0) {
    lines.push_back({std::string{tr(names[std::min(clear.lines, 4) - 1])},
                     clear.lines >= 4 ? theme::accent : theme::text, true});
  }
  if (clear.surge > 0) {
    // Translators: a run of back-to-backs has ended, and sends this many more rows.
    lines.push_back({tr("SURGE +{}", clear.surge), theme::gold});
  }
  if (clear.combo > 1) {
    lines.push_back({tr("COMBO ×{}", clear.combo), theme::warning});
  }
  return lines;
}

void BoardEffects::notice(const Event& event, Millis now) {
  std::visit(Overloaded{
                 [&](const Locked& what) { locked(what, now); },
                 [&](const Cleared& what) { cleared(what, now); },
                 [&](const LevelUp& up) { announce(tr("LEVEL {}", up.level), theme::accent, now); },
                 [&](const GarbageEntered& entered) {
                   jolt({0, std::min(0.15F + 0.06F * real(entered.rows), 0.5F)}, now);
                   for (Landing& landing : landings) {
                     landing.stays = false;
                   }
                 },
                 [&](const ToppedOut&) {
                   jolt({0.5F, 0.1F}, now);
                 },
                 [](const auto&) {},
             },
             event.what);
}

void BoardEffects::announce(std::string_view text, Colour colour, Millis now) {
  banner = {{now, 1400ms}, std::string{text}, colour};
}

Callout BoardEffects::callout_with_banner(Millis now) const {
  if (banner.span.over(now)) {
    return callout;
  }
  Callout both = callout.span.over(now) ? Callout{banner.span} : callout;
  both.lines.insert(both.lines.begin(), {banner.text, banner.colour, both.lines.empty()});
  return both;
}

void BoardEffects::locked(const Locked& locked, Millis now) {
  const bool dropped = locked.cause == LockCause::hard_drop;
  last_lock_ = locked.placement;
  landings.push_back(
      {{now, 260ms}, locked.placement, dropped ? locked.drop_distance : 0, locked.lines == 0});
  for (const Cell cell : cells_of(locked.placement)) {
    for (int spark = 0; spark < (dropped ? 3 : 1); ++spark) {
      emit({.span = {now, Millis{std::lround(between(220, 420))}},
            .from = middle_of(cell) + Point{between(-0.5F, 0.5F), -0.4F},
            .velocity = {between(-2.5F, 2.5F), between(3, 8)},
            .size = between(0.08F, 0.16F),
            .tile = tile_of(locked.placement.piece)});
    }
  }
  if (dropped) {
    jolt({0, -0.1F}, now);
  }
  if (locked.lines == 0 && locked.spin != Spin::none) {
    callout = {{now, callout_time}, callout_for({.spin = locked.spin})};
  }
  if (locked.points > 0) {
    pop_ups.push_back({{now, 900ms}, "+" + grouped(locked.points), middle_of(last_lock_.centre)});
  }
}

void BoardEffects::cleared(const Cleared& cleared, Millis now) {
  const Clear& clear = cleared.clear;
  flash_ = {now, flash_time};
  shimmer = {{now, 300ms}, cleared.rows};
  callout = {{now, callout_time}, callout_for(clear)};
  pop_ups.push_back({{now, 900ms}, "+" + grouped(cleared.points), middle_of(last_lock_.centre)});
  jolt({0.05F * real(clear.lines), is_hard(clear.lines, clear.spin) ? -0.35F : -0.12F}, now);
  if (clear.all_clear) {
    announce(tr("ALL CLEAR!"), theme::gold, now);
  }
  for (int y = 0; y < field_height; ++y) {
    for (int spark = 0; contains(cleared.rows, y) && spark < 2 * field_width; ++spark) {
      const Point from = middle_of({spark / 2, y});
      emit({.span = {now, Millis{std::lround(between(450, 850))}},
            .from = from,
            .velocity = {(from.x - 5) * between(0.3F, 1.8F), between(2, 12)},
            .size = between(0.12F, 0.3F),
            .tile = tile_of(all_pieces[random_() % all_pieces.size()])});
    }
  }
}

void BoardEffects::emit(const Particle& particle) {
  if (particles.size() == most_particles) {
    particles.erase(particles.begin());
  }
  particles.push_back(particle);
}

void BoardEffects::jolt(Point by, Millis now) {
  shake_ = {now, 280ms};
  shake_by_ = by;
}

float BoardEffects::between(float least, float most) {
  return std::uniform_real_distribution{least, most}(random_);
}

void BoardEffects::forget_finished(Millis now) {
  const auto over = [now](const auto& effect) { return effect.span.over(now); };
  std::erase_if(particles, over);
  std::erase_if(landings, over);
  std::erase_if(pop_ups, over);
}

float BoardEffects::flash(Millis now) const {
  const float left = 1 - flash_.progress(now);
  return flash_alpha * left * left * left;
}

Point BoardEffects::shake(Millis now) const {
  const float progress = shake_.progress(now);
  return shake_by_ * ((1 - progress) * (1 - progress) * std::cos(progress * 11));
}

} // namespace linefall::game

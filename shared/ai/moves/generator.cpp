// The generator floods sets of corners, all four orientations at once: sideways and down, then
// through the turns, and round again until nothing changes. It stops as soon as every place where
// the piece could rest has been reached, which on most stacks is before the first turn.
#include "ai/moves/generator.hpp"

namespace linefall::ai {
namespace {

/// Above a stack this low, a new piece can take any orientation in any column.
constexpr int open_sky_height = 16;

constexpr Band left_column = in_every_row(1);
constexpr Band right_column = left_column << (field_width - 1);
constexpr int top_row_bit = band_bits - field_width;

/// For a T: the cells diagonal to its centre, clockwise from the left of its point.
constexpr auto to_diagonals = [] {
  constexpr Cells diagonals{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
  std::array<Slide, diagonals.size()> slides{};
  for (std::size_t index = 0; index < slides.size(); ++index) {
    for (const Orientation orientation : all_orientations) {
      const Cell diagonal = diagonals[(index + index_of(orientation)) % diagonals.size()];
      slides[index].set(index_of(orientation),
                        Cell{} - (outline_of(Piece::t, orientation).centre + diagonal));
    }
  }
  return slides;
}();

/// With fewer than all the bands, the rest is open sky.
template <int Bands> class Flood {
public:
  LINEFALL_KERNEL explicit Flood(const Generator::Task& task) : task_{task} {
    for (int band = 0; band < Bands; ++band) {
      Lanes blocked{};
      for (const Words& bits : task.masks.cell_bits) {
        blocked |= (in_every_lane(filled(band)) >> load(bits)) |
                   (in_every_lane(filled(band + 1)) << (in_every_lane(band_bits) - load(bits)));
      }
      fits_[band] = ~blocked & load(task.masks.inside);
      const Lanes below = band > 0 ? fits_[band - 1] >> top_row_bit : Lanes{};
      resting_[band] = fits_[band] & ~((fits_[band] << field_width) | below);
    }
  }

  LINEFALL_KERNEL void run(Landings& landings) {
    const bool wants_spins =
        task_.piece == Piece::t && task_.movement.spins != Spins::none && find_slots();
    start();
    do {
      shift_and_fall();
    } while ((wants_spins || !complete()) && take_a_step(wants_spins));
    report(landings, wants_spins);
    if (task_.movement.spins == Spins::all) {
      report_immobile(landings);
    }
  }

private:
  using Set = Cellset<Bands>;
  static constexpr bool under_sky = Bands < band_count;

  LINEFALL_KERNEL Band filled(int band) const {
    constexpr Band ceiling = whole_band & ~Band{0} << (field_height % band_rows * field_width);
    if (band >= Bands) {
      return 0;
    }
    return task_.terrain.bands[band] | (band + 1 == band_count ? ceiling : 0);
  }

  LINEFALL_KERNEL void start() {
    if constexpr (under_sky) {
      // All that is not in the shadow of a corner that does not fit.
      Lanes from_above{};
      for (int band = Bands - 1; band >= 0; --band) {
        Lanes shadow = (~fits_[band] & whole_band) | from_above;
        for (int bits = field_width; bits < band_bits; bits *= 2) {
          shadow |= shadow >> bits;
        }
        reached_[band] = ~shadow & whole_band;
        from_above = (shadow << top_row_bit) & whole_band;
      }
    } else {
      // A new piece's free row down is forced, so it cannot move sideways from where it appears.
      const Placement first = task_.from != nullptr ? *task_.from : spawn_point(task_.piece);
      if (put_at(first) && task_.from == nullptr && !put_at(moved(first, one_down))) {
        put_at(first);
      }
      fall();
    }
  }

  LINEFALL_KERNEL bool put_at(const Placement& placement) {
    const int bit = bit_of(corner_of(placement));
    Words words{};
    words[index_of(placement.orientation)] = Band{1} << (bit % band_bits);
    Lanes all{};
    for (int band = 0; band < Bands; ++band) {
      reached_[band] = band == bit / band_bits ? load(words) & fits_[band] : Lanes{};
      all |= reached_[band];
    }
    return any(all);
  }

  LINEFALL_KERNEL void fall() {
    Lanes from_above{};
    for (int band = Bands - 1; band >= 0; --band) {
      Lanes open = fits_[band];
      Lanes cells = reached_[band] | (from_above & open);
      for (int bits = field_width; bits < band_bits; bits *= 2) {
        cells |= (cells >> bits) & open;
        open &= open >> bits;
      }
      reached_[band] = cells;
      from_above = cells << top_row_bit;
    }
  }

  /// The corners from which the piece can shift or turn.
  LINEFALL_KERNEL Lanes movable(int band) const {
    return !under_sky && task_.movement.instant_gravity ? reached_[band] & resting_[band]
                                                        : reached_[band];
  }

  LINEFALL_KERNEL Lanes shifted(int band) const {
    const Lanes from = movable(band);
    return (((from << 1) & ~left_column) | ((from >> 1) & ~right_column)) & fits_[band];
  }

  /// A few shifts cost less than asking whether each is needed.
  LINEFALL_KERNEL void shift_and_fall() {
    for (int shift = 0; shift < (under_sky ? 2 : 1); ++shift) {
      for (int band = 0; band < Bands; ++band) {
        reached_[band] |= shifted(band);
      }
    }
    fall();
  }

  template <Turn Way> LINEFALL_KERNEL void turn(Set& arrived, bool wants_spins) {
    constexpr int quarters = static_cast<int>(Way);
    const Lanes sky = under_sky ? from_ahead<quarters>(load(task_.masks.inside)) : Lanes{};
    Set waiting;
    Set targets;
    for (int band = 0; band < Bands; ++band) {
      waiting[band] = movable(band);
      targets[band] = from_ahead<quarters>(fits_[band]);
    }
    Set landed{};
    Set latest{};
    for (const KickMasks& kick : task_.masks.turns[quarters - 1]) {
      Set taken = slid(targets, kick.back, sky);
      for (int band = 0; band < Bands; ++band) {
        taken[band] &= waiting[band];
        waiting[band] ^= taken[band];
      }
      latest = slid(taken, kick.there, Lanes{});
      for (int band = 0; band < Bands; ++band) {
        landed[band] |= latest[band];
      }
    }
    for (int band = 0; band < Bands; ++band) {
      arrived[band] |= from_ahead<4 - quarters>(landed[band]);
      if (wants_spins && Way != Turn::half) {
        full_spins_[band] |= from_ahead<4 - quarters>(latest[band]);
      }
    }
  }

  /// Adds what one turn or shift reaches. False if none of it is new.
  LINEFALL_KERNEL bool take_a_step(bool wants_spins) {
    if (task_.piece != Piece::o) {
      turn<Turn::clockwise>(turned_into_, wants_spins);
      turn<Turn::anticlockwise>(turned_into_, wants_spins);
      if (task_.movement.half_turn) {
        turn<Turn::half>(turned_into_, wants_spins);
      }
    }
    Lanes news{};
    for (int band = 0; band < Bands; ++band) {
      const Lanes cells = turned_into_[band] | shifted(band);
      news |= cells & ~reached_[band];
      reached_[band] |= cells;
    }
    if constexpr (!under_sky) {
      fall();
    }
    return any(news);
  }

  /// Finds where a T would rest with three diagonals filled. False if nowhere.
  LINEFALL_KERNEL bool find_slots() {
    Set empty;
    for (int band = 0; band < Bands; ++band) {
      empty[band] = in_every_lane(whole_band & ~filled(band));
    }
    const Lanes sky = in_every_lane(whole_band);
    const Set front_left = slid(empty, to_diagonals[0], sky);
    const Set front_right = slid(empty, to_diagonals[1], sky);
    const Set back_right = slid(empty, to_diagonals[2], sky);
    const Set back_left = slid(empty, to_diagonals[3], sky);
    Lanes all{};
    for (int band = 0; band < Bands; ++band) {
      const Lanes front = front_left[band] | front_right[band];
      const Lanes two_empty = (front_left[band] & front_right[band]) |
                              (back_left[band] & back_right[band]) |
                              (front & (back_left[band] | back_right[band]));
      slots_[band] = resting_[band] & ~two_empty;
      full_spins_[band] = ~front;
      all |= slots_[band];
    }
    return any(all);
  }

  LINEFALL_KERNEL Lanes landed(int band) const {
    const Lanes twin = from_ahead<2>(reached_[band]) & load(task_.masks.twins);
    const Lanes any_spelling = reached_[band] | twin;
    return task_.piece == Piece::o ? any_spelling | from_ahead<1>(any_spelling) : any_spelling;
  }

  LINEFALL_KERNEL bool complete() const {
    Lanes missing{};
    for (int band = 0; band < Bands; ++band) {
      missing |= resting_[band] & ~landed(band);
    }
    return !any(missing);
  }

  LINEFALL_KERNEL void report(Landings& landings, bool wants_spins) const {
    int count = 0;
    for (int band = 0; band < Bands; ++band) {
      const Lanes corners = resting_[band] & landed(band) & load(task_.masks.listed);
      store(landings.corners[band], corners);
      for (std::size_t lane = 0; lane < all_orientations.size(); ++lane) {
        count += std::popcount(corners[lane]);
      }
      if (wants_spins) {
        const Lanes spins = slots_[band] & turned_into_[band];
        store(landings.spins[band], spins);
        store(landings.full_spins[band], spins & full_spins_[band]);
      }
    }
    landings.piece = task_.piece;
    landings.count = count;
    landings.bands = Bands;
    landings.has_spins = wants_spins;
  }

  /// Only a turn can bring a piece to where it cannot move, so each such landing is a spin.
  LINEFALL_KERNEL void report_immobile(Landings& landings) const {
    for (int band = 0; band < Bands; ++band) {
      const Lanes sky = under_sky ? in_every_lane(whole_band) : Lanes{};
      const Lanes above = band + 1 < Bands ? fits_[band + 1] : sky;
      const Lanes mobile = ((fits_[band] << 1) & ~left_column) |
                           ((fits_[band] >> 1) & ~right_column) | (fits_[band] >> field_width) |
                           (above << top_row_bit);
      const Lanes by_corners = landings.has_spins ? load(landings.spins[band]) : Lanes{};
      store(landings.spins[band], by_corners | (load(landings.corners[band]) & ~mobile));
      store(landings.full_spins[band], by_corners & full_spins_[band]);
    }
    landings.has_spins = true;
  }

  const Generator::Task& task_;
  Set fits_;
  Set resting_;
  Set reached_{};
  Set turned_into_{};
  Set slots_{};
  Set full_spins_{}; // Where a spin would be full: by its diagonals, or by the last offset.
};

LINEFALL_KERNEL void flood(const Generator::Task& task, Landings& landings) {
  // A turn from two rows over the stack can still be kicked by it.
  const int rows = task.terrain.height + 2;
  if (task.from != nullptr || task.movement.instant_gravity ||
      task.terrain.height > open_sky_height) {
    Flood<band_count>{task}.run(landings);
  } else if (rows <= band_rows) {
    Flood<1>{task}.run(landings);
  } else if (rows <= 2 * band_rows) {
    Flood<2>{task}.run(landings);
  } else {
    Flood<3>{task}.run(landings);
  }
}

} // namespace

Generator::Generator(const Movement& movement, Instructions instructions)
    : movement_{movement}, masks_{piece_masks(movement.kicks)}, flood_{Compiled<flood>::with(
                                                                    instructions)} {}

} // namespace linefall::ai

#include "game/fonts/shaping.hpp"

#include "wire/text.hpp"

#include <fribidi.h>

#include <algorithm>

namespace linefall::game {
namespace {

/// Graphemes that are shaped together, since they have one typeface, script and direction.
struct ShapingRun {
  std::size_t from = 0; ///< In code points.
  std::size_t to = 0;
  Typeface* typeface = nullptr;
  hb_script_t script = HB_SCRIPT_COMMON;
  FriBidiLevel level = 0; ///< Odd for right to left.

  bool backwards() const { return level % 2 != 0; }
};

struct Itemised {
  std::vector<std::uint32_t> characters;
  std::vector<std::size_t> grapheme_of; ///< For each character.
  std::vector<ShapingRun> runs;
};

std::vector<FriBidiLevel> levels_of(const std::vector<std::uint32_t>& characters,
                                    Direction direction) {
  const auto count = static_cast<FriBidiStrIndex>(characters.size());
  std::vector<FriBidiCharType> types(characters.size());
  std::vector<FriBidiBracketType> brackets(characters.size());
  std::vector<FriBidiLevel> levels(characters.size());
  FriBidiParType paragraph =
      direction == Direction::right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
  fribidi_get_bidi_types(characters.data(), count, types.data());
  fribidi_get_bracket_types(characters.data(), count, types.data(), brackets.data());
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &paragraph,
                                          levels.data()) == 0) {
    std::ranges::fill(levels, 0);
  }
  return levels;
}

Itemised itemise(const Cluster& cluster, Typefaces& typefaces) {
  Itemised text;
  for (std::string_view rest = cluster.text; !rest.empty();) {
    text.characters.push_back(take_code_point(rest));
  }
  const std::vector<FriBidiLevel> levels = levels_of(text.characters, cluster.direction);
  std::size_t index = 0;
  for (std::string_view rest = cluster.text; !rest.empty(); ++index) {
    std::string_view grapheme = first_grapheme(rest);
    rest.remove_prefix(grapheme.size());
    const std::size_t from = text.grapheme_of.size();
    ShapingRun run{.from = from,
                   .typeface = &typefaces.for_grapheme(grapheme, cluster.face),
                   .script =
                       hb_unicode_script(hb_unicode_funcs_get_default(), text.characters[from]),
                   .level = levels[from]};
    for (; !grapheme.empty(); take_code_point(grapheme)) {
      text.grapheme_of.push_back(index);
    }
    run.to = text.grapheme_of.size();
    ShapingRun* last = text.runs.empty() ? nullptr : &text.runs.back();
    if (last != nullptr && last->typeface == run.typeface && last->level == run.level &&
        (last->script == run.script || last->script == HB_SCRIPT_COMMON ||
         run.script == HB_SCRIPT_COMMON)) {
      last->to = run.to;
      last->script = last->script == HB_SCRIPT_COMMON ? run.script : last->script;
    } else {
      text.runs.push_back(run);
    }
  }
  return text;
}

/// Rule L2 of Unicode's bidirectional algorithm.
void put_in_visual_order(std::vector<ShapingRun>& runs) {
  for (FriBidiLevel level = std::ranges::max(runs, {}, &ShapingRun::level).level; level > 0;
       --level) {
    const auto within = [level](const ShapingRun& run) { return run.level >= level; };
    for (auto first = runs.begin();
         (first = std::find_if(first, runs.end(), within)) != runs.end();) {
      const auto last = std::find_if_not(first, runs.end(), within);
      std::reverse(first, last);
      first = last;
    }
  }
}

/// Shares the width of a ligature out among its graphemes, from `first` to `last`.
void set_edges(ShapedText& shaped, std::size_t first, std::size_t last, Edges whole) {
  const float step = (whole.trailing - whole.leading) / real(last - first + 1);
  for (std::size_t index = first; index <= last; ++index) {
    const float leading = whole.leading + step * real(index - first);
    shaped.edges[index] = {leading, leading + step};
  }
}

void add_run(ShapedText& shaped, const Itemised& text, const ShapingRun& run, int size,
             bool plain) {
  constexpr std::array<hb_feature_t, 3> letter_by_letter{{{HB_TAG('k', 'e', 'r', 'n'), 0, 0, ~0U},
                                                          {HB_TAG('l', 'i', 'g', 'a'), 0, 0, ~0U},
                                                          {HB_TAG('c', 'a', 'l', 't'), 0, 0, ~0U}}};
  const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> owner{hb_buffer_create(),
                                                                         &hb_buffer_destroy};
  hb_buffer_t* buffer = owner.get();
  hb_buffer_add_utf32(buffer, text.characters.data(), static_cast<int>(text.characters.size()),
                      static_cast<unsigned>(run.from), static_cast<int>(run.to - run.from));
  hb_buffer_set_direction(buffer, run.backwards() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer, run.script);
  hb_shape(run.typeface->shaper(), buffer, letter_by_letter.data(),
           plain ? letter_by_letter.size() : 0);

  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
  const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
  const float scale = real(size) / run.typeface->units_in_an_em();
  const auto grapheme_of = [&](unsigned glyph) { return text.grapheme_of[glyphs[glyph].cluster]; };
  for (unsigned first = 0, next = 0; first < count; first = next) {
    const float left = shaped.advance;
    for (; next < count && grapheme_of(next) == grapheme_of(first); ++next) {
      const Point offset = Point{real(places[next].x_offset), real(places[next].y_offset)} * scale;
      shaped.glyphs.push_back(
          {run.typeface, glyphs[next].codepoint, {shaped.advance + offset.x, offset.y}});
      shaped.advance += real(places[next].x_advance) * scale;
    }
    const bool ends_run = run.backwards() ? first == 0 : next == count;
    const std::size_t last = ends_run ? text.grapheme_of[run.to - 1]
                                      : grapheme_of(run.backwards() ? first - 1 : next) - 1;
    set_edges(shaped, grapheme_of(first), last,
              run.backwards() ? Edges{shaped.advance, left} : Edges{left, shaped.advance});
  }
}

/// Most clusters are one character, which needs no shaping.
std::optional<ShapedText> lone_character(const Cluster& cluster, Typefaces& typefaces) {
  std::string_view rest = cluster.text;
  const char32_t character = take_code_point(rest);
  if (!rest.empty() || cluster.direction != Direction::left_to_right ||
      hb_unicode_general_category(hb_unicode_funcs_get_default(), character) ==
          HB_UNICODE_GENERAL_CATEGORY_FORMAT) {
    return std::nullopt;
  }
  Typeface& typeface = typefaces.for_grapheme(cluster.text, cluster.face);
  const unsigned glyph = typeface.glyph_for(character);
  if (glyph == 0) {
    return std::nullopt;
  }
  const float advance = real(hb_font_get_glyph_h_advance(typeface.shaper(), glyph)) *
                        real(cluster.size) / typeface.units_in_an_em();
  return ShapedText{{{&typeface, glyph}}, {{0, advance}}, advance};
}

} // namespace

ShapedText shape(const Cluster& cluster, Typefaces& typefaces) {
  if (auto lone = lone_character(cluster, typefaces)) {
    return std::move(*lone);
  }
  Itemised text = itemise(cluster, typefaces);
  put_in_visual_order(text.runs);
  ShapedText shaped;
  shaped.edges.resize(text.grapheme_of.back() + 1);
  for (const ShapingRun& run : text.runs) {
    // Our own faces look the same within a run as they do when drawn letter by letter.
    add_run(shaped, text, run, cluster.size, typefaces.is_embedded(*run.typeface));
  }
  return shaped;
}

} // namespace linefall::game

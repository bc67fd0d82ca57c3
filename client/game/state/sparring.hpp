// A sparring partner whose level follows the player's.
#pragma once

#include "game/state/context.hpp"
#include "language/translate.hpp"

namespace linefall::game {

/// In the order of ai::Player.
inline constexpr std::array<std::string_view, ai::player_names.size()> player_titles{
    // Translators: the levels of bots.
    translatable("Classic"), translatable("Beginner"), translatable("Easy"),
    translatable("Medium"),  translatable("Hard"),     translatable("Expert")};

/// In the order of ai::Style.
inline constexpr std::array<std::string_view, ai::style_names.size()> style_titles{
    // Translators: the styles in which bots play.
    translatable("Strongest"), translatable("Balanced"),  translatable("Spins"),
    translatable("Quads"),     translatable("Downstack"), translatable("Combo")};

/// Each step is a tenth of its pace. Well past its level's own pace, a step goes to the next level.
ai::AutoPlayer stepped(ai::AutoPlayer bot, int steps);

/// Such as "Medium, spins, 1.3 pieces a second".
std::string description_of(const ai::AutoPlayer& bot);

/// After the last round of a match, chooses the bot for the next one.
void follow_level(Context& context, const pb::RoundEnded& result);

/// Before another match: seats that bot, if it is not the one that is seated.
void seat_sparring_bot(Context& context);

} // namespace linefall::game

#include "game/state/sparring.hpp"

#include "game/render/wording.hpp"
#include "language/translate.hpp"

#include <cmath>
#include <fmt/format.h>

namespace linefall::game {

ai::AutoPlayer stepped(ai::AutoPlayer bot, int steps) {
  constexpr double slowest = 0.3;
  constexpr double pace_step = 1.1;
  const int direction = steps > 0 ? 1 : -1;
  for (; steps != 0; steps -= direction) {
    const double pace = bot.pieces_per_second * (direction > 0 ? pace_step : 1 / pace_step);
    const auto next = static_cast<ai::Player>(static_cast<int>(bot.player) + direction);
    const bool has_next = bot.player != ai::Player::classic && next >= ai::Player::beginner &&
                          next <= ai::Player::expert;
    // A level is worth about two steps of pace on either side of its own.
    if (has_next &&
        direction * std::log(pace / ai::usual_pace(bot.player)) > 1.5 * std::log(pace_step)) {
      bot.player = next;
      bot.pieces_per_second *= std::pow(pace_step, -direction);
    } else {
      bot.pieces_per_second = pace;
    }
    bot.pieces_per_second =
        std::round(std::clamp(bot.pieces_per_second, slowest, ai::fastest_pace) * 100) / 100;
  }
  return bot;
}

std::string description_of(const ai::AutoPlayer& bot) {
  const std::string_view level = tr(player_titles[index_of(bot.player)]);
  const std::string pace = fmt::format("{}", bot.pieces_per_second);
  // Translators: a bot's level, its style and its pace, such as "Easy, quads, 1.5 pieces a second".
  return bot.style ? tr("{}, {}, {} pieces a second", level,
                        case_folded(tr(style_titles[index_of(*bot.style)])), pace)
                   : tr("{}, {} pieces a second", level, pace);
}

void follow_level(Context& context, const pb::RoundEnded& result) {
  const ServerConnection& connection = *context.connection;
  const Sparring& sparring = context.profile.progress().sparring;
  const pb::Standing* own = standing_of(result, connection.session().id());
  if (!connection.sparring_bot || !sparring.follows || result.aborted() || own == nullptr ||
      own->auto_mode() || result.standings_size() != 2 ||
      !(result.series_over() || connection.session().room()->settings().first_to() == 1)) {
    return;
  }
  const pb::Standing& other = result.standings(own == &result.standings(0) ? 1 : 0);
  const int margin = std::clamp(std::abs(own->wins() - other.wins()), 1, 2);
  const int steps = own->won() == other.won() ? 0 : (own->won() ? margin : -margin);
  context.profile.change_progress(
      [&](Progress& progress) { progress.sparring.bot = stepped(progress.sparring.bot, steps); });
  context.tell(tr("Next opponent: {}", description_of(sparring.bot)));
}

void seat_sparring_bot(Context& context) {
  ServerConnection& connection = *context.connection;
  const ai::AutoPlayer& wanted = context.profile.progress().sparring.bot;
  if (!connection.sparring_bot || connection.sparring_bot == wanted ||
      !connection.session().room()) {
    return;
  }
  const auto members = connection.session().room()->members();
  for (const pb::Member& member : members) {
    if (member.bot()) {
      connection.ask([&](pb::ClientMessage& message) {
        message.mutable_kick()->set_player_id(member.player_id());
      });
    }
  }
  connection.add_bot(ai::name_of(wanted), wanted.pieces_per_second);
  connection.sparring_bot = wanted;
}

} // namespace linefall::game

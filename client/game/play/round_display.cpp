#include "game/play/round_display.hpp"

#include "game/play/race_places.hpp"
#include "game/render/well.hpp"
#include "language/translate.hpp"

#include <utility>

namespace linefall::game {
namespace {

constexpr Millis alarm_interval = 1800ms;
/// A spectator stays on a board for this long after its knock-out.
constexpr Millis move_on_delay = 2s;
constexpr Millis sample_interval = 100ms;
constexpr std::size_t most_samples = 240;

} // namespace

const pb::Member* member_for(const client::Session& session, const client::Entrant& entrant) {
  if (const pb::Member* member = session.member(entrant.id)) {
    return member;
  }
  const auto& members = session.room()->members();
  const auto found = std::ranges::find(members, entrant.name, &pb::Member::name);
  return found != members.end() && found->claimed() ? &*found : nullptr;
}

std::string rating_of(const pb::Member& member) {
  return std::to_string(member.rating()) + (member.provisional() ? "?" : "");
}

const pb::Standing* standing_of(const pb::RoundEnded& result, PlayerId player) {
  for (const pb::Standing& standing : result.standings()) {
    if (standing.player_id() == to_wire(player)) {
      return &standing;
    }
  }
  return nullptr;
}

std::optional<std::int64_t> record_value(const Rules& rules, const pb::RoundEnded& result,
                                         PlayerId player) {
  const pb::Standing* own = standing_of(result, player);
  if (own == nullptr || result.aborted() || own->auto_mode() || result.standings_size() > 1 ||
      rules != rules_for(rules.mode) || (goes_by_time(rules) && own->ending() != pb::ENDING_GOAL)) {
    return std::nullopt;
  }
  return goes_by_time(rules) ? own->time() : own->stats().score();
}

RoundDisplay::RoundDisplay(const client::Session& session)
    : session_{&session}, number_{session.round()->number()} {}

bool RoundDisplay::playing() const {
  const Game* game = round().own_game();
  return game != nullptr && !game->over();
}

Millis RoundDisplay::countdown(Millis now) const {
  return round().starts_at() - session_->server_time(now);
}

bool RoundDisplay::is_out(const client::Entrant& entrant) const {
  return entrant.id == session_->id() && round().own_game() != nullptr
             ? !playing()
             : entrant.board.view().phase == Phase::gameover;
}

void RoundDisplay::notice(const client::Notice& notice, Millis now, Cues& cues) {
  if (const auto* board = std::get_if<client::BoardEvent>(&notice)) {
    effects_[board->player].notice(board->event, now);
    if (sprint && board->player == session_->id()) {
      sprint->notice(board->event, now);
    }
    if (board->player == followed_) {
      add_cues(cues, board->event);
    }
  } else if (const auto* attack = std::get_if<pb::AttackSent>(&notice)) {
    flights_.push_back({{now, flight_time}, attack->from_id(), attack->to_id(), attack->rows()});
  } else if (const auto* knock_out = std::get_if<pb::KnockedOut>(&notice)) {
    knocked_out(*knock_out, now, cues);
  } else if (const auto* line = std::get_if<pb::Chat>(&notice)) {
    const PlayerId speaker{line->player_id()};
    unread_chat += speaker != PlayerId::nobody && speaker != session_->id() ? 1 : 0;
  }
}

void RoundDisplay::knocked_out(const pb::KnockedOut& knock_out, Millis now, Cues& cues) {
  if (round().entrants().size() <= 2 || !has_attacks(round().rules())) {
    return;
  }
  knocked_out_by_[PlayerId{knock_out.player_id()}] = PlayerId{knock_out.by_id()};
  const auto in_feed = [&](std::uint32_t id) -> std::optional<KnockOut::Player> {
    const client::Entrant* entrant = round().find(PlayerId{id});
    if (entrant == nullptr) {
      return std::nullopt;
    }
    return {{entrant->name, entrant->team, entrant->id == session_->id()}};
  };
  if (auto out = in_feed(knock_out.player_id())) {
    feed_.add(std::move(*out), in_feed(knock_out.by_id()), now);
  }
  if (const PlayerId by{knock_out.by_id()}; by == followed_) {
    effects_[by].announce(tr("K.O."), theme::danger, now);
    cues.push_back({Sound::knock_out});
  }
  if (PlayerId{knock_out.player_id()} == followed_) {
    move_on_at_ = now + move_on_delay;
  }
  if (PlayerId{knock_out.player_id()} == session_->id()) {
    loss_sounded_ = true;
    cues.push_back({Sound::loss});
  }
}

std::string RoundDisplay::knocked_out_by(PlayerId player) const {
  const auto credit = knocked_out_by_.find(player);
  const client::Entrant* by =
      credit == knocked_out_by_.end() ? nullptr : round().find(credit->second);
  return by == nullptr ? "" : by->name;
}

void RoundDisplay::follow_next(int direction) {
  const std::vector<client::Entrant>& entrants = round().entrants();
  const auto count = std::ssize(entrants);
  const auto from = std::ranges::find(entrants, followed_, &client::Entrant::id) - entrants.begin();
  for (std::ptrdiff_t step = 1; step < count; ++step) {
    const client::Entrant& next = entrants[(from + count + step * direction) % count];
    if (!is_out(next)) {
      return follow(next.id);
    }
  }
}

void RoundDisplay::update(Millis now, Cues& cues) {
  const std::vector<client::Entrant>& entrants = round().entrants();
  if (playing()) {
    followed_ = session_->id();
  } else if (round().find(followed_) == nullptr && !entrants.empty()) {
    followed_ = round().find(session_->id()) != nullptr ? session_->id() : entrants.front().id;
  } else if (move_on_at_ && now >= *move_on_at_ && !ended_at_) {
    move_on_at_.reset();
    follow_next(1);
  }
  if (session_->controls().auto_player && playing()) {
    auto_mode_was_on_ = true;
    sprint.reset();
  }
  if (std::exchange(tidied_at_, now) != now) {
    std::erase_if(flights_, [now](const Flight& flight) { return flight.span.over(now); });
    for (auto& [player, effects] : effects_) {
      effects.forget_finished(now);
    }
  }
  if (now >= sample_at_) {
    sample_at_ = now + sample_interval;
    sample_boards();
  }
  if (!ended_at_) {
    sound_alarms(now, cues);
  }
}

void RoundDisplay::sample_boards() {
  for (const client::Entrant& entrant : round().entrants()) {
    const Game* own = entrant.id == session_->id() ? round().own_game() : nullptr;
    const BoardView& remote = entrant.board.view();
    sample(entrant.id, own != nullptr ? own->time() : remote.time,
           own != nullptr ? own->state().stats : remote.stats);
  }
}

void RoundDisplay::sound_alarms(Millis now, Cues& cues) {
  const client::Entrant* followed = round().find(followed_);
  if (followed == nullptr) {
    return;
  }
  const BoardView view = round().view(*followed);
  const auto seconds =
      view.phase != Phase::idle
          ? 0
          : std::chrono::ceil<std::chrono::seconds>(std::max(countdown(now), 0ms)).count();
  if (seconds != std::exchange(seconds_to_start_, seconds)) {
    cues.push_back({seconds > 0 ? Sound::countdown : Sound::go});
  }
  if (playing() && view.phase == Phase::playing && in_danger(view) && now >= next_alarm_at_) {
    next_alarm_at_ = now + alarm_interval;
    cues.push_back({Sound::danger});
  }
}

void RoundDisplay::sample(PlayerId player, Millis time, const Stats& stats) {
  Course& course = courses_[player];
  const Sample latest{time, progress_of(round().rules(), stats)};
  // The last sample follows the board until it is far enough from the one before to stay.
  const Millis spacing = std::max(500ms, time / int{most_samples / 2});
  if (course.size() >= 2 && course.back().time - course[course.size() - 2].time < spacing) {
    course.back() = latest;
  } else if (course.empty() ? time > 0ms : latest != course.back()) {
    course.push_back(latest);
  }
  if (course.size() > most_samples) {
    for (std::size_t index = 1; index + 1 < course.size(); ++index) {
      course.erase(course.begin() + static_cast<std::ptrdiff_t>(index));
    }
  }
}

void RoundDisplay::finish(const pb::RoundEnded& result, Profile& profile, Millis now, Cues& cues) {
  ended_at_ = sample_at_ = now;
  update(now, cues);
  const Rules& rules = round().rules();
  if (const auto best = profile.records().find(rules.mode);
      best != profile.records().end() && result.standings_size() == 1) {
    record_before_ = best->second;
  }
  if (const auto value = record_value(rules, result, session_->id());
      value && !session_->room()->settings().has_start()) {
    // The tools have seen all of a run that was not resumed after a reload.
    const bool whole = sprint && sprint->course().back().value == rules.line_goal;
    new_record_ =
        profile.offer(rules.mode, {*value, whole ? sprint->course() : courses_[session_->id()]});
    if (whole) {
      const auto date = std::chrono::system_clock::now().time_since_epoch();
      const SprintRun run{std::chrono::floor<Millis>(date), Millis{*value}, sprint->pieces(),
                          sprint->finesse().keys(), sprint->finesse().faults()};
      profile.change_progress([&](Progress& progress) { progress.add(rules.mode, run); });
    }
  }
  const pb::Standing* own = standing_of(result, session_->id());
  const bool good = own == nullptr || new_record_ || own->won() ||
                    (result.standings_size() == 1 && own->ending() == pb::ENDING_GOAL);
  if (!result.aborted() && (good || !loss_sounded_)) {
    cues.push_back({good ? Sound::win : Sound::loss});
  }
}

Scene RoundDisplay::scene() const {
  const client::Entrant* followed = round().find(followed_);
  const bool marks =
      followed != nullptr && round().entrants().size() > 2 && !is_out(*followed) && !ended_at_;
  Scene scene{.rules = round().rules(),
              .flights = flights_,
              .first_to = session_->room()->settings().first_to(),
              .watching = followed_ != session_->id(),
              .feed = feed_.lines(),
              .void_run = auto_mode_was_on_ && round().entrants().size() == 1};
  scene.boards.reserve(round().entrants().size());
  for (const client::Entrant& entrant : round().entrants()) {
    const pb::Member* member = member_for(*session_, entrant);
    const auto effects = effects_.find(entrant.id);
    scene.boards.push_back(
        {.id = to_wire(entrant.id),
         .name = entrant.name,
         .view = round().view(entrant),
         .effects = effects == effects_.end() ? nullptr : &effects->second,
         .team = entrant.team,
         .wins = member != nullptr ? member->wins() : 0,
         .knockouts = entrant.knockouts,
         .auto_mode = entrant.id == session_->id() ? session_->controls().auto_player.has_value()
                                                   : member != nullptr && member->auto_mode(),
         .away = member != nullptr && member->away(),
         .target = marks && round().target(*followed) == entrant.id,
         .attacker = marks && !is_out(entrant) && round().target(entrant) == followed_});
    // A swap moves no other board when a spectator follows another.
    if (entrant.id == followed_) {
      std::swap(scene.boards.front(), scene.boards.back());
    }
  }
  place_racers(scene);
  return scene;
}

} // namespace linefall::game

// How the page starts the game or a replay, runs it, and asks about it.
#include "browser/options.hpp"
#include "browser/page.hpp"
#include "browser/page_state.hpp"
#include "browser/platform.hpp"
#include "game/screens/screens.hpp"
#include "language/languages.hpp"
#include "language/translate.hpp"
#include "wire/replay_file.hpp"
#include "wire/rules_wire.hpp"
#include "wire/secret.hpp"

namespace linefall::browser {
namespace {

/// A mistake in the address costs only that part of it.
std::vector<Problem> read_address(game::Launch& launch) {
  std::vector<Problem> problems;
  const auto checked = [&](std::string_view name, const TextLimit& limit) {
    const std::string text{trimmed(option(name))};
    const auto problem = text.empty() ? std::nullopt : check_text(text, limit);
    if (problem) {
      problems.push_back(*problem);
    }
    return problem ? "" : text;
  };
  launch.name = checked("name", player_name_limit);
  launch.room = checked("room", room_name_limit);
  launch.password = option("password");
  const bool has_seat = !option("resumeToken").empty();
  launch.resume = {option(has_seat ? "resumeToken" : "guestToken"), option("secret")};
  if (const std::string text = option("tournament"); !text.empty()) {
    launch.tournament = std::max(parse_whole<std::int64_t>(text).value_or(0), std::int64_t{0});
    if (launch.tournament == 0) {
      problems.push_back({tr("there is no tournament {}", in_quotes(text))});
    }
  }
  if (!launch.room.empty() || has_seat || launch.tournament != 0) {
    launch.server = launch.home;
  }
  if (const std::string name = option("mode"); !name.empty() && !has_seat) {
    if (const auto mode = parse_mode(case_folded(name))) {
      launch.mode = *mode;
    } else {
      problems.push_back(mode.problem());
    }
  }
  if (const std::string text = option("preset"); !text.empty() && !launch.server) {
    if (auto preset = parse_preset(text)) {
      launch.preset = std::move(*preset);
    } else {
      problems.push_back(preset.problem());
    }
  }
  launch.fumen = launch.server ? "" : option("fumen");
  return problems;
}

bool refuse(const Problem& problem) {
  give_text(problem.why);
  return false;
}

/// Gives the text only if it is not the one that was given last.
bool give_if_new(const Json& json, std::string& last) {
  const bool is_new = json.text() != last;
  if (is_new) {
    give_text(last = json.text());
  }
  return is_new;
}

} // namespace

// Each of these two returns false, and gives the reason, if it cannot start.
LINEFALL_EXPORT("startGame") bool start_game(double now) {
  auto launch = basic_launch();
  if (!launch) {
    return refuse(launch.problem());
  }
  choose_language(launch->language);
  const std::vector<Problem> problems = read_address(*launch);
  Platform::start(std::move(*launch), time_of(now));
  for (const Problem& problem : problems) {
    Platform::running().app().context().refuse(problem.why);
  }
  return true;
}

LINEFALL_EXPORT("startReplay") bool start_replay(double now) {
  auto replay = decode_replay(take_text());
  auto launch = basic_launch();
  if (!replay || !launch) {
    return refuse(!replay ? replay.problem() : launch.problem());
  }
  Platform::start(std::move(*launch), time_of(now),
                  game::lone_replay_screen(std::move(*replay), time_of(now)));
  return true;
}

LINEFALL_EXPORT("runClock") void run_clock(double now) {
  Platform::running().act({}, time_of(now));
}

LINEFALL_EXPORT("drawFrame")
void draw_frame(double now, float width, float height, float density, bool handheld,
                bool pixels_only) {
  // What is too small for any layout gets a smaller one.
  density = std::min(density, std::min(width, height) / game::smallest_window);
  Platform::running().draw({{width, height}, density, handheld},
                           pixels_only ? Surface::pixels : Surface::triangles, time_of(now));
}

LINEFALL_EXPORT("startDrawingAfresh") void start_drawing_afresh() {
  Platform::running().start_drawing_afresh();
}

LINEFALL_EXPORT("newState") bool new_state() {
  static std::string last;
  return give_if_new(state_of(Platform::running().app()), last);
}

LINEFALL_EXPORT("newOutline") bool new_outline() {
  static std::string last;
  return give_if_new(outline_of(Platform::running().app()), last);
}

/// Takes a secret, a resume token and a host name, and gives the public key and the signature of a
/// Proof. A page that has no HTTPS has no cryptography of its own.
LINEFALL_EXPORT("prove") void prove_secret() {
  const std::string secret = take_text();
  const std::string token = take_text();
  const pb::Proof proof = prove(secret, token, take_text());
  give_text(proof.public_key());
  give_text(proof.signature());
}

LINEFALL_EXPORT("showProblem") void show_problem() {
  Platform::running().app().context().refuse(take_text());
}

LINEFALL_EXPORT("setFullScreen") void set_full_screen(bool on) {
  Platform::running().app().context().settings().full_screen = on;
}

/// Saves what is unsaved, and gives the options with which a reloaded page keeps the player's seat.
LINEFALL_EXPORT("prepareToUnload") void prepare_to_unload() {
  game::Context& context = Platform::running().app().context();
  context.save_work();
  const game::ServerConnection* connection = context.connection.get();
  const bool stays =
      connection != nullptr && connection->shared && (connection->in_room || connection->queueing);
  const client::Resumption resumption =
      stays ? connection->session().resumption() : client::Resumption{};
  give_text(Json::object(
                {{"resumeToken", resumption.token},
                 {"guestToken", context.launch.resume.token},
                 {"secret", resumption.secret},
                 {"password",
                  stays && connection->pending.join ? connection->pending.join->password() : ""},
                 {"serverPassword", context.server_passwords[authority_of(*context.launch.home)]}})
                .text());
}

} // namespace linefall::browser

// linefall-cli: the terminal spectator, and tools for questions about the rules.
#include "cli/club_flags.hpp"
#include "cli/fumen_commands.hpp"
#include "cli/offline.hpp"
#include "cli/review.hpp"
#include "cli/rooms.hpp"
#include "cli/verify.hpp"
#include "cli/watch.hpp"
#include "coach/judgement.hpp"
#include "program/program.hpp"

using namespace linefall;

int main(int argc, char** argv) {
  CLI::App app{"Watches Linefall in a terminal, checks replays and rules, and commands a server.",
               "linefall-cli"};
  app.require_subcommand(1)->fallthrough();

  cli::WatchOptions options;
  CLI::App* rooms = app.add_subcommand("rooms", "List a server's rooms");
  CLI::App* watch = app.add_subcommand("watch", "Watch a room, live");
  for (CLI::App* command : {rooms, watch}) {
    add_address_option(*command, "--server", options.server, "host, host:port or a URL")
        ->required();
    add_server_password_option(*command, options.server_password);
  }
  watch->add_option("--room", options.room, "The room to watch");
  watch->add_option("--password", options.password,
                    "The room's password, and by default the server's");
  watch->add_option("--follow", options.follow, "Show this player first, at the full rate");
  watch->add_option("--matches", options.matches, "Stop after this many (never)")
      ->check(number_in(1, most));

  std::string file;
  CLI::App* simulate = app.add_subcommand("simulate", "Play a scenario, and print the outcome");
  simulate->add_option("FILE", file, "The scenario, as JSON; - is stdin")->required();

  CLI::App* verify = app.add_subcommand("verify", "Run a replay again, and check how it ends");
  verify->add_option("FILE", file, "The replay")->required();

  std::int64_t nodes = coach::usual_nodes;
  CLI::App* review =
      app.add_subcommand("review", "Judge each board of a replay, as the coach does");
  review->add_option("FILE", file, "The replay")->required();
  review->add_option("--nodes", nodes, "Positions that the coach values for each move")
      ->check(CLI::Range(std::int64_t{1}, std::int64_t{10'000'000}))
      ->capture_default_str();

  std::string fumen_data;
  int fumen_board = 1;
  CLI::App* fumen = app.add_subcommand("fumen", "Read or write a fumen");
  fumen->require_subcommand(1)->fallthrough();
  CLI::App* decode = fumen->add_subcommand("decode", "Print the pages of a fumen");
  decode->add_option("DATA", fumen_data, "The fumen, or a URL that has one; - is stdin")
      ->required();
  CLI::App* encode = fumen->add_subcommand("encode", "Print a board of a replay as a fumen");
  encode->add_option("FILE", file, "The replay")->required();
  encode->add_option("--board", fumen_board, "Which board, counted from 1")->capture_default_str();

  cli::TournamentFlags tournament{app};
  cli::AdminFlags admin{app};

  std::string queue;
  std::string board;
  CLI::App* perft = app.add_subcommand("perft", "Count the ways to place a queue");
  perft->add_option("QUEUE", queue, "Piece letters, such as IOLJSZT")->required();
  perft->add_option("--board", board, "ROW/ROW/..., top first; . is empty");

  bool json = false;
  add_json_flag(app, json);
  add_examples(
      app,
      {"linefall-cli rooms --server localhost", "linefall-cli watch --server localhost --room club",
       "linefall-cli verify linefall-17.lfreplay", "linefall-cli review linefall-17.lfreplay",
       "linefall-cli fumen decode 'v115@vhAVQJ'",
       "linefall-cli tournament create 'Friday Cup' --format double --finals-first-to 3",
       "linefall-cli tournament start 1 --server example.org --token TOKEN",
       "linefall-cli admin --token TOKEN role Zoë moderator",
       "linefall-cli admin strike 17 --reason 'a macro'",
       "linefall-cli admin --token TOKEN announce 'Finals in five minutes'",
       "linefall-cli perft TIO --board '#...######/##.#######'",
       R"(echo '{"queue": "TI", "until": 20000}' | linefall-cli simulate -)"});

  return run_program(app, argc, argv, [&]() -> Outcome {
    options.format = json ? cli::Format::json : cli::Format::text;
    if (rooms->parsed()) {
      return cli::list_rooms(options.server, options.server_password, options.format);
    }
    if (verify->parsed()) {
      return cli::verify(file, options.format);
    }
    if (review->parsed()) {
      return cli::review(file, nodes, options.format);
    }
    if (fumen->parsed()) {
      return decode->parsed() ? cli::decode_fumen(fumen_data, options.format)
                              : cli::encode_fumen(file, fumen_board, options.format);
    }
    if (admin.parsed() || tournament.parsed()) {
      return admin.parsed() ? admin.run(options.format) : tournament.run(options.format);
    }
    if (watch->parsed()) {
      options.room = required_room(options.room, options.server);
      return cli::watch(options);
    }
    return perft->parsed() ? cli::run_perft(queue, board, options.format) : cli::run_simulate(file);
  });
}

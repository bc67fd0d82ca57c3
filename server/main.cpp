// linefall-server: the authority on every board in its rooms.
#include "net/server.hpp"
#include "program/program.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

using namespace linefall;

int main(int argc, char** argv) {
  CLI::App app{"Hosts Linefall rooms for players, spectators and bots.", "linefall-server"};
  app.footer("Examples:\n"
             "  linefall-server                          every interface, port 7420\n"
             "  linefall-server --listen 127.0.0.1:0     this machine only, on a free port\n"
             "  linefall-server --listen '[::]:7420'     IPv6 too");
  server::ServerOptions options;
  add_address_option(app, "--listen", options.listen, "Where to listen (0.0.0.0:7420)")
      ->type_name("HOST:PORT");
  app.add_option("--data-dir", "The folder for the server's files; this version stores nothing")
      ->type_name("DIR");

  return run_program(app, argc, argv, [&]() -> Outcome {
    options.log = [logger = spdlog::stderr_color_st("server")](std::string_view line) {
      logger->info("{}", line);
    };
    const auto server = server::Server::listen(options);
    if (!server) {
      return server.problem();
    }
    (*server)->stop_on_signals();
    print_line("listening on ws://" + authority_of((*server)->address()));
    (*server)->run();
    return std::nullopt;
  });
}

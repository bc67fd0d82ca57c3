linefall_library(session USES linefall_predict linefall_ai linefall_transport)
# Beast is slow to compile, so it gets a core to itself.
set_source_files_properties(session/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

linefall_library(bot USES linefall_clock linefall_session linefall_program nlohmann_json::nlohmann_json)
linefall_program(linefall-bot bot/main.cpp USES linefall_bot)

linefall_library(cli USES linefall_session linefall_practice linefall_program
  nlohmann_json::nlohmann_json)
linefall_program(linefall-cli cli/main.cpp USES linefall_cli)

if(LINEFALL_GAME)
  include(game/game.cmake)
endif()

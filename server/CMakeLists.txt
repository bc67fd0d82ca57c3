linefall_library(matchmaking USES linefall_wire)
linefall_library(interfaces USES linefall_matchmaking)
linefall_library(limits USES linefall_wire)
linefall_library(players USES linefall_interfaces linefall_limits linefall_ai)
linefall_library(round USES linefall_players)
linefall_library(room USES linefall_round)
linefall_library(lobby USES linefall_room)

linefall_library(net USES linefall_lobby linefall_transport linefall_clock)
# Beast is slow to compile, so it gets a core to itself.
set_source_files_properties(net/socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

linefall_library(web USES linefall_net linefall_catalogues)
file(GLOB_RECURSE page CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/web/page" web/page/*)
list(FILTER page INCLUDE REGEX "\\.(html|css|js|svg|png|webmanifest)$")
list(TRANSFORM page REPLACE ".+" "\\0=${CMAKE_CURRENT_SOURCE_DIR}/web/page/\\0")
linefall_embed(linefall_web linefall::web::texts GZIP ${page})
file(GLOB weights CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shared/ai/weights/*.bin")
list(TRANSFORM weights REPLACE "^.*/([a-z]+\\.bin)$" "\\1=\\0")
set(binaries "font.ttf=${LINEFALL_DISPLAY_FONT}" "font-licence.txt=${LINEFALL_DISPLAY_LICENCE}"
  "body-font.otf=${LINEFALL_BODY_FONT}" "body-font-licence.txt=${LINEFALL_BODY_LICENCE}")
if(LINEFALL_WASM)
  list(APPEND binaries "game.wasm=${LINEFALL_WASM}" ${weights})
endif()
linefall_embed(linefall_web linefall::web::binaries GZIP ${binaries})

# The rest is linefall-server's alone: the game embeds only the folders above.
linefall_library(tournament USES linefall_interfaces linefall_limits)
linefall_library(store USES linefall_tournament linefall_clock SQLiteCpp PostgreSQL::PostgreSQL
  ICU::i18n ICU::uc nlohmann_json::nlohmann_json Threads::Threads)
linefall_library(cluster USES linefall_store)

linefall_library(api USES linefall_net linefall_cluster PkgConfig::prometheus)

linefall_library(club USES linefall_api)
linefall_library(daemon USES linefall_club linefall_web linefall_program
  spdlog::spdlog tomlplusplus::tomlplusplus)
linefall_program(linefall-server daemon/main.cpp USES linefall_daemon)

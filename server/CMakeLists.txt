linefall_library(rooms USES linefall_wire linefall_match linefall_ai)

linefall_library(net USES linefall_rooms linefall_transport)
# Beast is slow to compile, so it gets a core to itself.
set_source_files_properties(net/socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The rest is linefall-server's alone: the game embeds only rooms and net.
linefall_library(store USES linefall_rooms SQLiteCpp PostgreSQL::PostgreSQL
  nlohmann_json::nlohmann_json Threads::Threads)
linefall_library(cluster USES linefall_store)

linefall_library(web)
file(GLOB_RECURSE page CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/web/page"
  web/page/*.html web/page/*.css web/page/*.js web/page/*.svg)
list(TRANSFORM page REPLACE ".+" "\\0=${CMAKE_CURRENT_SOURCE_DIR}/web/page/\\0")
if(LINEFALL_DISPLAY_FONT AND LINEFALL_DISPLAY_LICENCE)
  list(APPEND page "font.ttf=${LINEFALL_DISPLAY_FONT}" "font-licence.txt=${LINEFALL_DISPLAY_LICENCE}")
endif()
linefall_embed(linefall_web linefall::web ${page})

linefall_library(api USES linefall_net linefall_cluster linefall_web PkgConfig::prometheus)

linefall_library(host USES linefall_api linefall_program spdlog::spdlog tomlplusplus::tomlplusplus)
linefall_program(linefall-server host/main.cpp USES linefall_host)

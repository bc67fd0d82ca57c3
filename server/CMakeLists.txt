linefall_library(rooms USES linefall_wire linefall_match linefall_ai)

linefall_library(net USES linefall_rooms linefall_transport)
# Beast is slow to compile, so it gets a core to itself.
set_source_files_properties(net/socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The rest is linefall-server's alone: the game embeds only rooms and net.
linefall_library(store USES linefall_rooms SQLiteCpp nlohmann_json::nlohmann_json Threads::Threads)

include(web/embed_page.cmake)
linefall_library(api USES linefall_net linefall_store linefall_page PkgConfig::prometheus)

linefall_library(host USES linefall_api linefall_program spdlog::spdlog tomlplusplus::tomlplusplus)
linefall_program(linefall-server host/main.cpp USES linefall_host)

linefall_library(rooms USES linefall_wire linefall_match linefall_ai)

linefall_library(net USES linefall_rooms Boost::headers)
# Beast is slow to compile, so it gets a core to itself.
set_source_files_properties(net/socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

include(web/embed_page.cmake)

linefall_program(linefall-server main.cpp USES linefall_net spdlog::spdlog)

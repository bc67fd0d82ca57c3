linefall_library(session USES linefall_predict linefall_ai linefall_wire Boost::headers)
# Beast is slow to compile, so it gets a core to itself.
set_source_files_properties(session/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(LINEFALL_GAME AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/game/game.cmake")
  include(game/game.cmake)
endif()

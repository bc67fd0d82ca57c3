linefall_library(rig USES linefall_game_app linefall_game_fonts linefall_game_watch linefall_fake)
target_compile_options(linefall_rig PRIVATE -O0 -Wno-pedantic) # As the tests' precompiled header.
linefall_use_precompiled(linefall_rig tests)

linefall_tests(linefall-tests-game DIRECTORY . USES linefall_rig linefall_trials
  linefall_game_desktop)
add_dependencies(linefall-tests-game linefall linefall-server)

add_executable(linefall-bench-game bench/main.cpp)
target_link_libraries(linefall-bench-game PRIVATE linefall_rig)
add_dependencies(linefall-bench-game linefall)

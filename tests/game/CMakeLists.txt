linefall_library(rig USES linefall_game linefall_fake)
target_compile_options(linefall_rig PRIVATE -O0)

linefall_tests(linefall-tests-game DIRECTORY . USES linefall_rig)
add_dependencies(linefall-tests-game linefall linefall-server)

add_executable(linefall-bench-game bench/main.cpp)
target_link_libraries(linefall-bench-game PRIVATE linefall_rig)
add_dependencies(linefall-bench-game linefall)

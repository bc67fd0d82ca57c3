# The benchmarks are built by ./run bench, and not by ./run test.
add_custom_target(benchmarks)

# linefall_benchmark(NAME SOURCES file... USES target...)
function(linefall_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name} EXCLUDE_FROM_ALL ${arg_SOURCES})
  target_include_directories(${name} PRIVATE ..)
  target_link_libraries(${name} PRIVATE ${arg_USES})
  add_dependencies(benchmarks ${name})
endfunction()

linefall_benchmark(linefall-bench-network SOURCES network.cpp USES linefall_fake)
linefall_benchmark(linefall-bench-store SOURCES store.cpp USES linefall_load)
linefall_benchmark(linefall-bench-server
  SOURCES server/main.cpp server/nodes_run.cpp server/our_runs.cpp server/relay_runs.cpp
    server/flood_runs.cpp server/flooders.cpp
  USES linefall_load linefall_fake linefall_storage)
linefall_benchmark(linefall-epoll-relay SOURCES epoll_relay.cpp)
linefall_benchmark(linefall-bench-coach SOURCES coach.cpp USES linefall_trials linefall_program)

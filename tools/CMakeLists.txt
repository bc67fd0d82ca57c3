linefall_library(tuner USES linefall_ai linefall_match linefall_program)
if(NOT MSVC)
  # The first two let the learner's loops be vectorised, and the last keeps their results the same
  # on every processor.
  target_compile_options(linefall_tuner PRIVATE $<$<CONFIG:Release>:-O3> -fno-math-errno
    -fno-trapping-math -ffp-contract=off)
  set_target_properties(linefall_tuner PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
linefall_program(linefall-tune tuner/main.cpp USES linefall_tuner)

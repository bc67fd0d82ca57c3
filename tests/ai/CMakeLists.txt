linefall_tests(ai_tests DIRECTORY . USES linefall_tuner linefall_match nlohmann_json::nlohmann_json)

linefall_program(linefall-bench-ai bench/main.cpp USES linefall_bot)

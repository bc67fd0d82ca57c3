linefall_tests(ai_tests DIRECTORY . USES linefall_tuner linefall_match nlohmann_json::nlohmann_json)

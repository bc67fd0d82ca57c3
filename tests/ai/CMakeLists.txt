linefall_tests(ai_tests DIRECTORY . USES linefall_ai linefall_match nlohmann_json::nlohmann_json)

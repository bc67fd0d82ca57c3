linefall_tests(linefall-tests-bot DIRECTORY . USES linefall_bot linefall_fake)
add_dependencies(linefall-tests-bot linefall-bot linefall-server)

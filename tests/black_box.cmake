# The tests that pytest runs: of the generator, of the built programs, and of the source itself.

function(_troupe_check_pytest result candidate)
  execute_process(COMMAND "${candidate}" -B -c "import pytest, jsonschema, jinja2, ruamel.yaml"
                  RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(TROUPE_TEST_PYTHON NAMES python3 python NAMES_PER_DIR VALIDATOR _troupe_check_pytest REQUIRED
             DOC "Python with pytest, jsonschema and what the generator needs")

function(_troupe_add_pytest name)
  add_test(NAME ${name} COMMAND "${TROUPE_TEST_PYTHON}" -B -m pytest -q ${ARGN}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES COST 100
                       ENVIRONMENT "TROUPE_BUILD=${PROJECT_BINARY_DIR};CXX=${CMAKE_CXX_COMPILER}")
endfunction()

_troupe_add_pytest(pytest.workflow workflow/test_editing_a_game.py workflow/test_hooks_of_a_game.py
                   workflow/test_debugger.py)
_troupe_add_pytest(pytest.installing workflow/test_installing.py workflow/test_linking.py)
_troupe_add_pytest(pytest.command_line acceptance cli premade)
_troupe_add_pytest(pytest.online net)
_troupe_add_pytest(pytest.debugging debugging)
_troupe_add_pytest(pytest.matches matches --ignore matches/libraries) # ./dev python runs those.
_troupe_add_pytest(pytest.codegen codegen)
_troupe_add_pytest(pytest.manual docs)
_troupe_add_pytest(pytest.layers test_layers.py)

add_test(NAME troupe.random_scenes COMMAND "${TROUPE_TEST_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/random_scenes"
                                           $<TARGET_FILE:troupe> 1 25 --out random_scenes)
set_tests_properties(troupe.random_scenes PROPERTIES COST 50)

troupe_add_replay_tests(troupe ../levels)

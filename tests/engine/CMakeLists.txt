find_package(Catch2 3 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine-tests ${sources})
target_include_directories(engine-tests PRIVATE .)
target_link_libraries(engine-tests PRIVATE engine Catch2::Catch2WithMain)
target_compile_definitions(engine-tests PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
# The tests themselves compile much faster unoptimised; the engine under them is what takes the time to run.
target_compile_options(engine-tests PRIVATE -O0)
target_precompile_headers(engine-tests PRIVATE ${common_headers} <catch2/catch_test_macros.hpp>)

find_package(Catch2 3 REQUIRED)

# The checker runs after every command of every property test, so it is optimised like the engine.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test-support STATIC ${support_sources})
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC engine)
target_precompile_headers(test-support PRIVATE ${common_headers})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${support_sources})
# Of the app, the workspace and the gestures are free of ImGui.
file(GLOB workspace_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/wasm/app/workspace/*.cpp)
add_executable(engine-tests ${sources} ${workspace_sources} ${PROJECT_SOURCE_DIR}/wasm/app/ui/gestures.cpp)
target_include_directories(engine-tests PRIVATE ${PROJECT_SOURCE_DIR}/wasm/app)
target_link_libraries(engine-tests PRIVATE test-support Catch2::Catch2WithMain)
target_compile_definitions(test-support PUBLIC TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
# The tests themselves compile much faster unoptimised; the engine under them is what takes the time to run.
target_compile_options(engine-tests PRIVATE -O0)
target_precompile_headers(engine-tests PRIVATE ${common_headers} <catch2/catch_test_macros.hpp>)

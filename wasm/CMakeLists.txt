set(CMAKE_EXECUTABLE_SUFFIX .mjs)
# The default stack is 64 KB, and overflows silently.
add_link_options(-lembind -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB
  -sMEMORY_GROWTH_GEOMETRIC_STEP=0.02 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 --no-entry)

add_executable(headless headless/bindings.cpp allocator.cpp)
target_link_libraries(headless PRIVATE fast-engine)
target_link_options(headless PRIVATE -sENVIRONMENT=node)

# For the benchmark: the same bindings, on the engine as it is compiled for the page.
add_executable(headless-as-page EXCLUDE_FROM_ALL headless/bindings.cpp allocator.cpp)
target_link_libraries(headless-as-page PRIVATE engine)
target_link_options(headless-as-page PRIVATE -sENVIRONMENT=node)

FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui.git GIT_TAG v1.92.2b GIT_SHALLOW ON
  SOURCE_SUBDIR no-cmake)
FetchContent_MakeAvailable(imgui)
set(imgui_files imgui imgui_draw imgui_tables imgui_widgets backends/imgui_impl_opengl3)
list(TRANSFORM imgui_files REPLACE "(.+)" "${imgui_SOURCE_DIR}/\\1.cpp")
add_library(imgui STATIC ${imgui_files})
target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/backends)
target_compile_definitions(imgui PUBLIC IMGUI_USER_CONFIG="${CMAKE_CURRENT_SOURCE_DIR}/app/imgui_config.h")
target_compile_options(imgui PUBLIC --use-port=sdl2 PRIVATE -fignore-exceptions)

file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS app/*.cpp)
add_executable(app allocator.cpp)
set_source_files_properties(allocator.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_by_unwinding(app "workspace" ${app_sources})
foreach(part app app-plain)
  target_include_directories(${part} PRIVATE app)
  target_link_libraries(${part} PRIVATE engine imgui)
endforeach()
target_link_options(app PRIVATE --use-port=sdl2 -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm -sTEXTDECODER=2)
# In order of name, like functions stand together, and compress better. Asking for the map keeps names until then.
target_link_options(app PRIVATE --emit-symbol-map -sBINARYEN_EXTRA_PASSES=--reorder-functions-by-name)
# See app/platform/unused_sdl.cpp.
file(STRINGS app/platform/unused_sdl.cpp stand_ins REGEX "__wrap_")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS app/platform/unused_sdl.cpp)
string(REGEX MATCHALL "__wrap_[A-Za-z_]+" stand_ins "${stand_ins}")
list(TRANSFORM stand_ins REPLACE "__wrap_" "")
foreach(function IN LISTS stand_ins)
  target_link_options(app PRIVATE LINKER:--wrap=${function})
endforeach()

set(CMAKE_EXECUTABLE_SUFFIX .mjs)
# The default stack is 64 KB, and overflows silently.
add_link_options(-lembind -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB
  -sMEMORY_GROWTH_GEOMETRIC_STEP=0.05 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 --no-entry)

add_executable(headless headless/bindings.cpp)
target_link_libraries(headless PRIVATE fast-engine)
target_link_options(headless PRIVATE -sENVIRONMENT=node)

FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui.git GIT_TAG v1.92.2b GIT_SHALLOW ON
  SOURCE_SUBDIR no-cmake)
FetchContent_MakeAvailable(imgui)
set(imgui_files imgui imgui_draw imgui_tables imgui_widgets backends/imgui_impl_sdl2 backends/imgui_impl_opengl3)
list(TRANSFORM imgui_files REPLACE "(.+)" "${imgui_SOURCE_DIR}/\\1.cpp")
add_library(imgui STATIC ${imgui_files})
target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/backends)
target_compile_definitions(imgui PUBLIC IMGUI_USER_CONFIG="${CMAKE_CURRENT_SOURCE_DIR}/app/imgui_config.h")
target_compile_options(imgui PUBLIC --use-port=sdl2)

file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS app/*.cpp)
add_executable(app ${app_sources})
compile_by_folder(app ${app_sources})
target_include_directories(app PRIVATE app)
target_link_libraries(app PRIVATE engine imgui)
target_link_options(app PRIVATE --use-port=sdl2 -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm -sTEXTDECODER=2)
# In order of name, like functions stand together, and compress better. Asking for the map keeps names until then.
target_link_options(app PRIVATE --emit-symbol-map -sBINARYEN_EXTRA_PASSES=--reorder-functions-by-name)
# See app/platform/unused_sdl.cpp and unused_imgui.cpp.
foreach(function SDL_CalculateBlit SDL_RLESurface SDL_GetNumRenderDrivers SDL_CreateRenderer SDL_ConvertSurface
    eglGetProcAddress _ZN5ImGui8EndTableEv _ZN5ImGui9EndTabBarEv _ZN5ImGui7TreePopEv _ZN5ImGui10EndMenuBarEv
    _ZN5ImGui14EndMultiSelectEv)
  target_link_options(app PRIVATE LINKER:--wrap=${function})
endforeach()
target_precompile_headers(app PRIVATE ${common_headers})

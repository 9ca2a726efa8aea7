#pragma once

// WebGL cannot offset indices, and a hatched map has more vertices than 16 bits can count.
#define ImDrawIdx unsigned int
#define IMGUI_IMPL_OPENGL_ES3
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEFAULT_FONT
#define IMGUI_DISABLE_FILE_FUNCTIONS
#define IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS

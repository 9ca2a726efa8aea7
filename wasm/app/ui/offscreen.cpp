#include "ui/offscreen.h"

#include <GLES3/gl3.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

namespace tenfoot {

Offscreen::Offscreen(int pixels) : pixels_(pixels) {
  glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, pixels, pixels);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  for (const GLenum way : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) glTexParameteri(GL_TEXTURE_2D, way, GL_CLAMP_TO_EDGE);
  glGenFramebuffers(1, &framebuffer_);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Offscreen::~Offscreen() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteTextures(1, &texture_);
}

void Offscreen::fill(ImDrawList& list, float side) const {
  // The backend rounds the size down.
  const float density = (static_cast<float>(pixels_) + 0.01F) / side;
  ImDrawData data;
  data.AddDrawList(&list);
  data.DisplaySize = {side, side};
  data.FramebufferScale = {density, density};
  // The list may use letters that have only just been rasterised.
  data.Textures = &ImGui::GetIO().Fonts->TexList;
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  ImGui_ImplOpenGL3_RenderDrawData(&data);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Offscreen::show(ImDrawList& canvas, const Rect& rect) const {
  // OpenGL counts rows from the bottom.
  canvas.AddImage(static_cast<ImTextureID>(texture_), {rect.left, rect.top}, {rect.right, rect.bottom}, {0, 1}, {1, 0});
}

}  // namespace tenfoot

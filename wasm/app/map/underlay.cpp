#include "map/underlay.h"

#include <GLES3/gl3.h>

#include "drawing/contour.h"
#include "drawing/map.h"
#include "host.h"
#include "map/brush.h"

namespace tenfoot {
namespace {

struct ScanTexture {
  unsigned name = 0;
  int checksum = -1;
  int graphicsContext = 0;
  bool isFilled = false;
};
ScanTexture scanTexture;

}  // namespace

bool loadUnderlay(const Ui& ui, const Scan& scan) {
  if (scanTexture.checksum != scan.checksum || scanTexture.graphicsContext != ui.graphicsContext) {
    glDeleteTextures(1, &scanTexture.name);
    scanTexture = {0, scan.checksum, ui.graphicsContext};
    glGenTextures(1, &scanTexture.name);
    host::decodeScan(scan);
  }
  if (!scanTexture.isFilled) {
    glBindTexture(GL_TEXTURE_2D, scanTexture.name);
    scanTexture.isFilled = host::uploadScan(scan);
  }
  return scanTexture.isFilled;
}

void paintUnderlay(Ui& ui, const Camera& camera, const Underlay& underlay, const Dungeon& dungeon,
                   const std::vector<SpaceId>& spaces) {
  std::vector<Polygon> windows;
  if (!underlay.isMasked) windows.push_back(polygonOf(underlay.box));
  for (const SpaceId id : spaces) {
    if (underlay.isMasked && isOnPicture(dungeon, id))
      std::ranges::move(contourOf(dungeon, id).floors, std::back_inserter(windows));
  }
  const Vec low = camera.toScreen(inFeet({underlay.box.left, underlay.box.top}));
  const Vec high = camera.toScreen(inFeet({underlay.box.right, underlay.box.bottom}));
  ImDrawList& canvas = Ui::canvas();
  Brush brush(ui, camera.toScreen({}), camera.scale());
  ui.pushClip({low.x, low.y, high.x, high.y});
  canvas.PushTexture(static_cast<ImTextureID>(scanTexture.name));
  const int first = canvas.VtxBuffer.Size;
  for (const Polygon& window : windows)
    brush.paint({Layer::Floor, ShapeForm::Fill, Ink::Floor, 0, inFeet(window)},
                ui.dark ? Colour{0xb4b4b4} : Colour{0xffffff});
  for (int at = first; at < canvas.VtxBuffer.Size; ++at) {
    ImDrawVert& corner = canvas.VtxBuffer[at];
    corner.uv = {(corner.pos.x - low.x) / (high.x - low.x), (corner.pos.y - low.y) / (high.y - low.y)};
  }
  canvas.PopTexture();
  ui.popClip();
}

}  // namespace tenfoot

#include "platform/app.h"

namespace tenfoot {

App& app() {
  static App only;
  return only;
}

}  // namespace tenfoot

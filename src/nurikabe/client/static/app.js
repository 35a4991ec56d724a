// Starts the app.

import { ENGINE_UP } from "./engine/progress.js";
import { sendUnsent } from "./game/sync.js";
import { guardAgainstDoubleTaps } from "./lib/double-taps.js";
import { ApiError } from "./lib/errors.js";
import { NAV_LINKS, SCREENS } from "./screens.js";
import { install } from "./shell/install.js";
import { startRouter } from "./shell/router.js";

guardAgainstDoubleTaps();
startRouter(SCREENS, NAV_LINKS);
for (const type of ["online", ENGINE_UP]) {
  addEventListener(type, () => {
    sendUnsent().catch((error) => {
      if (!(error instanceof ApiError)) throw error; // the menu tries again
    });
  });
}
install();

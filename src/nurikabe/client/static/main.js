// Starts the app.

import { sendUnsent } from "./game/sync.js";
import { guardAgainstDoubleTaps } from "./lib/double-taps.js";
import { ApiError } from "./lib/errors.js";
import { watchPreferences } from "./lib/preferences.js";
import { NAV_LINKS, SCREENS } from "./screens.js";
import { startRouter } from "./shell/router.js";

watchPreferences(({ theme }) => {
  document.documentElement.dataset.theme = theme;
});
guardAgainstDoubleTaps();
startRouter(SCREENS, NAV_LINKS);
addEventListener("online", () => {
  sendUnsent().catch((error) => {
    if (!(error instanceof ApiError)) throw error; // the menu tries again
  });
});

// Plain HTTP on another host than this one has no service workers; the game works without.
navigator.serviceWorker?.register("/sw.js").catch((error) => {
  console.info("The app will not open offline:", error);
});

// Sets the theme, and loads the words before any module that says something.
// A top-level `await` in their place would let WebKit hand out modules that have not yet run.

import { loadCatalogue } from "./lib/catalogue.js";
import { watchPreferences } from "./lib/preferences.js";

watchPreferences(({ theme }) => {
  document.documentElement.dataset.theme = theme;
});
loadCatalogue().then(() => import("./app.js"));

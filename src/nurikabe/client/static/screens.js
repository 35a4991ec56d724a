// Every screen, by its address, and the links in the header.

import { SERVERLESS } from "./lib/addresses.js";
import { sayAs } from "./lib/words.js";
import { PICTURE_SCREENS } from "./pictures/arrival.js";

/** @import { NavLink, Route } from "./shell/router.js" */

const NEEDING_A_SERVER = SERVERLESS ? ["/leaderboards"] : [];

/** The first that matches is shown. @type {Route[]} */
const ALL_SCREENS = [
  { path: "/", load: () => import("./menu/screen.js") },
  { path: "/menu", load: () => import("./menu/screen.js") },
  { path: "/game/:id", load: () => import("./game/screen.js") },
  { path: "/game/:id/:view", load: () => import("./learn/review.js") },
  { path: "/daily/archive", load: () => import("./screens/archive.js") },
  { path: "/daily/:date?", load: () => import("./screens/daily.js") },
  { path: "/more", load: () => import("./more/screen.js") },
  { path: "/weekly/:date?", load: () => import("./more/weekly.js") },
  { path: "/pack/:id", load: () => import("./more/pack.js") },
  { path: "/challenge", load: () => import("./challenge/screen.js") },
  { path: "/learn", load: () => import("./learn/screen.js") },
  { path: "/learn/tutorial", load: () => import("./learn/tutorial.js") },
  { path: "/learn/:technique", load: () => import("./learn/lesson.js") },
  { path: "/editor", load: () => import("./editor/start.js") },
  ...PICTURE_SCREENS,
  { path: "/editor/:id", load: () => import("./editor/screen.js") },
  { path: "/editor/:id/explain", load: () => import("./editor/explain.js") },
  { path: "/editor/:id/fill", load: () => import("./editor/fill.js") },
  { path: "/open", load: () => import("./editor/shared.js") },
  { path: "/progress", load: () => import("./progress/screen.js") },
  { path: "/progress/history", load: () => import("./progress/history.js") },
  { path: "/leaderboards", load: () => import("./screens/leaderboards.js") },
  { path: "/how-to-play", load: () => import("./screens/how-to-play.js") },
  { path: "/settings", load: () => import("./screens/settings.js") },
];

/** @type {NavLink[]} */
const ALL_LINKS = [
  {
    href: "/menu",
    label: sayAs("a link in the header", "Play"),
    icon: "play",
    also: ["/", "/daily/archive", "/more", "/progress", "/progress/history"],
  },
  { href: "/learn", label: sayAs("a link in the header", "Learn"), icon: "book" },
  { href: "/editor", label: sayAs("a link in the header", "Make"), icon: "pencil" },
  { href: "/how-to-play", label: sayAs("a link in the header", "How to play"), icon: "help" },
  { href: "/leaderboards", label: sayAs("a link in the header", "Leaders"), icon: "podium" },
  { href: "/settings", label: sayAs("a link in the header", "Settings"), icon: "sliders" },
];

export const SCREENS = ALL_SCREENS.filter(({ path }) => !NEEDING_A_SERVER.includes(path));
export const NAV_LINKS = ALL_LINKS.filter(({ href }) => !NEEDING_A_SERVER.includes(href));

// What other parts of the app add to the game, its finish and the menu.

import { assistTools } from "./assists/assists.js";
import { raceTool } from "./challenge/race.js";
import { draftLink } from "./editor/test-play.js";
import { outletAction, outletTool } from "./game/outlets.js";
import { trialTool } from "./game/trial.js";
import { reviewActions, tutorialLink } from "./learn/offers.js";
import { helpTools } from "./learn/tools.js";
import { lookingBack } from "./progress/offers.js";

/** @import { GameContext } from "./game/screen.js" */
/** @import { Menu } from "api" */
/** @import { Child } from "./lib/dom.js" */

/** Each is called once, when a game's screen opens. @type {((game: GameContext) => void)[]} */
export const GAME_TOOLS = [helpTools, trialTool, raceTool, assistTools, outletTool];

/** Each gives buttons for the finish card. @type {((game: GameContext) => Child | Child[])[]} */
export const FINISH_ACTIONS = [draftLink, reviewActions, outletAction, lookingBack];

/** Each gives buttons for a newcomer's welcome. @type {((menu: Menu) => Child | Child[])[]} */
export const WELCOME_ACTIONS = [tutorialLink];

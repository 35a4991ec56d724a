// What other parts of the app add to the game, its finish and the menu.

import { draftLink } from "./editor/test-play.js";
import { trialTool } from "./game/trial.js";
import { reviewActions, tutorialLink } from "./learn/offers.js";
import { helpTools } from "./learn/tools.js";

/** @import { GameContext } from "./game/screen.js" */
/** @import { Menu } from "api" */
/** @import { Child } from "./lib/dom.js" */

/** Each is called once, when a game's screen opens. @type {((game: GameContext) => void)[]} */
export const GAME_TOOLS = [helpTools, trialTool];

/** Each gives buttons for the finish card. @type {((game: GameContext) => Child | Child[])[]} */
export const FINISH_ACTIONS = [draftLink, reviewActions];

/** Each gives buttons for a newcomer's welcome. @type {((menu: Menu) => Child | Child[])[]} */
export const WELCOME_ACTIONS = [tutorialLink];

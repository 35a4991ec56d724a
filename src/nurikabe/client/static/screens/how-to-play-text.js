// The words and boards of the how-to-play page. Boards are rows split by "/": # sea, + a dot.

import { say, sayAs } from "../lib/words.js";

export const EXAMPLE = "#3##1/#..##/####./#.2#2/#####";

/** Each board comes with what it shows, for those who cannot see it. */
export const RULES = [
  {
    title: say("A number is an island"),
    text: say(
      "An island is land joined side to side. It holds one number, and has that many cells.",
    ),
    right: ["3+#/+##/##1", say("A 3 on an island of three cells")],
    wrong: ["3++/+../...", say("A 3 on an island of four cells")],
  },
  {
    title: say("Islands keep apart"),
    text: say("Two islands never share a side. They may meet at a corner."),
    right: ["2+../..2+/..../....", say("Islands that meet only at a corner")],
    wrong: [".../2+2/...", say("Two numbers joined by land")],
  },
  {
    title: say("There is one sea"),
    text: say("All the shaded cells join up, side to side. A corner is not enough."),
    right: ["###/#2+/###", say("A sea that runs around an island in one piece")],
    wrong: ["#3#/#+#/#+#", say("A sea cut in two by land")],
  },
  {
    title: say("No pools"),
    text: say("The sea is narrow everywhere: no 2×2 block is all sea."),
    right: ["###/#1#/###", say("A ring of sea, one cell wide")],
    wrong: ["##./##./..3", say("Four shaded cells in a square")],
  },
];

/** `decided` holds the cells that the strategy settles, counted in row order from 0. */
export const STRATEGIES = [
  {
    title: say("Wall in a finished island"),
    text: say(
      "When an island has all its cells, everything beside it is sea. A 1 is finished from the start.",
    ),
    grid: ".#./#1#/.#.",
    decided: [1, 3, 5, 7],
    label: say("The four cells beside a 1 are shaded"),
  },
  {
    title: say("Keep numbers apart"),
    text: say(
      "A cell that touches two islands would join them, so it is sea. Look between numbers in a line, or on a diagonal.",
    ),
    grid: "..../.2#./.#3./....",
    decided: [6, 9],
    label: say("The two cells between diagonal numbers are shaded"),
  },
  {
    title: say("Take the only way out"),
    text: say(
      "An island that must grow, and has one way to go, goes that way. So does a piece of sea that has yet to join the rest.",
    ),
    grid: "3+./#../...",
    decided: [1],
    label: say("A 3 in a corner, with sea below it, grows to the right"),
  },
  {
    title: say("Head off a pool"),
    text: say(
      "Where three cells of a 2×2 block are sea, the fourth is land. Then ask which island can get there.",
    ),
    grid: "##./#+./..3",
    decided: [4],
    label: say("The fourth cell of a block with three shaded cells is dotted"),
  },
  {
    title: say("Count the reach"),
    text: say(
      "A 2 reaches one step from its number, a 3 two steps. A cell that no island can reach is sea.",
    ),
    grid: "3../..#/.##",
    decided: [5, 7, 8],
    label: say("The cells three or more steps from a 3 are shaded"),
  },
  {
    title: say("Ask “what if?”"),
    text: say(
      "Suppose a cell is land, and follow it a few steps. If a rule breaks, it is sea. Trial mode keeps such marks apart.",
    ),
    grid: "2../.#./...",
    decided: [4],
    label: say("Whichever way a 2 in a corner grows, the cell on its diagonal is shaded"),
  },
];

export const CONTROLS = {
  [say("Touch")]: [
    [sayAs("in the table of controls", "Tap"), say("Sea, then a dot, then empty again")],
    [say("Shade button"), say("Switches to Dot mode, where a tap places or lifts a dot")],
    [sayAs("in the table of controls", "Drag"), say("Paints whatever the first cell became")],
    [say("Drag from a number"), say("Lays dots")],
    [say("Two fingers"), say("Pan and zoom a large board")],
  ],
  [say("Mouse")]: [
    [say("Left click"), say("Shades; again, clears")],
    [say("Right click"), say("Dots; again, clears")],
    [sayAs("in the table of controls", "Drag"), say("Paints whatever the first cell became")],
    [say("Drag from a number"), say("Lays dots")],
    [say("Ctrl + wheel"), say("Zooms a large board")],
  ],
  [say("Keys for the board")]: [
    [sayAs("in the table of controls", "Arrows"), sayAs("in the table of controls", "Move")],
    [sayAs("in the table of controls", "Space"), sayAs("in the table of controls", "Shades")],
    [say("X or Enter"), sayAs("in the table of controls", "Dots")],
    [say("Delete or Backspace"), sayAs("in the table of controls", "Clears")],
    [say("+ and −"), sayAs("in the table of controls", "Zoom")],
  ],
  [say("Keys for the tools")]: [
    [say("U or Ctrl + Z"), sayAs("a tool", "Undo")],
    [say("R or Ctrl + Y"), sayAs("a tool", "Redo")],
    ["C, H", say("Check, Hint")],
    ["A", say("Am I right so far?")],
    ["B", say("Back to my first mistake")],
    ["D, T", say("Dot mode, Trial mode")],
    ["P", sayAs("the game", "Pause")],
  ],
};

export const ORIGIN = say(
  "Nurikabe is a pencil puzzle from the Japanese publisher Nikoli. It is named after a spirit of " +
    "folklore, an invisible wall that blocks the way of those who travel by night. The shaded " +
    "cells are that wall, winding between the numbers; here they are drawn as a sea.",
);

export const QUESTIONS = [
  [
    say("Must I dot everything?"),
    say(
      "No. Dots are notes to yourself that a cell is land. Only the shaded cells decide the game.",
    ),
  ],
  [
    say("Is there always one solution, without guessing?"),
    say(
      "Yes. Every puzzle made here has exactly one, and reasoning alone gets you there. On hard and expert puzzles that can mean following a “what if” for a few steps. A puzzle that you bring from elsewhere comes with no such promise.",
    ),
  ],
  [
    say("May islands touch at corners?"),
    say("Yes. Only shared sides join cells, on land and at sea alike."),
  ],
  [
    say("Why no 2×2?"),
    say(
      "It keeps the sea a winding channel, and forces islands out into open water. Without it, most puzzles would have many solutions, and much less to reason about.",
    ),
  ],
  [
    say("What counts as a mistake?"),
    say(
      "Only what Check finds: each shaded cell or dot that disagrees with the solution, once, however often you check. Empty cells are never wrong, and a broken rule that lights up costs nothing.",
    ),
  ],
  [
    say("Is it free?"),
    say(
      "Yes. There are no ads, no sign-up and nothing to download, and the page talks to no one but this site.",
    ),
  ],
];

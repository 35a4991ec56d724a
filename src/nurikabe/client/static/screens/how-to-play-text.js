// The words and boards of the how-to-play page. Boards are rows split by "/": # sea, + a dot.

export const EXAMPLE = "#3##1/#..##/####./#.2#2/#####";

/** Each board comes with what it shows, for those who cannot see it. */
export const RULES = [
  {
    title: "A number is an island",
    text: "An island is land joined side to side. It holds one number, and has that many cells.",
    right: ["3+#/+##/##1", "A 3 on an island of three cells"],
    wrong: ["3++/+../...", "A 3 on an island of four cells"],
  },
  {
    title: "Islands keep apart",
    text: "Two islands never share a side. They may meet at a corner.",
    right: ["2+../..2+/..../....", "Islands that meet only at a corner"],
    wrong: [".../2+2/...", "Two numbers joined by land"],
  },
  {
    title: "There is one sea",
    text: "All the shaded cells join up, side to side. A corner is not enough.",
    right: ["###/#2+/###", "A sea that runs around an island in one piece"],
    wrong: ["#3#/#+#/#+#", "A sea cut in two by land"],
  },
  {
    title: "No pools",
    text: "The sea is narrow everywhere: no 2×2 block is all sea.",
    right: ["###/#1#/###", "A ring of sea, one cell wide"],
    wrong: ["##./##./..3", "Four shaded cells in a square"],
  },
];

/** `decided` holds the cells that the strategy settles, counted in row order from 0. */
export const STRATEGIES = [
  {
    title: "Wall in a finished island",
    text: "When an island has all its cells, everything beside it is sea. A 1 is finished from the start.",
    grid: ".#./#1#/.#.",
    decided: [1, 3, 5, 7],
    label: "The four cells beside a 1 are shaded",
  },
  {
    title: "Keep numbers apart",
    text: "A cell that touches two islands would join them, so it is sea. Look between numbers in a line, or on a diagonal.",
    grid: "..../.2#./.#3./....",
    decided: [6, 9],
    label: "The two cells between diagonal numbers are shaded",
  },
  {
    title: "Take the only way out",
    text: "An island that must grow, and has one way to go, goes that way. So does a piece of sea that has yet to join the rest.",
    grid: "3+./#../...",
    decided: [1],
    label: "A 3 in a corner, with sea below it, grows to the right",
  },
  {
    title: "Head off a pool",
    text: "Where three cells of a 2×2 block are sea, the fourth is land. Then ask which island can get there.",
    grid: "##./#+./..3",
    decided: [4],
    label: "The fourth cell of a block with three shaded cells is dotted",
  },
  {
    title: "Count the reach",
    text: "A 2 reaches one step from its number, a 3 two steps. A cell that no island can reach is sea.",
    grid: "3../..#/.##",
    decided: [5, 7, 8],
    label: "The cells three or more steps from a 3 are shaded",
  },
  {
    title: "Ask “what if?”",
    text: "Suppose a cell is land, and follow it a few steps. If a rule breaks, it is sea. Trial mode keeps such marks apart.",
    grid: "2../.#./...",
    decided: [4],
    label: "Whichever way a 2 in a corner grows, the cell on its diagonal is shaded",
  },
];

export const CONTROLS = {
  Touch: [
    ["Tap", "Sea, then a dot, then empty again"],
    ["Shade button", "Switches to Dot mode, where a tap places or lifts a dot"],
    ["Drag", "Paints whatever the first cell became"],
    ["Drag from a number", "Lays dots"],
    ["Two fingers", "Pan and zoom a large board"],
  ],
  Mouse: [
    ["Left click", "Shades; again, clears"],
    ["Right click", "Dots; again, clears"],
    ["Drag", "Paints whatever the first cell became"],
    ["Drag from a number", "Lays dots"],
    ["Ctrl + wheel", "Zooms a large board"],
  ],
  "Keys for the board": [
    ["Arrows", "Move"],
    ["Space", "Shades"],
    ["X or Enter", "Dots"],
    ["Delete or Backspace", "Clears"],
    ["+ and −", "Zoom"],
  ],
  "Keys for the tools": [
    ["U or Ctrl + Z", "Undo"],
    ["R or Ctrl + Y", "Redo"],
    ["C, H", "Check, Hint"],
    ["A", "Am I right so far?"],
    ["B", "Back to my first mistake"],
    ["D, T", "Dot mode, Trial mode"],
    ["P", "Pause"],
  ],
};

export const ORIGIN =
  "Nurikabe is a pencil puzzle from the Japanese publisher Nikoli. It is named after a spirit of " +
  "folklore, an invisible wall that blocks the way of those who travel by night. The shaded " +
  "cells are that wall, winding between the numbers; here they are drawn as a sea.";

export const QUESTIONS = [
  [
    "Must I dot everything?",
    "No. Dots are notes to yourself that a cell is land. Only the shaded cells decide the game.",
  ],
  [
    "Is there always one solution, without guessing?",
    "Yes. Every puzzle made here has exactly one, and reasoning alone gets you there. On hard and expert puzzles that can mean following a “what if” for a few steps. A puzzle that you bring from elsewhere comes with no such promise.",
  ],
  ["May islands touch at corners?", "Yes. Only shared sides join cells, on land and at sea alike."],
  [
    "Why no 2×2?",
    "It keeps the sea a winding channel, and forces islands out into open water. Without it, most puzzles would have many solutions, and much less to reason about.",
  ],
  [
    "What counts as a mistake?",
    "Only what Check finds: each shaded cell or dot that disagrees with the solution, once, however often you check. Empty cells are never wrong, and a broken rule that lights up costs nothing.",
  ],
  [
    "Is it free?",
    "Yes. There are no ads, no sign-up and nothing to download, and the page talks to no one but this site.",
  ],
];

// Solved boards, as decoration. None of them is a puzzle that anyone is dealt.

import { readGrid } from "../board/grid.js";
import { picture } from "../board/picture.js";
import { annotateRules } from "../rules/annotate.js";

/** @type {Record<string, string>} */
const CHARTS = {
  easy: "2.###/###../.#.#./.#2#4/3####",
  medium: "..####./3#.3#../###.#5./#.4####/#..#.../######./#..4.#5",
  hard:
    ".4..#...##/#####6.#1#/..7.#.####/##..##4.#2/2#.#2#.##./" +
    ".###.#.#2#/#4.#####.#/##.#..#3##/2#.#5.#..#/.####.####",
  expert:
    "3.##2.#.7.../.#8####..###/##....####3#/4#..##.5#..#/.#.#2#..###2/.###.#.##1#./" +
    ".#2.####.###/####.#1#.#2#/#3.#2###.#.#/##.###.#.5##/1##..#.3###./##5..###...5",
  daily: "5.#####/.#3.#.#/.#.##2#/.##3.##/#3##.#./#..###5/####...",
};

/** @param {string} name A preset's id, or "daily". */
export function chart(name) {
  return picture(readGrid(CHARTS[name] ?? CHARTS.daily), { annotate: annotateRules, solved: true });
}

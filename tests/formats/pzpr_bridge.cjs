// Opens each text of a JSON array on standard input with pzpr, and reports what pzpr makes of it.
const fs = require("node:fs");
const pzpr = require("pzpr");

function describe(text) {
  const puzzle = new pzpr.Puzzle().open(text);
  const { rows, cols, cell } = puzzle.board;
  const cells = Array.from(cell);
  return {
    rows,
    cols,
    clues: cells.map((each) => each.qnum),
    shaded: cells.map((each) => each.qans === 1),
    solved: puzzle.check().complete,
    url: puzzle.getURL(),
    pzprv3: puzzle.getFileData(pzpr.parser.FILE_PZPR),
    kanpen: puzzle.getURL(pzpr.parser.URL_KANPEN),
    kanpenCode: puzzle.getURL(pzpr.parser.URL_KANPENP),
    xml: puzzle.getFileData(pzpr.parser.FILE_PBOX_XML),
    pencilbox: puzzle.getFileData(pzpr.parser.FILE_PBOX),
  };
}

process.stdout.write(JSON.stringify(JSON.parse(fs.readFileSync(0, "utf8")).map(describe)));

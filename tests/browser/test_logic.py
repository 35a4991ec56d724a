"""The browser's rule check and stroke log agree with Python's, on the same boards and logs."""

import json
import random
from pathlib import Path

import pytest
from support.boards import drawn

from nurikabe.model import cell_name
from nurikabe.rules import check

FIXTURES = Path(__file__).parents[1] / "fixtures"

SURVEY = """async (boards) => {
    const { cellName, readGrid } = await import("/static/board/grid.js");
    const { survey } = await import("/static/rules/check.js");
    return boards.map((board) => {
        const { puzzle, marks } = readGrid(board);
        const { violations, solved } = survey(puzzle, marks);
        const names = (cells) => cells.sort((a, b) => a - b).map((at) => cellName(puzzle, at));
        return [violations.map(({ rule, cells }) => [rule, names(cells).join(" ")]).sort(), solved];
    });
}"""


@pytest.fixture
def modules(page):
    """A page of the app's origin that runs nothing by itself."""
    page.goto("/health")
    return page


def random_board(rng):
    rows, cols = rng.randint(1, 5), rng.randint(1, 5)
    symbols = rng.choice(["....##+123?", "..#####+12", ".####?", ".+#"])
    return "/".join("".join(rng.choices(symbols, k=cols)) for _ in range(rows))


def judged_in_python(board):
    puzzle, marks = drawn(board)
    broken = [[v.rule, " ".join(map(cell_name, v.cells))] for v in check(puzzle, marks)]
    return [sorted(broken), not check(puzzle, marks, finished=True)]


def test_the_rule_check_passes_the_shared_boards_and_agrees_on_random_ones(modules):
    cases = json.loads((FIXTURES / "rule_boards.json").read_text())
    found = modules.evaluate(SURVEY, [case["board"] for case in cases])
    assert [broken for broken, _ in found] == [sorted(case["broken"]) for case in cases]

    rng = random.Random(1)
    boards = [random_board(rng) for _ in range(1000)]
    expected = [judged_in_python(board) for board in boards]
    assert sum(solved for _, solved in expected) > 20
    assert dict(zip(boards, modules.evaluate(SURVEY, boards), strict=True)) == dict(
        zip(boards, expected, strict=True)
    )


def test_the_stroke_log_passes_the_shared_logs(modules):
    cases = json.loads((FIXTURES / "stroke_logs.json").read_text())
    marks = modules.evaluate(
        """async (cases) => {
            const { readGrid, writeMarks } = await import("/static/board/grid.js");
            const { StrokeLog } = await import("/static/game/log.js");
            return cases.map(({ grid, strokes }) => {
                const { puzzle } = readGrid(grid);
                return writeMarks(puzzle, new StrokeLog(puzzle, strokes).marks);
            });
        }""",
        cases,
    )
    assert marks == [case["marks"] for case in cases]


def test_an_outline_covers_exactly_its_cells(modules):
    rng = random.Random(2)
    sets = [sorted(rng.sample(range(30), rng.randint(1, 30))) for _ in range(100)]
    covered = modules.evaluate(
        """async (sets) => {
            const { outline } = await import("/static/board/outline.js");
            const canvas = new OffscreenCanvas(1, 1).getContext("2d");
            return sets.map((cells) => {
                const shape = { inset: 0.1, radius: 0.2 };
                const path = new Path2D(outline({ rows: 5, cols: 6 }, cells, shape));
                return [...Array(30).keys()].filter((cell) =>
                    canvas.isPointInPath(path, (cell % 6) + 0.5, Math.floor(cell / 6) + 0.5));
            });
        }""",
        sets,
    )
    assert covered == sets

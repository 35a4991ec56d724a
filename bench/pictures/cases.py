"""A seeded picture of a generated puzzle, with what it shows."""

import random
from pathlib import Path
from typing import NamedTuple

from bench.pictures import scenes
from bench.pictures.boards import ON_SCREEN, PRINTED, draw_board
from nurikabe import Marks, Puzzle, generate, solve

SCENES = {"screenshot": scenes.screenshot, "scan": scenes.scan, "photo": scenes.photo}


class Case(NamedTuple):
    name: str
    kind: str
    data: bytes
    puzzle: Puzzle
    marks: Marks | None
    """None where they are not known."""


def drawn_case(seed: int, families: list[list[Path]]) -> Case:
    chance = random.Random(seed)
    font = chance.choice(chance.choice(families))
    kind = list(SCENES)[seed % len(SCENES)]
    is_of_screen = kind == "screenshot" or (kind == "photo" and chance.random() < 0.2)
    name, look = chance.choice(list((ON_SCREEN if is_of_screen else PRINTED).items()))
    puzzle, marks = _position(chance)
    page = draw_board(puzzle, marks, look, font, chance)
    if chance.random() < 0.75:
        page = scenes.on_page(page, look, font, chance)
    return Case(f"{seed} {name} {font.stem}", kind, SCENES[kind](page, chance), puzzle, marks)


def _position(chance: random.Random) -> tuple[Puzzle, Marks]:
    rows = chance.randint(5, 14)
    size = rows, chance.choice((rows, rows, chance.randint(5, 14)))
    made = generate(size, chance.choice(("easy", "medium")), chance.getrandbits(32))
    puzzle, whole = made.puzzle, made.solution.marks
    if chance.random() < 0.3:
        hidden = Puzzle(*size, puzzle.clues | {chance.choice(list(puzzle.clues)): None})
        puzzle = hidden if solve(hidden).status == "unique" else puzzle
    done, has_dots = chance.choice((0, 0, 0.3, 0.7, 1)), chance.random() < 0.7
    sea = [cell for cell in sorted(whole.sea) if chance.random() < done]
    land = [cell for cell in sorted(whole.land) if has_dots and chance.random() < done]
    return puzzle, Marks(sea, land)

from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.faulty_shapes import WallingShapes
from nurikabe.deduce.wording.landmarks import traced
from nurikabe.deduce.wording.phrases import any_of, island_slots
from nurikabe.deduce.wording.ways import needs_one_cell, ruled_out
from nurikabe.model import Puzzle
from nurikabe.words import later, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    slots = {
        "cells": any_of(step.sea + step.land),
        "wall": traced(puzzle, step.ways[0].wall),
        **island_slots(puzzle, step.subject),
    }
    count = len(step.ways)
    if needs_one_cell(step):
        reason = say_for(
            count,
            "Land at {cells} would finish the {clue} at {at}, and close a wall along {wall} with"
            " sea on both sides.",
            "Land at {cells} would finish the {clue} at {at}, and close a wall with sea on both"
            " sides, such as the one along {wall}.",
            **slots,
        )
    elif step.sea:
        reason = say_for(
            count,
            "The {clue} at {at} has only one way to grow that takes {cells}, and it closes a wall"
            " along {wall} with sea on both sides.",
            "The {clue} at {at} has only {count} ways to grow that take {cells}, and each closes"
            " a wall with sea on both sides, such as the one along {wall}.",
            **slots,
        )
    else:
        reason = say_for(
            count,
            "The {clue} at {at} has only one way to grow that leaves out {cells}, and it closes a"
            " wall along {wall} with sea on both sides.",
            "The {clue} at {at} has only {count} ways to grow that leave out {cells}, and each"
            " closes a wall with sea on both sides, such as the one along {wall}.",
            **slots,
        )
    return ruled_out(step, reason)


DEFINITION = Definition(
    name="walling-shapes",
    title=stored_name("Shapes that wall the sea off"),
    grade="hard",
    rank=50,
    description=later(
        "A shape may close a wall with sea on both sides, counting its own shore. If"
        " the few shapes that take a cell all do, the island does not take it. If the"
        " few that leave it out all do, the cell is land."
    ),
    example="...2./3..##/#.+3./...##/3..2.",
    exercises=(
        "+3#1/..##/..../+6..",
        ".....5/....../+#2.../+....4/.7#2../......",
        ".5+..../.#...../.2#9.../#....2./......#/.....#./..3...2",
    ),
    sentence=sentence,
    finder=WallingShapes,
    about_island=True,
)

from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.faulty_shapes import CrowdingShapes
from nurikabe.deduce.wording.phrases import any_of, pair_slots
from nurikabe.deduce.wording.ways import ruled_out
from nurikabe.model import Puzzle
from nurikabe.words import later, say, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    crowded = sorted({way.spot for way in step.ways if way.spot})
    slots = {"cells": any_of(step.sea + step.land), **pair_slots(puzzle, step.subject, crowded[0])}
    count = len(step.ways)
    if len(crowded) > 1 and step.sea:
        reason = say(
            "The {clue} at {at} has only {count} ways to grow that take {cells}, and each leaves"
            " too little room for the island at {crowded}.",
            count=count,
            crowded=any_of(crowded),
            **slots,
        )
    elif len(crowded) > 1:
        reason = say(
            "The {clue} at {at} has only {count} ways to grow that leave out {cells}, and with"
            " each the island at {crowded} would have too little room.",
            count=count,
            crowded=any_of(crowded),
            **slots,
        )
    elif step.sea:
        reason = say_for(
            count,
            "The {clue} at {at} has only one way to grow that takes {cells}, and it leaves the"
            " {other_clue} at {other_at} too little room.",
            "The {clue} at {at} has only {count} ways to grow that take {cells}, and each leaves"
            " the {other_clue} at {other_at} too little room.",
            **slots,
        )
    else:
        reason = say_for(
            count,
            "The {clue} at {at} has only one way to grow that leaves out {cells}, and with it the"
            " {other_clue} at {other_at} would have too little room.",
            "The {clue} at {at} has only {count} ways to grow that leave out {cells}, and with"
            " each the {other_clue} at {other_at} would have too little room.",
            **slots,
        )
    return ruled_out(step, reason)


DEFINITION = Definition(
    name="crowding-shapes",
    title=stored_name("Room for the neighbour"),
    grade="hard",
    rank=70,
    description=later(
        "Two islands may want the same corridor. If the few shapes of one that take a"
        " cell would each leave the other too little room, the first does not take it."
        " If the few that leave it out would, the cell is land."
    ),
    example="..4..#/....2./..+#.#/.3##../.#4.../.....4",
    exercises=(
        "++6+./..###/...3./.#..#/4..#1",
        "##..../+#2.../2#..../##...3/2..8../.#....",
        "......./..3#8../3....../.....2./.....#./#+...5./##.....",
    ),
    sentence=sentence,
    finder=CrowdingShapes,
    about_island=True,
)

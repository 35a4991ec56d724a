from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.faulty_shapes import PoolingShapes
from nurikabe.deduce.wording.phrases import any_of, block_slots, island_slots
from nurikabe.deduce.wording.ways import needs_one_cell, ruled_out
from nurikabe.model import Puzzle
from nurikabe.words import later, say, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    blocks = sorted({way.spot for way in step.ways if way.spot})
    slots = {
        "cells": any_of(step.sea + step.land),
        **island_slots(puzzle, step.subject),
        **block_slots(blocks[0]),
    }
    count = len(step.ways)
    if len(blocks) > 1 and step.sea:
        reason = say(
            "The {clue} at {at} has only {count} ways to grow that take {cells}, and each makes a"
            " pool of a 2x2 block whose top left cell is {blocks}.",
            count=count,
            blocks=any_of(blocks),
            **slots,
        )
    elif len(blocks) > 1:
        reason = say(
            "The {clue} at {at} has only {count} ways to grow that leave out {cells}, and each"
            " makes a pool of a 2x2 block whose top left cell is {blocks}.",
            count=count,
            blocks=any_of(blocks),
            **slots,
        )
    elif needs_one_cell(step):
        reason = say(
            "Land at {cells} would finish the {clue} at {at}, and leave the 2x2 block from"
            " {top_left} to {bottom_right} all sea.",
            **slots,
        )
    elif step.sea:
        reason = say_for(
            count,
            "The {clue} at {at} has only one way to grow that takes {cells}, and it leaves the"
            " 2x2 block from {top_left} to {bottom_right} all sea.",
            "The {clue} at {at} has only {count} ways to grow that take {cells}, and each leaves"
            " the 2x2 block from {top_left} to {bottom_right} all sea.",
            **slots,
        )
    else:
        reason = say_for(
            count,
            "The {clue} at {at} has only one way to grow that leaves out {cells}, and with it the"
            " 2x2 block from {top_left} to {bottom_right} would be all sea.",
            "The {clue} at {at} has only {count} ways to grow that leave out {cells}, and with"
            " each the 2x2 block from {top_left} to {bottom_right} would be all sea.",
            **slots,
        )
    return ruled_out(step, reason)


DEFINITION = Definition(
    name="pooling-shapes",
    title=stored_name("A pool on the shore"),
    grade="hard",
    rank=40,
    description=later(
        "A finished island is ringed by sea. If the few shapes that take a cell would"
        " each leave a 2x2 block with no land, the island does not take it. If the few"
        " that leave it out would, the cell is land."
    ),
    example="..#.3/7#1#+/+.##./....#/...2.",
    exercises=(
        "4..+/..../##../1#5.",
        ".....+/..2#4./5#.##./+...2./..7.../......",
        ".2....3/#....../#...4../#....../.2#3.../.....9./.......",
    ),
    sentence=sentence,
    finder=PoolingShapes,
    about_island=True,
)

# cython: language_level=3
"""The ladder of direct techniques: takes the easiest step, and cites the evidence of any."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.board import Board
    from nurikabe.deduce.kernel.codes import (
        BETWEEN_CLUES,
        BETWEEN_ISLANDS,
        CORNER,
        DIAGONAL_CLUES,
        DOT_EXIT,
        DOT_PATH,
        ENCLOSED,
        FINISHED_ISLAND,
        ISLAND_EXIT,
        ISLAND_OF_ONE,
        ISLAND_SHAPES,
        ISLAND_TOO_BIG,
        ISLAND_TOO_SMALL,
        ISLANDS_TOUCH,
        LANDLOCKED,
        NO_CLUE,
        NO_POOL,
        OUT_OF_REACH,
        POOL,
        POOL_BREAKER,
        ROOM_TO_GROW,
        SEA_BRIDGE,
        SEA_EXIT,
        SEA_TOTAL,
        SPLIT_SEA,
        TOO_FAR,
        UNKNOWN,
        WRONG_TOTAL,
    )
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.searches import Searches
    from nurikabe.deduce.techniques.bottlenecks import (
        cite_pool_breaker,
        dot_path,
        pool_breaker,
        room_to_grow,
    )
    from nurikabe.deduce.techniques.clues import (
        between_clues,
        cite_clues,
        diagonal_clues,
        island_of_one,
    )
    from nurikabe.deduce.techniques.every_shape import Shapes, cite_shapes
    from nurikabe.deduce.techniques.exits import (
        cite_sea_exit,
        dot_exit,
        island_exit,
        sea_exit,
        sealed_group,
    )
    from nurikabe.deduce.techniques.reach import (
        cite_enclosed,
        cite_out_of_reach,
        cite_too_far,
        enclosed,
        out_of_reach,
        too_far,
        update_reaches,
    )
    from nurikabe.deduce.techniques.sea_connection import (
        cite_wall,
        landlocked,
        sea_bridge,
        split_sea,
    )
    from nurikabe.deduce.techniques.sea_limits import cite_block, cite_sea_total, no_pool, sea_total
    from nurikabe.deduce.techniques.shores import (
        between_islands,
        cite_between_islands,
        corner,
        finished_island,
    )


def take_step(board: Board, searches: Searches, shapes: Shapes, mask: cython.int) -> cython.int:
    """Takes the easiest step of those in `mask`, or finds a broken rule. Says whether it did."""
    searches.work += 8
    return (
        sealed_group(board)
        or (mask & 1 << ISLAND_OF_ONE and island_of_one(board))
        or (mask & 1 << BETWEEN_CLUES and between_clues(board))
        or (mask & 1 << DIAGONAL_CLUES and diagonal_clues(board))
        or (mask & 1 << FINISHED_ISLAND and finished_island(board))
        or (mask & 1 << BETWEEN_ISLANDS and between_islands(board))
        or (mask & 1 << ISLAND_EXIT and island_exit(board, searches))
        or (mask & 1 << NO_POOL and no_pool(board))
        or (mask & 1 << SEA_EXIT and sea_exit(board, searches))
        or (mask & 1 << ENCLOSED and enclosed(board, searches))
        or (mask & 1 << TOO_FAR and too_far(board, searches))
        or (mask & 1 << DOT_EXIT and dot_exit(board, searches))
        or (mask & 1 << CORNER and corner(board, searches))
        or split_sea(board, searches)
        or (mask & 1 << LANDLOCKED and landlocked(board, searches))
        or (mask & 1 << SEA_BRIDGE and sea_bridge(board, searches))
        or update_reaches(board, searches)
        or (mask & 1 << OUT_OF_REACH and out_of_reach(board, searches))
        or (mask & 1 << ROOM_TO_GROW and room_to_grow(board, searches))
        or (mask & 1 << DOT_PATH and dot_path(board, searches))
        or (mask & 1 << SEA_TOTAL and sea_total(board, searches))
        or (mask & 1 << POOL_BREAKER and pool_breaker(board, searches))
        or (mask & 1 << ISLAND_SHAPES and shapes.island_shapes(board))
    )


def find_broken_rule(board: Board, searches: Searches) -> cython.int:
    """Looks for a broken rule now, where `take_step` would first take any easier step."""
    return sealed_group(board) or split_sea(board, searches) or update_reaches(board, searches)


def cite_step(
    evidence: Evidence, before: Board, after: Board, step: cython.int, cell: cython.int
) -> cython.bint:
    """Cites why a step decided this cell. Says whether that serves for its other cells too."""
    technique: cython.int = after.step_technique[step]
    subject: cython.int = after.step_subject[step]
    detail: cython.int = after.step_detail[step]
    if technique in (ISLAND_OF_ONE, BETWEEN_CLUES, DIAGONAL_CLUES):
        cite_clues(evidence, subject, detail)
    elif technique == FINISHED_ISLAND:
        evidence.cite_group(before, subject)
    elif technique == BETWEEN_ISLANDS:
        cite_between_islands(evidence, before, subject, cell)
    elif technique in (ISLAND_EXIT, DOT_EXIT, CORNER):
        evidence.cite_group_and_shore(before, subject)
    elif technique == NO_POOL:
        cite_block(evidence, before, subject)
    elif technique == SEA_EXIT:
        cite_sea_exit(evidence, before, subject)
    elif technique == ENCLOSED:
        cite_enclosed(evidence, before, cell)
    elif technique == TOO_FAR:
        cite_too_far(evidence, before, cell)
    elif technique == LANDLOCKED:
        cite_wall(evidence, before, subject, 0)
    elif technique == SEA_BRIDGE:
        cite_wall(evidence, before, subject, cell)
    elif technique == OUT_OF_REACH:
        cite_out_of_reach(evidence, before, cell, 0, 0)
    elif technique == ROOM_TO_GROW:
        island: cython.int = before.island_at(subject)
        evidence.cite_limits(before, island, cell if detail < before.target[island] else 0)
    elif technique == DOT_PATH:
        cite_out_of_reach(evidence, before, subject, 0, cell)
    elif technique == SEA_TOTAL:
        cite_sea_total(evidence, before)
    elif technique == POOL_BREAKER:
        cite_pool_breaker(evidence, before, subject, before.island_at(detail), cell)
    elif technique == ISLAND_SHAPES:
        cite_shapes(evidence, before, before.island_at(subject))
    return technique not in (ENCLOSED, TOO_FAR, OUT_OF_REACH, DOT_PATH, POOL_BREAKER)


def cite_broken_rule(evidence: Evidence, board: Board) -> None:
    rule: cython.int = board.broken
    cell: cython.int = board.broken_at
    if rule == POOL:
        cite_block(evidence, board, cell)
    elif rule in (ISLANDS_TOUCH, ISLAND_TOO_BIG):
        evidence.cite_group(board, cell)
    elif rule == ISLAND_TOO_SMALL and board.broken_detail == UNKNOWN:
        cite_shapes(evidence, board, board.island_at(cell))
    elif rule == ISLAND_TOO_SMALL:
        evidence.cite_limits(board, board.island_at(cell), 0)
    elif rule == NO_CLUE and not board.edges[cell]:
        evidence.cite_group_and_shore(board, cell)
    elif rule == NO_CLUE:
        cite_out_of_reach(evidence, board, cell, 0, 0)
    elif rule == SPLIT_SEA:
        cite_wall(evidence, board, cell, 0)
    elif rule == WRONG_TOTAL and cell:
        cite_sea_total(evidence, board)

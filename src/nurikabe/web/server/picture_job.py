"""Reads an uploaded picture, in a worker. Nothing of it is written anywhere."""

from __future__ import annotations

import base64
import os
from typing import Final

from nurikabe import formats
from nurikabe.deduce.steps import Json
from nurikabe.model import InputError
from nurikabe.workbench.editor_jobs import as_sentence, described

MAX_PIXELS: Final = 16_000_000
"""A small file can unpack to far more, which a job's memory would not hold."""


def read(data: bytes) -> Json:
    # As they load, NumPy and OpenCV would start threads, and reserve memory, for every core.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OPENCV_FOR_THREADS_NUM="1")
    try:
        reading = formats.read_picture(data, max_pixels=MAX_PIXELS)
    except InputError as error:
        raise InputError(as_sentence(error.cause)) from None
    index = reading.puzzle.index
    shown = described(formats.Entry("puzzle", reading.puzzle, reading.marks))
    return {
        "grid": shown["grid"],
        "marks": shown["marks"],
        "sure": reading.sure,
        "doubtful": [
            {"cell": index(cell), "others": others}
            for cell, others in sorted(reading.doubtful.items())
        ],
        "settled": sorted(map(index, reading.settled)),
        "other_grids": reading.other_grids,
        "straightened": f"data:image/jpeg;base64,{base64.b64encode(reading.straightened).decode()}",
    }

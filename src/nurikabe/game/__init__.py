"""All that a game needs but transport and storage: dealing, strokes, judging, hints and lessons.

Nothing here does I/O, and all takes and returns plain data. The time is passed in, as milliseconds
since the epoch.
"""

"""The rules of play: strokes, Check, the clock, the daily and its streak.

Nothing here does I/O. The time is passed in, as milliseconds since the epoch.
"""

"""Line charts as SVG, for the docs.

The background is transparent, and every colour has a contrast of 3:1 or more against both white
and near-black, so one file suits light and dark pages. Lines differ in their dashes too.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from html import escape

WIDTH, HEIGHT = 736, 400
LEFT, RIGHT, TOP, BOTTOM = 76, WIDTH - 44, 72, HEIGHT - 56
INK = "#757b83"
COLOURS = ("#d9541e", "#a87900", "#2f81d8", "#1f9660", "#a866d0", "#d6508f")
DASHES = ("2 5", "8 6", "12 5 2 5", "none", "5 5", "16 6")
MOST_TICKS = 8


def plain(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:g}"


@dataclass(frozen=True)
class Series:
    """A line through `(x, y)` points. Those beyond an axis are drawn at its end."""

    name: str
    points: Sequence[tuple[float, float]]


@dataclass(frozen=True)
class Axis:
    """Without `low` and `high`, it spans the data, out to the next tick."""

    label: str
    log: bool = False
    low: float | None = None
    high: float | None = None
    format: Callable[[float], str] = plain


class _Scale:
    """Places an axis's values between two pixel positions."""

    def __init__(self, axis: Axis, values: Sequence[float], start: float, end: float) -> None:
        self._log, self._start, self._end = axis.log, start, end
        values = [value for value in values if value > 0 or not axis.log] or [1]
        low = self._stretch(min(values) if axis.low is None else axis.low)
        high = self._stretch(max(values) if axis.high is None else axis.high)
        high = high if high > low else low + 1
        self._step = self._tick_step(high - low)
        self._low = math.floor(low / self._step) * self._step if axis.low is None else low
        self._high = math.ceil(high / self._step) * self._step if axis.high is None else high

    def place(self, value: float) -> float:
        share = (self._stretch(value) - self._low) / (self._high - self._low)
        return round(self._start + min(max(share, 0), 1) * (self._end - self._start), 1)

    def ticks(self) -> list[float]:
        first, last = (round(end / self._step, 6) for end in (self._low, self._high))
        ticks = [count * self._step for count in range(math.ceil(first), math.floor(last) + 1)]
        return [10.0**tick for tick in ticks] if self._log else ticks

    def _stretch(self, value: float) -> float:
        if not self._log:
            return value
        return math.log10(value) if value > 0 else -math.inf

    def _tick_step(self, span: float) -> float:
        least = span / MOST_TICKS
        if self._log:
            return math.ceil(least)
        unit = 10.0 ** math.floor(math.log10(least))
        return next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= least)


def line_chart(title: str, series: Sequence[Series], x: Axis, y: Axis) -> str:
    """The text of an SVG file."""
    if len(series) > len(COLOURS):
        raise ValueError(f"a chart holds at most {len(COLOURS)} lines")
    points = [point for line in series for point in line.points]
    across = _Scale(x, [point[0] for point in points], LEFT, RIGHT)
    up = _Scale(y, [point[1] for point in points], BOTTOM, TOP)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"'
        f' viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-family="system-ui, sans-serif"'
        f' font-size="14" fill="{INK}">',
        f"<title>{escape(title)}</title>",
        _text(LEFT, 24, title, 'font-size="17" font-weight="600"'),
        *_axes(x, across, y, up),
        *_lines(series, across, up),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _axes(x: Axis, across: _Scale, y: Axis, up: _Scale) -> Iterator[str]:
    centred = 'text-anchor="middle"'
    grid = []
    for tick in across.ticks():
        grid.append(f"M{across.place(tick)} {TOP}V{BOTTOM}")
        yield _text(across.place(tick), BOTTOM + 21, x.format(tick), centred)
    for tick in up.ticks():
        grid.append(f"M{LEFT} {up.place(tick)}H{RIGHT}")
        yield _text(LEFT - 8, up.place(tick) + 5, y.format(tick), 'text-anchor="end"')
    yield f'<path d="{"".join(grid)}" stroke="{INK}" stroke-opacity=".25"/>'
    yield _text((LEFT + RIGHT) / 2, HEIGHT - 10, x.label, centred)
    yield _text(-(TOP + BOTTOM) / 2, 16, y.label, f'{centred} transform="rotate(-90)"')


def _lines(series: Sequence[Series], across: _Scale, up: _Scale) -> Iterator[str]:
    """Each line with its entry in the legend, which is a row under the title."""
    left = LEFT
    for line, colour, dashes in zip(series, COLOURS, DASHES, strict=False):
        pen = (
            f'fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}"'
            ' stroke-linecap="round" stroke-linejoin="round"'
        )
        places = dict.fromkeys(f"{across.place(x)},{up.place(y)}" for x, y in line.points)
        yield f'<polyline points="{" ".join(places)}" {pen}/>'
        yield f'<path d="M{left} 48h32" {pen}/>'
        yield _text(left + 40, 53, line.name)
        left += 54 + 7 * len(line.name)


def _text(x: float, y: float, text: str, attributes: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" {attributes}>{escape(text)}</text>'

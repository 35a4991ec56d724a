"""Prose and its pictures, set down a column that runs on from page to page."""

from __future__ import annotations

from nurikabe.render.book import words
from nurikabe.render.book.layout import Layout
from nurikabe.render.book.volume import Figure
from nurikabe.render.document import SHARE_BEFORE, Align, Area
from nurikabe.render.drawing import extent
from nurikabe.render.fonts import Weight
from nurikabe.render.lengths import MM
from nurikabe.render.lettering import Face

_MEASURE = 32  # the longest line that reads well, in the size of its type
_KEPT_WHOLE = 4  # lines: a longer paragraph may be split, with at least two on each page


class Flow:
    def __init__(self, layout: Layout, head: str, *, numbered: bool = True) -> None:
        """Starts a page. Those after it have the running `head`."""
        self.layout, self._head, self._numbered = layout, head, numbered
        self.page = layout.new_page(numbered=numbered)
        body, self.sizes, self.leading = layout.body, layout.sizes, layout.leading
        self.width = min(body.width, _MEASURE * max(self.sizes.text, 11.5))
        self.x, self.y = (body.width - self.width) / 2, body.y
        self._foot = body.y + body.height

    @classmethod
    def opening(cls, layout: Layout, part: str, *, on_right: bool = True) -> Flow:
        """Starts a part of the book under its heading. Its page is noted under its key."""
        title = words.part(part)
        if on_right:
            layout.turn_to_right()
        flow = cls(layout, title)
        layout.mark(part, title)
        flow.skip(layout.body.height * 0.025)
        flow.heading(title)
        return flow

    @property
    def room(self) -> float:
        return self._foot - self.y

    def skip(self, height: float) -> None:
        self.y = min(self._foot, self.y + height)

    def need(self, height: float) -> None:
        """Turns the page if so much would not fit on this one."""
        if height > self.room and self.y > self.layout.body.y:
            self.page = self.layout.new_page(self._head, numbered=self._numbered)
            self.y = self.layout.body.y

    def heading(self, text: str, align: Align = "left") -> None:
        face = self.layout.document.users_face(text, self.sizes.heading, "Semibold")
        self.lines(face.wrapped(text, self.width, balanced=True), face, align=align, leading=1.2)
        self.need(6 * MM)
        x = self.x + (self.width - 16 * MM) * SHARE_BEFORE[align]
        self.page.add(self.layout.document.box, Area(x, self.y + 2.5 * MM, 16 * MM, 1.5))
        self.skip(8 * MM)

    def subheading(self, text: str, aside: str = "", *, followed_by: float) -> None:
        """It stays on a page with so much of what follows."""
        face = self.face_for(text, self.sizes.subheading, "Semibold")
        small = self.layout.face(self.sizes.small)
        lines = face.wrapped(text, self.width - small.width(aside) - 3 * MM)
        self.skip(face.size * 0.5)
        self.need(len(lines) * face.size * self.leading + followed_by + 2)
        if aside:
            right, y = self.x + self.width, self.y + face.size
            self.page.add(self.layout.document.text, right, y, aside, small, "right")
        self.lines(lines, face)
        self.skip(2)

    def paragraph(
        self,
        text: str,
        size: float | None = None,
        weight: Weight = "Regular",
        *,
        align: Align = "left",
        label: str = "",
        indent: float = 0.0,
        aside: str = "",
    ) -> int:
        """Returns the page on which it starts. A `label` hangs in the `indent`."""
        face, small = self.face_for(text, size, weight), self.layout.face(self.sizes.small)
        width = self.width - indent - (small.width(aside) + face.size) * bool(aside)
        lines = face.wrapped(text, width, balanced=align == "centre")
        self.need((len(lines) if len(lines) <= _KEPT_WHOLE else 2) * face.size * self.leading)
        if label:
            bold = self.layout.face(face.size, "Semibold")
            self.page.add(self.layout.document.text, self.x, self.y + face.size, label, bold)
        if aside:
            right, y = self.x + self.width, self.y + face.size
            self.page.add(self.layout.document.text, right, y, aside, small, "right")
        starts_on = len(self.layout.pages)
        self.lines(lines, face, align=align, indent=indent)
        self.skip(face.size * 0.55)
        return starts_on

    def face_for(self, text: str, size: float | None = None, weight: Weight = "Regular") -> Face:
        if weight == "It" and not self.layout.has_italics:
            weight = "Regular"
        return self.layout.document.users_face(text, size or self.sizes.text, weight)

    def height_of(self, text: str) -> float:
        face = self.face_for(text)
        return (len(face.wrapped(text, self.width)) * self.leading + 0.55) * face.size

    def lines(
        self,
        lines: list[str],
        face: Face,
        *,
        align: Align = "left",
        indent: float = 0.0,
        leading: float | None = None,
    ) -> None:
        leading = leading or self.leading
        x = self.x + indent + (self.width - indent) * SHARE_BEFORE[align]
        for left, line in zip(range(len(lines), 0, -1), lines, strict=True):
            self.need(face.size * self.leading * (2 if left == 2 else 1))
            self.page.add(self.layout.document.text, x, self.y + face.size, line, face, align)
            self.y += face.size * leading

    def figure(self, figure: Figure) -> None:
        """A board with its caption beside it, or below it where the column is too narrow."""
        board, caption = figure
        cell, height, beside = self._measured(figure)
        self.need(height)
        self.page.add(self.layout.board, board, self.x, self.y, cell)
        top, (across, down) = self.y, (side * cell for side in extent(board))
        if beside:
            face = self._caption_face(caption)
            self.skip(max(0, height - len(beside) * face.size * self.leading + cell * 0.6) / 2)
            self.y = min(self.y, top + height - len(beside) * face.size * self.leading)
            self.lines(beside, face, indent=across + 5 * MM)
            self.y = top + height
        else:
            self.skip(down + 2 * MM)
            self.paragraph(caption)
        self.skip(3 * MM)

    def height_of_figure(self, figure: Figure) -> float:
        return self._measured(figure)[1]

    def _measured(self, figure: Figure) -> tuple[float, float, list[str]]:
        """Its cell, the height that must stay on one page, and any lines beside the board."""
        (across, down), face = extent(figure.board), self._caption_face(figure.caption)
        cell = min(max(face.size * 1.7, 6.4 * MM), self.width / across)
        measure = self.width - across * cell - 5 * MM
        lines = face.wrapped(figure.caption, measure) if measure > 11 * face.size else []
        tall = len(lines) * face.size * self.leading + 0.01
        if not lines or tall > self.layout.body.height / 2:
            return cell, down * cell + 2 * MM + 2 * self.sizes.text * self.leading, []
        return cell, max(down * cell, tall), lines

    def _caption_face(self, caption: str) -> Face:
        return self.face_for(caption, max(self.sizes.smallest, self.sizes.text - 0.5), "It")

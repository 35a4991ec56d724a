"""What a device's save does to a game, and whether that is quick to work out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from nurikabe.game import play
from nurikabe.game.play import Game
from nurikabe.game.strokes import Stroke, read_log

LIGHT_STROKES: Final = 200
LIGHT_CELLS: Final = 2500


@dataclass(frozen=True, slots=True)
class Save:
    seq: int
    strokes: Sequence[Stroke]
    elapsed_ms: int
    now: int
    pause_turns: int | None = None

    def onto(
        self, game: Game, log_from: Callable[[int], Sequence[Stroke]]
    ) -> tuple[Game, Sequence[Stroke]]:
        """The game after this save, and the strokes to add to its log."""
        moving = self.seq + len(self.strokes) > game.seq
        game = play.with_reading(
            game, self.elapsed_ms, self.pause_turns, log_from, self.now, moving=moving
        )
        return play.save(game, self.seq, self.strokes, log_from, self.now)

    def onto_text(self, game: Game, log: str) -> tuple[Game, Sequence[Stroke]]:
        """`onto`, for a worker. `log` is the JSON of the stored strokes from `reads_from` on."""
        strokes, first = read_log(log), self.reads_from(game)
        return self.onto(game, lambda start: strokes[start - first :])

    def reads_from(self, game: Game) -> int:
        """The first place in the log that this save may need. A pause needs the last stroke."""
        if any(stroke.needs_history for stroke in self.strokes):
            return 0
        return max(0, min(game.seq - 1, self.seq if self.strokes else game.seq))

    def is_light(self, game: Game) -> bool:
        """Whether it takes about a millisecond at most. The rest are for a worker."""
        if not self.strokes:
            return True
        strokes, cells = len(self.strokes), sum(len(each.cells) for each in self.strokes)
        if self.seq < game.seq or self.reads_from(game) == 0:
            strokes += game.seq - self.reads_from(game)
            cells += game.painted
        if game.deal.solution is None:  # the rules are checked after every save
            cells += len(game.marks)
        return strokes <= LIGHT_STROKES and cells <= LIGHT_CELLS

"""Algorithm X for any exact cover problem, and Nurikabe as one. See docs/algorithm-x.md."""

from nurikabe.algox.cover import ExactCover
from nurikabe.algox.report import STAGES, Counts, Stage, StageReport
from nurikabe.algox.stages import require_numbers as require_numbers
from nurikabe.algox.stages import run_stage, solve
from nurikabe.algox.submission import submission_source as submission_source

__all__ = ["STAGES", "Counts", "ExactCover", "Stage", "StageReport", "run_stage", "solve"]

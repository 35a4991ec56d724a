"""Step-by-step deduction: explanations, hints and grades.

Other packages may also import `engine`, with its masks from `ladder` and its outcomes from
`kernel.codes`; `retracing`; `steps`; and `wording.phrases`. The rest is private.
"""

from __future__ import annotations

from nurikabe.deduce.examples import TECHNIQUES, Example, Technique, list_techniques
from nurikabe.deduce.explaining import Explanation, explain
from nurikabe.deduce.grading import Grading, grade
from nurikabe.deduce.hinting import Hint, hint, why_wrong
from nurikabe.deduce.ladder import GRADES, Grade
from nurikabe.deduce.steps import Branch, Contradiction, Step
from nurikabe.deduce.walkthrough_page import walkthrough

__all__ = [
    "GRADES",
    "TECHNIQUES",
    "Branch",
    "Contradiction",
    "Example",
    "Explanation",
    "Grade",
    "Grading",
    "Hint",
    "Step",
    "Technique",
    "explain",
    "grade",
    "hint",
    "list_techniques",
    "walkthrough",
    "why_wrong",
]

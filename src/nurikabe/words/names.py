"""Names that several layers show."""

from nurikabe.words.saying import later, say_now

_GRADES = {
    "easy": later("Easy"),
    "medium": later("Medium"),
    "hard": later("Hard"),
    "expert": later("Expert"),
    "extreme": later("Extreme"),
}


def grade_name(grade: str) -> str:
    return say_now(_GRADES[grade])

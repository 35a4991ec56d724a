"""The colours of pictures. A board without highlights has only greys, so it prints in black ink."""

PAPER = "#ffffff"
INK = "#111111"
SEA = "#3a3a3a"
GRID = "#8c8c8c"
LABEL = "#5c5c5c"

# On a press. Lines and letters are solid black, since a grey is printed as a screen of dots.
BLACK = "#000000"
PRINTED_SEA = "#8c8c8c"

EVIDENCE = "#ffe49c"
CONCLUSION = "#b4ecc4"
BROKEN = "#ffc4bd"

# For each highlight: its fill on land, its fill on sea, and the ring that tells it from evidence
# for a reader who cannot tell the colours apart.
HIGHLIGHTS: dict[str, tuple[str, str, str | None]] = {
    "evidence": (EVIDENCE, "#7a5c14", None),
    "conclusion": (CONCLUSION, "#17492c", "#1fa055"),
    "broken": (BROKEN, "#74201a", "#e0362a"),
}

"""Telling a line of words from a row of cells, and reading the sizes that words state."""

from __future__ import annotations

import re

from nurikabe.formats.reading.grids.splitting import delimiter_of, shows_blanks, token_rows
from nurikabe.formats.reading.grids.symbols import NULLS, is_blank, is_cell

_LONGEST = 2000  # characters that are enough to judge a line by
_BOX_DRAWING = str.maketrans(
    dict.fromkeys(map(chr, range(0x2500, 0x2580)), "+")
    | dict.fromkeys("─━═┄┅┈┉╌╍", "-")
    | dict.fromkeys("│┃║┆┇┊┋╎╏¦", "|")
    | dict.fromkeys("×✕✖", "x")
)
_TRAILING_NOTE = re.compile(r"\s(?:#|//|;|<-|--)\s?[^\W\d_]{2}")
_SOURCE_CODE = re.compile(
    r"""\s*(?:[\[{]+([^\[\]{}]*)[\]}]+|\(([^()]*,[^()]*)\)|"([^"]*)"|'([^']*)')[,;]?\s*"""
)
_ENDED_ROW = re.compile(r" *+(?:[-._?0-9]++ ++){2,}+[-._?0-9]++ *+[,;]\s*")  # as in `0 3 0;`
_BOXES = re.compile(r"(?:\s*+\[[ 0-9?]*+\]){2,}+\s*")
_SHEET_ERROR = re.compile(r"#[A-Z][A-Z/0]+[!?]|#N/A")
_NOT_WORDS = re.compile(rf"\b(?:{'|'.join(NULLS)})\b|(?<![a-z])[xo]+(?![a-z])", re.IGNORECASE)
_WORDS = re.compile(
    r"""
      [^\W\d_]{2} | [^\W\d_\x00-\xff]          # two letters, or one of another script
    | ^\s*(?: // | /\* | \*/ | % | ``` | ~~~\s*$ )  # a comment or a fence
    | ^\s*(?: \#\ +[a-zA-Z] | [;\#]\s[^;|,]*[:=()] | ;\s[^;]*$ )  # a comment, and not sea or CSV
    | ^\s*[\[\]{}()]++[;,]?\s*$                # the brackets around a grid in source code
    """,
    re.VERBOSE,
)
_STAMP = re.compile(
    r"""\W{0,3}(?:
      (?: [12][0-9]{3}([-/.])[0-9]{2}\1[0-9]{2} | [0-9]{1,2}([-/.])[0-9]{1,2}\2[12][0-9]{3} )
      (?:[ T][0-9:]+)?                          # a date
    | [0-9]{1,2}(?::[0-9]{2}){1,2}              # a time
    | [0-9]+[.,][0-9]+\ ?s
    | (?:\(c\)|©)\ ?[0-9]{4} | [★☆\ ]*[★☆]
    | [a-np-wyz][1-9][0-9]?                     # a name, as in Q1
    | (?:[a-z]\ ?=\ ?[0-9]{1,9}[\ ,;]{0,2}){1,4}  # settings, as in n = 5
    )[\s,;]*""",
    re.VERBOSE | re.IGNORECASE,
)
_WORDLESS_TITLE = re.compile(
    r"\s*+(?:#++\s*+(?:[0-9][0-9 ]*+|[-=*]{3,}+)?\s*+#*+|([-=*~]{2,}+) [0-9]++ \1|\* \* \*)\s*"
)

_ROWS = r"rows?|lines?|height|lignes?|hauteur|zeilen?|höhe|filas?|linhas|righe|行|縦"
_COLS = r"col(?:umn|onne|umna|una)?s?|width|largeur|spalten?|breite|列|横"
_SIZE = r"size|taille|größe|tamaño|dim(?:ension)?s?"
_AXIS = rf"(?P<rows>{_ROWS})|(?P<cols>{_COLS})|(?P<size>{_SIZE})"
_PAIR = re.compile(rf"(?:(?:{_SIZE}|grid)\W*)?([0-9]{{1,9}}) ?(?:x|\*|by) ?([0-9]{{1,9}})")
_WORD_FIRST = re.compile(rf"(?:{_AXIS})[\s:=,;]*(?P<count>[0-9]{{1,9}})[\s,;x]*")
_COUNT_FIRST = re.compile(rf"(?P<count>[0-9]{{1,9}})\s*(?:{_AXIS})[\s,;x]*")
_SOLUTION = re.compile(
    r"\W*(?:solution|solved|answer(?: key)?|lösung|solución|解答|答え?)\W*", re.IGNORECASE
)


def bare(text: str) -> str:
    """The line without a note at its end, or brackets and quotes around it or its cells."""
    text = text if text.isascii() else text.translate(_BOX_DRAWING)
    text = re.sub(r"^(?:> ?)+", "", text)  # quoted in a mail
    note = _TRAILING_NOTE.search(text[:_LONGEST])
    if note and _is_whole_row(text[: note.start()]):
        text = text[: note.start()].rstrip()
    if _ENDED_ROW.fullmatch(text):
        text = text.rstrip()[:-1]
    if _BOXES.fullmatch(text):
        return " ".join(box.strip() or "." for box in re.findall(r"\[([^\]]*)\]", text))
    if code := _SOURCE_CODE.fullmatch(text):
        text = code[code.lastindex or 0]
    return text


def is_words(text: str) -> bool:
    """Clues never touch, so two letters side by side are a word."""
    return bool(_WORDS.search(_NOT_WORDS.sub("0", text[:_LONGEST])) or _STAMP.fullmatch(text))


def width_of(text: str) -> int:
    """About how many cells a row has."""
    if not shows_blanks([text]) and "\t" in text:
        return text.count("\t") + 1
    if not shows_blanks([text]) and "  " in text and not delimiter_of([text]):
        return len(text)
    return len(token_rows([text])[0])


def lengths_of(text: str) -> set[int]:
    """How many cells a packed row has, if a digit is a cell and if a run of digits is."""
    return {len(text), len(re.sub("[0-9]+", "0", text))}


def is_damaged_row(text: str, neighbour: str) -> bool:
    """Whether a line with words in it is too like the row beside it to be skipped as a title."""
    if _STAMP.fullmatch(text) or stated_size(text):
        return False
    text, neighbour = text[:_LONGEST], neighbour[:_LONGEST]
    if delimiter := delimiter_of([neighbour]):
        fields = [field.strip(" \"'[]{}()") for field in text.split(delimiter)]
        filled = [field for field in fields if field]
        cells = sum(is_cell(field) or bool(_SHEET_ERROR.fullmatch(field)) for field in filled)
        is_as_wide = abs(len(fields) - width_of(neighbour)) <= 1 and len(fields) > 1
        return is_as_wide and (2 * cells >= len(filled) or (not fields[0] and delimiter != "|"))
    is_spaced = len(neighbour.split()) > 1 and shows_blanks([neighbour])
    unnamed = re.sub(r"^\w+ ?[:=] (?=\S+$)", "", text)  # as in `grid: ..3..`
    tokens = text.split() if is_spaced else list((unnamed.split() or [""])[0].strip("\"',"))
    cells = sum(map(is_cell, tokens))
    is_mostly_cells = 2 * cells > width_of(neighbour) and 5 * cells >= 3 * len(tokens)
    blanks = {token for token in tokens if is_blank(token)}
    is_flourish = not is_spaced and len(set(tokens)) == 1 and len(tokens) != width_of(neighbour)
    return is_mostly_cells and not is_flourish and any(blank in neighbour for blank in blanks)


def is_wordless_title(text: str, neighbour: str) -> bool:
    """Whether a line such as `# 12`, `####` or `== 3 ==` is unlike the row beside it."""
    if re.fullmatch(r"[1-9][0-9]?[.)]", text):  # unless it is a packed row, cut short
        return width_of(neighbour) > 2 and not re.fullmatch(r"\s*+(?=.*\.)[^\s,;]++\s*", neighbour)
    if not _WORDLESS_TITLE.fullmatch(text[:_LONGEST]):
        return False
    if text == "#" and neighbour.isdecimal():  # sea, in a single column
        return False
    if (len(text.split()) > 1) != (len(neighbour.split()) > 1):
        return True
    slack = 0 if text.count("#") == 1 else 1  # else a row of sea that lacks a cell
    return abs(width_of(text) - width_of(neighbour)) > slack


def announces_solution(text: str) -> bool:
    return len(text) < 80 and bool(_SOLUTION.fullmatch(text))


def stated_size(text: str) -> dict[str, int]:
    """What a line such as `7 rows`, `width: 5` or `10x10` says, if it says nothing else."""
    statement = text.lower().strip(' \t#/;,"')
    if len(statement) > 80:
        return {}
    if pair := _PAIR.fullmatch(statement):
        return {"rows": int(pair[1]), "cols": int(pair[2])}
    for pattern in (_WORD_FIRST, _COUNT_FIRST):
        if not pattern.sub("", statement):
            return {
                axis: int(match["count"])
                for match in pattern.finditer(statement)
                for axis in ("rows", "cols")
                if match[axis] or match["size"]
            }
    return {}


def _is_whole_row(text: str) -> bool:
    return not is_words(text) and len(text.strip(" \t#")) > 2 and not text.lstrip().startswith("# ")

"""The elements of XML documents, with their lines, and without regard to case or namespace."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.sax import parseString

from nurikabe.formats.entry import Entry, Found, attempt
from nurikabe.formats.reading.faults import not_valid, other_genre
from nurikabe.formats.reading.lines import Line, tidy
from nurikabe.model import InputError
from nurikabe.words import say

Path = tuple[str, ...]
"""The names of an element and of those around it, from the root down."""

_PREFIX = r"(?:[\w.]{1,40}[:.])?"


class Element(NamedTuple):
    path: Path
    attributes: Mapping[str, str]
    line: int


class _Collector(ContentHandler):
    def __init__(self, paths: Collection[Path], first_line: int) -> None:
        super().__init__()
        self.elements: list[Element] = []
        self._paths = paths
        self._depth = max(map(len, paths))
        self._open: list[str] = []
        self._first_line = first_line

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self._open.append(_local(name))
        path = tuple(self._open[: self._depth + 1])
        if path in self._paths or (*path[:-1], "*") in self._paths:
            attributes = {_local(key): value.strip() for key, value in attrs.items()}
            line = self._first_line + self._locator.getLineNumber() - 1  # type: ignore[attr-defined]
            self.elements.append(Element(path, attributes, line))

    def endElement(self, name: str) -> None:  # noqa: N802
        self._open.pop()


def read_documents(
    lines: Sequence[Line], paths: Sequence[Path], reader: Callable[[Sequence[Element]], Entry]
) -> Iterator[Found]:
    """What `reader` makes of each document's elements at `paths`, where a last `*` is any name."""
    root = paths[0][0]
    opening = re.compile(rf"<(?:!doctype|{_PREFIX}{root}[\s/>])", re.IGNORECASE)
    closing = re.compile(rf"</{_PREFIX}{root}\s*>|\Z", re.IGNORECASE)

    def read_document(document: str, line: int) -> Entry:
        return reader(_elements_of(document, paths, line))

    text = "\n".join(line.text for line in lines)
    line, at = lines[0].number, 0
    while (start := opening.search(text, at)) and (end := closing.search(text, start.end())):
        line += text.count("\n", at, start.start())
        document = text[start.start() : end.end()]
        yield attempt(line, read_document, document, line)
        line, at = line + document.count("\n"), end.end()
    if at == 0:
        yield _other_kind(lines)


def value_of(element: Element, attribute: str) -> str:
    return tidy(element.attributes.get(attribute, ""))


def check_genre(element: Element, attribute: str) -> None:
    if (genre := value_of(element, attribute)).lower() != "nurikabe":
        raise other_genre(genre, element.line)


def _elements_of(document: str, paths: Collection[Path], line: int) -> list[Element]:
    collector = _Collector(paths, line)
    try:
        parseString(document.encode(errors="replace"), collector)
    except DefusedXmlException:
        raise InputError(say("XML entities and outside references are not allowed")) from None
    except SAXParseException as error:
        above = (error.getLineNumber() or 1) - 1
        text = "".join(document.split("\n")[above : above + 1])
        cause = not_valid("XML", error.getMessage(), text, error.getColumnNumber() or 0)
        raise InputError(cause, line=line + above) from None
    return collector.elements


def _other_kind(lines: Sequence[Line]) -> InputError:
    for number, text in lines:
        if root := re.search(r"<([A-Za-z][\w:.-]{0,40})", text):
            cause = say(
                "this XML starts with {element}, and only LEGUP's and PencilBox's XML is read",
                element=f"<{root[1]}>",
            )
            return InputError(cause, line=number)
    return InputError(
        say("this holds no XML element, and only LEGUP's and PencilBox's XML is read")
    )


def _local(name: str) -> str:
    return re.split("[:.]", name)[-1].lower()

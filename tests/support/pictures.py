"""Reads pictures and PDFs back, as a viewer would."""

from io import BytesIO

from pypdf import PdfReader


def page_texts(pdf):
    return [page.extract_text() for page in PdfReader(BytesIO(pdf)).pages]

"""The editor, driven as a setter would drive it."""

from playwright.sync_api import expect

from support.browser import SAMPLE, BoardDriver, button

SAMPLE_TEXT = SAMPLE.replace("/", "\n")
VERDICTS = "**/api/editor/verdict*"


class Editor(BoardDriver):
    def __init__(self, page):
        self.card = page.get_by_role("region", name="Verdict")
        expect(self.card).to_be_visible()
        super().__init__(page)

    def clues(self):
        """Rows split by `/`."""
        return self.grid.evaluate(
            """grid => [...grid.children]
                .map(row => [...row.children].map(cell => cell.textContent || ".").join(""))
                .join("/")"""
        )

    def cells_called(self, note):
        cells = self.grid.locator(f"[aria-label*='{note}']")
        return cells.evaluate_all("cells => cells.map(cell => cell.ariaLabel.split(',')[0])")

    def expect_verdict(self, heading):
        expect(self.card.get_by_role("heading")).to_have_text(heading)
        expect(self.card.get_by_role("status")).to_have_attribute("aria-busy", "false")


def begin(page, cols, rows):
    page.goto("/editor")
    page.get_by_label("Columns").fill(str(cols))
    page.get_by_label("Rows").fill(str(rows))
    page.keyboard.press("Enter")
    return Editor(page)


def open_text(page, text):
    page.goto("/editor")
    page.get_by_label("Link or text").fill(text)
    button(page, "Open").click()
    return Editor(page)


def drop(page, files):
    page.evaluate(
        """files => {
            const dataTransfer = new DataTransfer();
            for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
            for (const type of ["dragover", "drop"]) {
                const options = { dataTransfer, bubbles: true, cancelable: true };
                document.body.dispatchEvent(new DragEvent(type, options));
            }
        }""",
        list(files.items()),
    )


def hand_over(page, kind, picture):
    """Drops a picture's bytes, or pastes them."""
    page.evaluate(
        """([kind, bytes]) => {
            const data = new DataTransfer();
            data.items.add(new File([new Uint8Array(bytes)], "a.png", { type: "image/png" }));
            data.setData("text/plain", "a.png"); // as a file manager copies it
            const options = { dataTransfer: data, clipboardData: data, bubbles: true };
            const Kind = kind === "drop" ? DragEvent : ClipboardEvent;
            document.body.dispatchEvent(new Kind(kind, options));
        }""",
        [kind, list(picture)],
    )

"""The static site, as `make site` built it, on a plain file server and under a sub-path."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from nurikabe.client.engine import engine_in
from support.console import REPORTER
from support.programs import missing

SITE = Path(__file__).parents[2] / "build" / "site"
SUB_PATH = "/club/puzzles/"
ASK = """async ([method, path, body]) => {
  const { api } = await import(new URL("lib/api.js", document.querySelector("script").src));
  return api(method, path, body ?? undefined, { quiet: true });
}"""


def ask(page, method, path, body=None):
    return page.evaluate(ASK, [method, path, body])


def built_site():
    if not SITE.exists():
        missing("the static site is not built: run `make site`")
    engine_in(SITE)  # refuses one that is stale
    return SITE


class FileHost:
    """Compresses nothing, and sends no header but Python's own. `folder` may be changed."""

    def __init__(self, folder=None, handler=None):
        self.folder = folder or built_site()
        self.errors = []
        self.sent = []
        """The path and the bytes of each file."""
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(handler or Files, host=self))
        self._server.handle_error = lambda *_: None  # a browser hangs up when its page goes
        self._server.socket.listen(128)
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Files(SimpleHTTPRequestHandler):
    def __init__(self, *arguments, host):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]) if inside else "/absent")

    def copyfile(self, source, target):
        content = source.read()
        self.host.sent.append((self.path, len(content)))
        target.write(content)

    def log_message(self, *_):
        pass


class ReportingFiles(Files):
    """Its page reports what a console would show as an error, to the host's `errors`."""

    def do_GET(self):
        if self.path == SUB_PATH:
            page = (self.host.folder / "index.html").read_text()
            first = '<head><script src="/console.js"></script>'
            self._send("text/html", page.replace("<head>", first))
        elif self.path == "/console.js":
            self._send("text/javascript", REPORTER)
        elif self.path.endswith("/sw.js"):  # it would show the page without the reporter
            self._send("text/javascript", "")
        else:
            super().do_GET()

    def do_POST(self):
        self.host.errors.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self._send("text/plain", "")

    def _send(self, media_type, text):
        self.send_response(200)
        self.send_header("Content-Type", media_type)
        self.end_headers()
        self.wfile.write(text.encode())


def python_in(page, host):
    """Starts the engine on a page's own thread. Returns a function that runs Python there."""
    blank = '<html data-back-end="browser"><link rel="icon" href="data:,">'
    page.route(
        f"{host.url}blank", lambda route: route.fulfill(body=blank, content_type="text/html")
    )
    page.goto(f"{host.url}blank")
    [folder] = host.folder.glob("app-*")
    page.evaluate(
        """async (folder) => {
          const load = (name) => import(new URL(`${folder}/engine/${name}.js`, location));
          const [{ download }, { startPython }] = [await load("download"), await load("python")];
          const found = await download(await (await fetch("engine/engine.json")).json());
          const start = performance.now();
          window.python = await startPython(found);
          python.runPython("import nurikabe.local");
          window.startMs = performance.now() - start;
        }""",
        folder.name,
    )
    return lambda code: page.evaluate("code => python.runPython(code)", code)

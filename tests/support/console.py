"""A server whose pages report what a console would show as an error, in any browser.

WebKit's driver has no way to read the console, nor to run a script before a page's own.
"""

from fastapi import Request, Response
from starlette.datastructures import MutableHeaders

from support.server import LiveServer

REPORTER = """{
  const report = (what) => {
    const request = new XMLHttpRequest();
    request.open("POST", "/console", false);
    request.send(`${location.pathname}: ${what} ${what?.stack ?? ""}`);
  };
  const { error } = console;
  console.error = (...what) => { report(what[0]); error(...what); };
  addEventListener("error", ({ error, message, target }) => {
    report(error ?? message ?? `could not load ${target.src ?? target.href}`);
  }, true);
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("securitypolicyviolation", (event) => report(`blocked ${event.blockedURI}`));
}"""

# Served, since Firefox keeps from the page the errors of a script that its driver runs.
_FAULTY = """
  console.error("logged");
  document.body.append(Object.assign(new Image(), { src: "/static/absent.png" }));
  document.body.append(Object.assign(document.createElement("script"), { text: "1" }));
  Promise.reject(new Error("rejected"));
  throw new Error("thrown");
"""


class ReportingServer(LiveServer):
    def __init__(self, database, **settings):
        super().__init__(database, **settings)
        self.errors = []

    def _create_app(self):
        app = super()._create_app()

        @app.get("/console.js")
        def reporter():
            return Response(REPORTER, media_type="text/javascript")

        @app.get("/faulty.js")
        def faulty():
            return Response(_FAULTY, media_type="text/javascript")

        @app.post("/console")
        async def report(request: Request):
            self.errors.append((await request.body()).decode())

        app.add_middleware(_Watch, errors=self.errors)
        return app


class _Watch:
    """Notes each refusal, and puts the reporter first on each page."""

    def __init__(self, app, errors):
        self.app, self.errors = app, errors

    async def __call__(self, scope, receive, send):
        is_page = False

        async def watch(message):
            nonlocal is_page
            if message["type"] == "http.response.start":
                if message["status"] >= 400:
                    self.errors.append(f"{message['status']} for {scope['path']}")
                headers = MutableHeaders(scope=message)
                is_html = headers.get("content-type", "").startswith("text/html")
                if is_page := is_html and not scope["path"].startswith("/static/"):
                    del headers["content-length"], headers["etag"]
            elif is_page:
                first = b'<head><script src="/console.js"></script>'
                message["body"] = message["body"].replace(b"<head>", first)
            await send(message)

        await self.app(scope, receive, watch)

"""A server whose pages report what a console would show as an error, in any browser.

WebKit's driver has no way to read the console, nor to run a script before a page's own.
"""

from fastapi import Request, Response

from support.server import LiveServer

_REPORTER = """{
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


class ReportingServer(LiveServer):
    def __init__(self, database, **settings):
        super().__init__(database, **settings)
        self.errors = []

    def _create_app(self):
        app = super()._create_app()

        @app.get("/console.js")
        def reporter():
            return Response(_REPORTER, media_type="text/javascript")

        @app.post("/console")
        async def report(request: Request):
            self.errors.append((await request.body()).decode())

        @app.middleware("http")
        async def watch(request, answer):
            response = await answer(request)
            if response.status_code >= 400:
                self.errors.append(f"{response.status_code} for {request.url.path}")
            if not response.headers.get("content-type", "").startswith("text/html"):
                return response
            if request.url.path.startswith("/static/"):
                return response
            page = b"".join([piece async for piece in response.body_iterator])
            page = page.replace(b"<head>", b'<head><script src="/console.js"></script>')
            del response.headers["content-length"], response.headers["etag"]
            return Response(page, response.status_code, response.headers)

        return app

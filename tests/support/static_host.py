"""A plain file server on a loopback port, which knows nothing of Crabcade."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        """As an old web server would, which has not heard of WebAssembly or `.mjs`."""
        is_new = str(path).endswith((".wasm", ".mjs", ".webmanifest"))
        return "application/octet-stream" if is_new else super().guess_type(path)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A browser may hang up at any time."""


class StaticHost:
    def __init__(self, folder):
        self._handler = partial(_Handler, directory=folder)
        self._server = None
        self.port = 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), self._handler)
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def stop(self):
        if self._server is not None:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

"""A real nginx with TLS on a loopback port, running the `location` block of the hosting page."""

import re
import socket
import subprocess

from tests.support.programs import ROOT, require_program
from tests.support.services import Service

_CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate certificate.pem; ssl_certificate_key key.pem;
        {location}
    }}
}}
"""


class Nginx(Service):
    def __init__(self, folder, sub_path, *, strips):
        super().__init__()
        self._program = require_program("nginx", "nginx: apt install nginx")
        self._folder, self._sub_path, self._strips = folder, sub_path, strips
        self.url = f"https://127.0.0.1:{self.port}{sub_path}"

    def in_front_of(self, server):
        manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
        location = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
        location = location.replace("/arcade/", f"{self._sub_path}/")
        location = location.replace(":8000", f":{server.port}{'/' if self._strips else ''}")
        (self._folder / "nginx.conf").write_text(_CONFIG.format(port=self.port, location=location))
        command = [require_program("openssl", "OpenSSL: apt install openssl"), "req", "-x509"]
        command += ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"]
        command += ["-subj", "/CN=127.0.0.1", "-keyout", "key.pem", "-out", "certificate.pem"]
        subprocess.run(command, cwd=self._folder, check=True, capture_output=True)
        return self

    def _launch(self):
        return subprocess.Popen(
            [self._program, "-p", self._folder, "-c", "nginx.conf", "-e", "stderr"]
        )

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

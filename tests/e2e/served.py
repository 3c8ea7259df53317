"""A wall with its web remote on loopback, and a client for it."""

import http.client
import io
import json
from collections import namedtuple

from PIL import Image
from wall import LIGHT, Wall, free_port, until


class Answer(namedtuple("Answer", "status headers body")):
    @property
    def json(self):
        return json.loads(self.body)


def png(colour="red", size=(40, 30)):
    image, data = Image.new("RGBA", size), io.BytesIO()
    image.paste(colour, (5, 5, size[0] - 5, size[1] - 5))
    image.save(data, "png")
    return data.getvalue()


class ServedWall(Wall):
    def __init__(self, screen, folder, *settings, config="", port=None, listens=True, light=LIGHT, **options):
        self.port, self.tls = port or free_port(), None
        self.url = f"http://127.0.0.1:{self.port}/"
        folder.mkdir(exist_ok=True)
        (folder / "settings.toml").write_text(f"remote.enabled = true\nremote.port = {self.port}\n{config}")
        super().__init__(screen, folder, *light, *settings, **options)
        self.token, self.read_only = self.command("token").strip(), self.command("token", "--read-only").strip()
        if listens:
            until(lambda: self.status().get("remote_urls"), "the web remote to listen")

    def http(self, method, path, body=None, token=..., headers=None):
        token = self.token if token is ... else token
        connection = (http.client.HTTPSConnection("localhost", self.port, timeout=40, context=self.tls) if self.tls
                      else http.client.HTTPConnection("127.0.0.1", self.port, timeout=40))
        try:
            data = json.dumps(body) if isinstance(body, (dict, list)) else body
            connection.request(method, path, data, ({"Authorization": f"Bearer {token}"} if token else {}) | (headers or {}))
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()

    def values(self):
        return self.http("GET", "/api/settings").json

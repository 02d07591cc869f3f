"""Ways to make the stand-in fail."""

from dataclasses import dataclass, field

from aiohttp import web

from tests.support.standin.payloads import Json


@dataclass
class Fault:
    """The next requests whose path holds `path` get this status. With 0 their connection is dropped."""

    path: str
    status: int
    times: int = 1
    code: int = 0
    method: str | None = None
    # How many such requests succeed first.
    after: int = 0
    # What is wrong with each field, as Discord nests it.
    errors: Json = field(default_factory=dict)

    def strikes(self, request: web.Request) -> bool:
        if not self.times or self.path not in request.path or self.method not in (None, request.method):
            return False
        self.after -= 1
        return self.after < 0

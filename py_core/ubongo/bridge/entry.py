"""The page's one way in: `handle(request) -> reply`, both as JSON text."""

from ..game.refusal import Refusal
from ..storage.backups import MAX_BACKUP
from ..storage.codec import dumps, loads, one_of, read_as
from .requests import OPERATIONS, Requests
from .schema import Problem

MAX_REQUEST = 3 * MAX_BACKUP  # with our own records beside it, and all of it quoted


class Bridge:
    def __init__(self) -> None:
        self._requests = Requests()

    def handle(self, request: str) -> str:
        try:
            if len(request) > MAX_REQUEST:
                raise Refusal("too-long", "request", len(request))
            data = loads(request)
            name = one_of(data, "op", list(OPERATIONS))
            kinds = OPERATIONS[name].items()
            members = {key: read_as(kind, data, key) for key, kind in kinds if key != "return"}
            return dumps(getattr(self._requests, name)(**members) or {})
        except Refusal as no:
            return dumps({"problem": Problem(code=no.code, name=no.name, value=no.value)})


handle = Bridge().handle

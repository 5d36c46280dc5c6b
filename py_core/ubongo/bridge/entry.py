"""The page's one way in: `handle(request) -> reply`, both as JSON text."""

from ..game.refusal import Refusal
from ..storage.backups import MAX_BACKUP
from ..storage.codec import dumps, loads, one_of, read_as
from .requests import OPERATIONS, Requests
from .schema import Problem

MAX_REQUEST = 3 * MAX_BACKUP  # room for a backup and this device's records, quoted as JSON


class Bridge:
    """One engine, which holds at most one game in progress."""

    def __init__(self) -> None:
        self._requests = Requests()

    def handle(self, request: str) -> str:
        """Call the method that a JSON request names in `op`, and return its reply as JSON.

        The request's other members are checked against the method's annotations. A request that is
        refused is answered with a `problem`.
        """
        try:
            if len(request) > MAX_REQUEST:
                raise Refusal("too-long", "request", len(request))
            data = loads(request)
            name = one_of(data, "op", list(OPERATIONS))
            types = OPERATIONS[name].items()
            arguments = {key: read_as(kind, data, key) for key, kind in types if key != "return"}
            reply = getattr(self._requests, name)(**arguments)
            return dumps(reply or {})
        except Refusal as refusal:
            problem = Problem(code=refusal.code, name=refusal.name, value=refusal.value)
            return dumps({"problem": problem})


handle = Bridge().handle

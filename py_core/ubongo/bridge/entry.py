"""The page's one way in: `handle(request) -> reply`, both as JSON text."""

from typing import Any

from ..game.refusal import Refusal
from ..storage.backups import MAX_BACKUP
from ..storage.codec import dumps, field, loads, one_of, read_as
from .requests import Requests
from .schema import Problem

MAX_REQUEST = 3 * MAX_BACKUP  # room for a backup and this device's records, quoted as JSON

# For each operation, the type of each member of its request, and under "return" of its reply.
Operations = dict[str, dict[str, Any]]


def operations_of(requests: type) -> Operations:
    """Return an operation for each public method of a class."""
    return {
        name: method.__annotations__
        for group in requests.__mro__
        for name, method in vars(group).items()
        if not name.startswith("_")
    }


USUAL_OPERATIONS = operations_of(Requests)


def all_operations() -> Operations:
    return USUAL_OPERATIONS | operations_of(type(_rare_requests()))


def _rare_requests() -> object:
    from .rare_requests import RareRequests  # noqa: PLC0415 (a game starts sooner without them)

    return RareRequests()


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
            requests: object = self._requests
            operations = USUAL_OPERATIONS
            if field(data, "op", str) not in operations:
                requests = _rare_requests()
                operations = operations_of(type(requests))
            name = one_of(data, "op", list(operations))
            types = operations[name].items()
            arguments = {key: read_as(kind, data, key) for key, kind in types if key != "return"}
            reply = getattr(requests, name)(**arguments)
            return dumps(reply or {})
        except Refusal as refusal:
            problem = Problem(code=refusal.code, name=refusal.name, value=refusal.value)
            return dumps({"problem": problem})


handle = Bridge().handle

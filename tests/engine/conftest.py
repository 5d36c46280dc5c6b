import json

import pytest

from ubongo.bridge.entry import Bridge


@pytest.fixture
def ask():
    """Return a function that sends one bridge a request, as an object or a string, for its reply."""
    bridge = Bridge()
    return lambda request: json.loads(
        bridge.handle(request if isinstance(request, str) else json.dumps(request))
    )

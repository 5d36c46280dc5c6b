import json

import pytest

from ubongo.bridge.entry import Bridge


@pytest.fixture
def ask():
    """Return a function that sends one bridge an object or a string, and gives the reply."""
    bridge = Bridge()
    return lambda request: json.loads(
        bridge.handle(request if isinstance(request, str) else json.dumps(request))
    )

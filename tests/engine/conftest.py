import json

import pytest

from ubongo.bridge.entry import Bridge


@pytest.fixture
def ask():
    """Sends a request to a new bridge: an object as JSON, or a string as it is."""
    bridge = Bridge()
    return lambda request: json.loads(
        bridge.handle(request if isinstance(request, str) else json.dumps(request))
    )

import json

import pytest
from hypothesis import HealthCheck, settings

from ubongo.bridge.entry import Bridge

# check.py runs these tests at a low priority, so they may wait long for the browsers.
settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")


@pytest.fixture
def ask():
    """Return a function that sends one bridge an object or a string, and gives the reply."""
    bridge = Bridge()
    return lambda request: json.loads(
        bridge.handle(request if isinstance(request, str) else json.dumps(request))
    )

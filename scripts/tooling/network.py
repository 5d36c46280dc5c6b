"""Runs commands in a private Linux network namespace.

WebRTC probes every network interface, so tests that use WebRTC run only in such a namespace.
"""

import shutil
import socket
import subprocess

INTERFACES = {"lo", "lan0", "lan1"}
SET_UP = """set -e
ip link set dev lo up
ip link add name lan0 type veth peer name lan1
ip addr add 10.77.0.1/24 dev lan0
ip link set dev lan0 up
ip link set dev lan1 up
ip route add default dev lan0
# Move the rule for local addresses back, so that a test can put a rule before it.
ip rule add pref 100 lookup local
ip rule del pref 0
exec "$@"
"""
ENTER = ["unshare", "--map-root-user", "--net", "sh", "-c", SET_UP, "sh"]
NOT_HERE = "needs a network namespace of its own: Linux, with `unshare` and `ip` allowed"


def own_network() -> list[str]:
    """Return the words to put before a command to run it in a new namespace.

    The list is empty if this computer cannot make namespaces.
    """
    if not shutil.which("unshare"):
        return []
    trial = subprocess.run([*ENTER, "true"], capture_output=True, check=False)
    return [] if trial.returncode else ENTER


def is_in_own_network() -> bool:
    """Return whether this process runs in a namespace that `own_network` has made."""
    return {name for _, name in socket.if_nameindex()} == INTERFACES

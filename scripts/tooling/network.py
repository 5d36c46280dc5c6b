"""A network with nobody else on it. WebRTC probes every interface, so it runs only in there."""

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
# So that a test can put a rule of its own before the one for local addresses.
ip rule add pref 100 lookup local
ip rule del pref 0
exec "$@"
"""
ENTER = ["unshare", "--map-root-user", "--net", "sh", "-c", SET_UP, "sh"]
NOT_HERE = "needs a network namespace of its own: Linux, with `unshare` and `ip` allowed"


def own_network() -> list[str]:
    """What to put before a command to run it in there. Empty where no namespace can be made."""
    if not shutil.which("unshare"):
        return []
    trial = subprocess.run([*ENTER, "true"], capture_output=True, check=False)
    return [] if trial.returncode else ENTER


def is_in_own_network() -> bool:
    return {name for _, name in socket.if_nameindex()} == INTERFACES

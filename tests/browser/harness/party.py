"""Pairs guests with a host, and keeps their devices in step."""

from .codes import hold_up, photograph, read_qr, type_code
from .player import Player

CODE_SHOWN = "() => document.querySelector('[data-qr]')?.dataset.qr"
IS_SEATED = "() => !['menu', 'loading'].includes(document.documentElement.dataset.phase)"


def code_shown(by: Player) -> str:
    """Wait for a QR code on a player's screen, and return the code's text."""
    return str(by.page.wait_for_function(CODE_SHOWN, arg=None).json_value())


def open_invitation(host: Player, guest: Player) -> str:
    """Open the host's invitation on the guest's device, and return the guest's reply code."""
    guest.page.goto(code_shown(host))
    return code_shown(guest)


def wait_until_seated(guest: Player) -> None:
    """Wait until a guest's device shows the match."""
    guest.page.wait_for_function(IS_SEATED, arg=None)


def pair_by_pasting(host: Player, guest: Player) -> None:
    """Pair a guest by opening the invitation's link and typing the reply on the host."""
    type_code(host.page, open_invitation(host, guest))
    wait_until_seated(guest)


def pair_by_camera(host: Player, guest: Player) -> None:
    """Pair a guest by reading both QR codes from pictures of the screens."""
    guest.page.goto(read_qr(host.page))
    code_shown(guest)
    hold_up(photograph(guest.page), host.page)
    host.press("Scan with the camera")
    wait_until_seated(guest)


def start_round(host: Player, *guests: Player) -> None:
    """Tap through to the next puzzle on the host, and wait until the guests have their boards."""
    host.wait_for("waiting")
    assert host.advance() == "solving"
    for guest in guests:
        guest.wait_for("solving")


def play_round(*in_order: Player, host: Player) -> None:
    """Start a round, and have the players solve their puzzles in the order given."""
    start_round(host, *(player for player in in_order if player is not host))
    for player in in_order:
        fill(player)
    host.wait_for("waiting")


def fill(player: Player) -> None:
    """Solve the puzzle on a player's device, without waiting for the other players."""
    (seat,) = player.seats()
    player.solve(seat)

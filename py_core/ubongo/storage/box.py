"""Puts My box into a backup, and adds a backup's box to what is stored."""

from ..box.boxes import BOXES
from ..game.refusal import Refusal
from .backups import BoxNews
from .box_layout import BOX_FORMAT, BOX_LAYOUT, MOST_OUTLINES
from .codec import Members, is_newer, members_of, number
from .keys import BOX, Stored
from .layout import checked, fitted


def exported_box(stored: Stored) -> Members:
    """Return My box for a backup, which is empty if unused. A newer format goes in as it is."""
    members = members_of(stored.get(BOX, ""))
    if not members or is_newer(members, BOX_FORMAT):
        return members
    return {"format": BOX_FORMAT, **fitted(BOX_LAYOUT, members)}


def checked_box(members: Members) -> Members:
    """Return My box as a backup file has it. Raise Refusal if any of it is unusable."""
    if not members:
        return {}
    if (version := number(members, "format", least=1)) > BOX_FORMAT:
        raise Refusal("newer-backup", BOX, version)
    return checked(BOX_LAYOUT, members)


def merged_box(stored: Stored, theirs: Members) -> tuple[Members | None, BoxNews]:
    """Merge a backup's box, `theirs`, with what is stored on this device.

    Outlines are added, and a choice that was made here stays. Return the value to store, or None if
    nothing changes, and a summary of what the import adds.
    """
    news = BoxNews(choices=False, outlines=0, without_room=0)
    if not theirs:
        return None, news
    members = members_of(stored.get(BOX, ""))
    if is_newer(members, BOX_FORMAT):
        raise Refusal("newer-box", BOX, members["format"])
    ours = fitted(BOX_LAYOUT, members)
    after = _with_missing_choices(ours, theirs)
    for name in BOXES:
        after[name] = _with_missing_choices(ours[name], theirs[name])
    news["choices"] = after != ours
    for name in BOXES:
        here = ours[name]["outlines"]
        new = [each for each in dict.fromkeys(theirs[name]["outlines"]) if each not in here]
        added = new[: MOST_OUTLINES - len(here)]
        after[name]["outlines"] = here + added
        news["outlines"] += len(added)
        news["without_room"] += len(new) - len(added)
    return ({"format": BOX_FORMAT, **after} if after != ours else None), news


def _with_missing_choices(ours: Members, theirs: Members) -> Members:
    """Return our members, with theirs in place of each choice that has not been made here."""
    return {name: theirs[name] if value is None else value for name, value in ours.items()}

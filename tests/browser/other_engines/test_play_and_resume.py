"""Plays tiles and blocks in Firefox, in WebKit, and with a mouse in Chromium."""

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from harness.blocks import BlockPlayer
from harness.snapshots import STANDING, wait_for_snapshot

WATCH_POINTERS = """() => {
  window.pointers = new Set();
  const note = (event) => pointers.add(event.isTrusted ? event.pointerType : "synthetic");
  addEventListener("pointerdown", note, true);
}"""
ADD_A_FAULT = f"""() => {{
  localStorage["ubongo:/ubongo/:snapshot"] = JSON.stringify({{ ...({STANDING})(), faults: 1 }});
}}"""
# Errors are printed in order, so once this one is seen, all the earlier ones have been.
LAST_ERROR = "the test's own error"
THROW_LAST_ERROR = f'() => void setTimeout(() => {{ throw new Error("{LAST_ERROR}"); }})'


def position(player):
    """Each tile's squares, the outline's cells, and which tiles lie on them."""
    placed = "(all, name) => all.map((tile) => tile.getAttribute(name))"
    return {
        "round": player.round,
        "scores": player.scores(),
        "placed": player.page.eval_on_selector_all("[data-placed]", placed, "data-tile"),
        "cells": rounded(player.cells()),
        "tiles": {name: rounded(player.squares(name)) for name in player.tiles()},
    }


def rounded(points):
    return sorted((round(x), round(y)) for x, y in points)


def page_errors(session):
    session.player.page.evaluate(THROW_LAST_ERROR)

    def has_arrived(page):
        page.evaluate("() => null")  # Playwright hands over events only during a call
        return any(LAST_ERROR in error for error in session.errors())

    WebDriverWait(session.player.page, 30, 0.05).until(has_arrived, "page errors go unseen")
    return [error for error in session.errors() if LAST_ERROR not in error]


def test_a_puzzle_is_solved_and_the_next_survives_a_reload_from_a_snapshot(server, session):
    player = session.player
    player.open(f"{server.url}?mode=hotseat&players=Ada&seconds=600&seed=engines")
    player.page.evaluate(WATCH_POINTERS)
    wait_for_snapshot(player.page)
    player.advance()
    player.solve()

    player.advance()
    name, target = next(iter(player.plan().items()))
    player.place(name, target)
    before = position(player)
    assert before["round"] == 2
    assert before["scores"][1] > 0
    assert before["placed"] == [name]
    assert player.page.evaluate("() => [...pointers]") == [session.pointer_type]

    player.page.evaluate(ADD_A_FAULT)  # which only a restore that works takes away
    player.page.reload()
    player.wait_for("waiting")
    player.advance()
    assert position(player) == before
    standing = player.page.evaluate(STANDING)
    assert (standing["faults"], "made" in standing) == (0, True)
    assert page_errors(session) == []


@pytest.mark.wide
def test_blocks_are_turned_and_stacked(server, session):
    builder = BlockPlayer(session.player.page, session.player.fingers)
    builder.open(f"{server.url}?mode=solo&puzzle=BV3-BU5-BA4_xxx.xxx_blocks")
    builder.advance()
    builder.solve()
    assert builder.wait_for("over") == "over"
    assert page_errors(session) == []

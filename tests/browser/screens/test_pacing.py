"""Real time. Other tests end the short pauses early, or run on a false clock."""

import pytest
from playwright.sync_api import expect

LEAVE_PAUSES_ALONE = "delete window.endPause"
# `spells` has each phase that has ended, with how many milliseconds it lasted.
TIME_PHASES = """() => {
  const html = document.documentElement;
  let since = performance.now();
  window.spells = [];
  new MutationObserver(([{ oldValue }]) => {
    spells.push([oldValue, performance.now() - since]);
    since = performance.now();
  }).observe(html, { attributeFilter: ["data-phase"], attributeOldValue: true });
}"""
EARLY, LATE = 100, 2000  # a phase is marked a little after its timer starts, and a machine is busy


def motion(preference, *milliseconds):
    marks = pytest.mark.browser_context_args(reduced_motion=preference)
    return pytest.param(*milliseconds, marks=marks, id=preference)


@pytest.mark.parametrize(
    ("roll", "show"), [motion("no-preference", 1800, 1600), motion("reduce", 500, 500)]
)
def test_a_turn_keeps_its_pace_and_is_timed_as_a_stopwatch_would(player, server, page, roll, show):
    page.add_init_script(LEAVE_PAUSES_ALONE)
    player.open(f"{server.url}?mode=hotseat&players=Ann&level=easy&seconds=55")
    player.wait_for("waiting")
    page.evaluate(TIME_PHASES)
    player.advance()
    expect(page.get_by_role("timer")).not_to_have_text("0:55")
    player.solve()
    player.wait_for("waiting")

    phases, (_, rolled, solved, shown) = zip(*page.evaluate("spells"), strict=True)
    assert phases == ("waiting", "rolling", "solving", "rolling")
    assert roll - EARLY < rolled < roll + LATE
    assert show - EARLY < shown < show + LATE
    counted = 1000 * float(page.locator(".how").inner_text().split()[-2])
    assert counted == pytest.approx(solved, abs=500)

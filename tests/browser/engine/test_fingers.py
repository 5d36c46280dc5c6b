"""The harness's touches arrive as a real screen's would, since every touch test relies on it."""

from harness.fingers import Point

RECORDER = """<body style="touch-action: none; height: 100vh; margin: 0"><script>
  window.seen = [];
  for (const kind of ["down", "move", "up", "cancel"]) {
    addEventListener(`pointer${kind}`, (event) => seen.push([kind, event.pointerId, event.x]));
  }
</script>"""


def test_each_finger_acts_by_itself(page, fingers):
    page.set_content(RECORDER)
    fingers.down(Point(100, 100), finger=0)
    fingers.tap(Point(500, 100), finger=1)
    fingers.move(Point(200, 100), finger=0)
    fingers.cancel()
    page.wait_for_function("() => seen.length >= 5")

    kinds, pointers, places = zip(*page.evaluate("seen"), strict=True)
    assert kinds == ("down", "down", "up", "move", "cancel")
    assert places[:4] == (100, 500, 500, 200)
    assert pointers[0] == pointers[3] == pointers[4] != pointers[1] == pointers[2]

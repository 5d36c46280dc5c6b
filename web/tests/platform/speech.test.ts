// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { say } from "../../src/platform/speech";

test("sentences that are said together are parted by one full stop", () => {
  document.body.innerHTML = '<div id="speech"></div>';
  say("Tile I3, on the board at row 3: 3", false, "It fits.", "", "Well done!");
  expect(document.body.textContent).toBe("Tile I3, on the board at row 3: 3. It fits. Well done!");
});

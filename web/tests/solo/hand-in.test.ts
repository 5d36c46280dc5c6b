import { render } from "lit-html";
import { expect, test } from "vitest";
import { handIn } from "../../src/features/solo/hand-in";

test("the words of a right-to-left name stay together, apart from the digits", () => {
  const [name, digits] = ["علی نوری", "2JSJ-J225-GMDT-EV47"];
  const root = document.createElement("div");
  render(
    handIn({ name, fallbackName: "", code: `${name} ${digits}`, rename() {} }, () => {}),
    root,
  );
  expect([...root.querySelectorAll("bdi")].map((part) => part.textContent)).toEqual([name, digits]);
});

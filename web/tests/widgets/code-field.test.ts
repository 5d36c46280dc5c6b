import { render } from "lit-html";
import { expect, test, vi } from "vitest";
import { codeField, newEntry } from "../../src/widgets/code-field";

function field(takesLists = false) {
  const take = vi.fn(async (code: string) => code === "good");
  const root = document.createElement("div");
  render(codeField({ label: "", entry: newEntry(), take, takesLists, refresh() {} }), root);
  const input = root.querySelector("input") as HTMLInputElement;
  const send = async (type: string, details: object) => {
    input.dispatchEvent(Object.assign(new Event(type), details));
    await new Promise((resolve) => setTimeout(resolve));
    return take.mock.calls.flat();
  };
  const paste = (text: string) => send("paste", { clipboardData: { getData: () => text } });
  return { input, send, paste };
}

test.each([
  ["Chrome's", { isComposing: true, keyCode: 229 }, []],
  ["Firefox's", { isComposing: true, keyCode: 13 }, []],
  ["Safari's", { isComposing: false, keyCode: 229 }, []],
  ["a plain", { isComposing: false, keyCode: 13 }, ["good"]],
])("only an Enter that confirms no word submits: %s", async (_, details, taken) => {
  const { input, send } = field();
  input.value = "good";
  expect(await send("keydown", { key: "Enter", ...details })).toEqual(taken);
});

test("a code is found among the lines of a message", async () => {
  const { input, paste } = field();
  expect(await paste("Hello\n\ngood\nBye")).toEqual(["Hello", "good"]);
  expect(input.value).toBe("");
});

test("a list is handed over whole, and stays if it is refused", async () => {
  const { input, paste } = field(true);
  expect(await paste("one\ntwo")).toEqual(["one\ntwo"]);
  expect(input.value).toBe("one two");
});

test("what was typed before a list was pasted is handed over with it", async () => {
  const { input, paste } = field(true);
  input.value = "typed";
  input.setSelectionRange(5, 5);
  expect(await paste("one\ntwo")).toEqual(["typed\none\ntwo"]);
});

test("a huge paste that is refused leaves the field as it was", async () => {
  const { input, paste } = field(true);
  input.value = "typed";
  await paste("line\n".repeat(5000));
  expect(input.value).toBe("typed");
});

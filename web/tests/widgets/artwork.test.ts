import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { compileArtwork } from "../../tools/artwork-plugin";

test("a drawing is the contents of a group, with nested groups and without comments", () => {
  const code = compileArtwork(`<svg>
    <g id="a" fill="red"><!-- <g> --><g class="b"><path d="M0 0" /></g></g><circle r="1" />
  </svg>`);
  expect(code).toContain('{"a": svg`<g class="b"><path d="M0 0"/></g>`}');
});

test("a group of another file is copied with the attributes of its <use>", () => {
  const source = '<svg><g id="a"><use href="b.svg#tree" fill="red" /></g></svg>';
  const code = compileArtwork(source, () => '<svg><g id="tree"></g></svg>');
  expect(code).toMatch(/<g fill="red">\$\{drawings0\["tree"\]\}<\/g>/);
});

test("a group that is never closed fails the build", () => {
  expect(() => compileArtwork('<svg><g id="a"></svg>')).toThrow("never closed");
});

test("every <use> in the artwork names a path, or a group of another file", () => {
  const files = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".svg"))
    .map((name) => join("src", name));
  expect(files).not.toEqual([]);
  for (const file of files) {
    for (const [, other, id] of readFileSync(file, "utf8").matchAll(
      /<use [^>]*href="(.*?)#(.*?)"/g,
    )) {
      const target = other ? join(dirname(file), other) : file;
      const tags = other ? "path|g" : "path";
      expect(readFileSync(target, "utf8"), file).toMatch(new RegExp(`<(${tags}) id="${id}"`));
    }
  }
});

/**
 * Compiles SVG files into the page's scripts, so that artwork costs no request and CSS can paint it.
 *
 *     import { drawings, paths } from "./savanna.svg?artwork";
 *
 * `drawings` has a lit-html template for the contents of each `<g id>`, and `paths` has the `d` of
 * each `<path id>`. All else is left out, including the other attributes of those elements, which
 * serve only to lay the file out for whoever opens it. Inside a group, `<use href="file.svg#id">`
 * becomes a copy of the path that it names, or of the group if that is in another file.
 */

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

const QUERY = "?artwork";

export function artworkPlugin(): Plugin {
  return {
    name: "ubongo-artwork",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(QUERY)) return null;
      const path = id.slice(0, -QUERY.length);
      const readOther = (file: string) => readFileSync(join(dirname(path), file), "utf8");
      return compileArtwork(readFileSync(path, "utf8"), readOther);
    },
  };
}

/** Returns the JavaScript module for the text of an SVG file. `readOther` reads a file it uses. */
export function compileArtwork(source: string, readOther = (_file: string) => ""): string {
  const tags = source.replace(/<!--.*?-->/gs, "").match(/<[^>]+>/g) ?? [];
  const importedFiles: string[] = [];
  const paths: Record<string, string> = {};
  const drawings: string[] = [];

  /** Returns the markup that copies what a `<use>` tag names, with the tag's other attributes. */
  function copyOf(use: string): string {
    const [file = "", id] = (attribute(use, "href") ?? "").split("#");
    if (file && !importedFiles.includes(file)) importedFiles.push(file);
    const suffix = file ? importedFiles.indexOf(file) : "";
    if (file && readOther(file).includes(`<g id="${id}"`)) {
      const attributes = use.slice("<use".length, -"/>".length).replace(/ href="[^"]*"/, "");
      return `<g${attributes}>\${drawings${suffix}["${id}"]}</g>`;
    }
    return use.replace("<use", "<path").replace(/href="[^"]*"/, `d=\${paths${suffix}["${id}"]} `);
  }

  /** Returns a tag as it stands in a template: without needless spaces, and never a `<use>`. */
  function inTemplate(tag: string): string {
    const compact = tag.replace(/\s+/g, " ").replace(" />", "/>");
    return compact.startsWith("<use ") ? copyOf(compact) : compact;
  }

  for (const [index, tag] of tags.entries()) {
    const id = attribute(tag, "id");
    if (id && /^<path\s/.test(tag)) {
      paths[id] = attribute(tag, "d") ?? "";
    } else if (id && /^<g\s/.test(tag)) {
      const markup = untilGroupEnds(tags.slice(index + 1)).map(inTemplate);
      drawings.push(`"${id}": svg\`${markup.join("")}\``);
    }
  }
  return [
    'import { svg } from "lit-html";',
    ...importedFiles.map(
      (file, index) =>
        `import { drawings as drawings${index}, paths as paths${index} } from "./${file}${QUERY}";`,
    ),
    `export const paths = ${JSON.stringify(paths)};`,
    `export const drawings = {${drawings.join(",")}};`,
  ].join("\n");
}

function attribute(tag: string, name: string): string | undefined {
  return tag.match(new RegExp(`\\s${name}="([^"]*)"`))?.[1];
}

/** Returns the tags inside a group, given all the tags that follow its opening tag. */
function untilGroupEnds(tags: string[]): string[] {
  let depth = 1;
  for (const [index, tag] of tags.entries()) {
    if (/^<g[\s>]/.test(tag) && !tag.endsWith("/>")) depth++;
    if (tag === "</g>") depth--;
    if (depth === 0) return tags.slice(0, index);
  }
  throw new Error("A group in an SVG file is never closed.");
}

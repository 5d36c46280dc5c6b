/**
 * Compiles SVG files into the page's scripts, so that artwork costs no request and CSS can paint it.
 *
 *     import { drawings, paths } from "./savanna.svg?artwork";
 *
 * `drawings` has a lit-html template for the contents of each `<g id>`, and `paths` has the `d` of
 * each `<path id>`. All else is left out, including the other attributes of those elements, which
 * serve only to lay the file out for whoever opens it. Inside a group, `<use href="file.svg#id">`
 * becomes a copy of the path that it names.
 */

import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const QUERY = "?artwork";

export function artworkPlugin(): Plugin {
  return {
    name: "ubongo-artwork",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(QUERY)) return null;
      return compileArtwork(readFileSync(id.slice(0, -QUERY.length), "utf8"));
    },
  };
}

/** Returns the JavaScript module for the text of an SVG file. */
export function compileArtwork(source: string): string {
  const tags = source.replace(/<!--.*?-->/gs, "").match(/<[^>]+>/g) ?? [];
  const importedFiles: string[] = [];
  const paths: Record<string, string> = {};
  const drawings: string[] = [];

  /** Returns the JavaScript expression for the path that an `href` names. */
  function pathExpression(href: string): string {
    const [file = "", id] = href.split("#");
    if (file && !importedFiles.includes(file)) importedFiles.push(file);
    const table = file ? `paths${importedFiles.indexOf(file)}` : "paths";
    return `${table}["${id}"]`;
  }

  /** Returns a tag as it stands in a template: without needless spaces, and never a `<use>`. */
  function inTemplate(tag: string): string {
    const compact = tag.replace(/\s+/g, " ").replace(" />", "/>");
    if (!compact.startsWith("<use ")) return compact;
    const path = pathExpression(attribute(compact, "href") ?? "");
    return compact.replace("<use", "<path").replace(/href="[^"]*"/, `d=\${${path}} `);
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
      (file, index) => `import { paths as paths${index} } from "./${file}${QUERY}";`,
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

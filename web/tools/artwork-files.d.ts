/** The parts of an SVG file by their ids. See artwork-plugin.ts. */
declare module "*.svg?artwork" {
  export const drawings: Record<string, import("lit-html").SVGTemplateResult>;
  export const paths: Record<string, string>;
}

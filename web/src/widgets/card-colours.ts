/** For what holds a card, so that it tells grids and lands apart. Without any, it is of clay. */
export function cardColours([face, shade]: string[]): Record<string, string> {
  const lit = ["--clay", "--brick"].map((name) => [name, face]);
  const shaded = ["--deep-clay", "--clay-edge", "--dull-brick"].map((name) => [name, shade]);
  return face ? Object.fromEntries([...lit, ...shaded]) : {};
}

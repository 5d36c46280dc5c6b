/**
 * Returns the CSS variables that recolour a card, from its lit and its shaded colour. Given no
 * colours it returns none, and the card keeps its usual clay.
 */
export function cardColours([face, shade]: string[]): Record<string, string> {
  const lit = ["--clay", "--brick"].map((name) => [name, face]);
  const shaded = ["--deep-clay", "--clay-edge", "--dull-brick"].map((name) => [name, shade]);
  return face ? Object.fromEntries([...lit, ...shaded]) : {};
}

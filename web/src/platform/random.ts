/** Returns 64 random bits as lower-case letters and digits. */
export function randomWord(): string {
  const parts = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(parts, (part) => part.toString(36)).join("");
}

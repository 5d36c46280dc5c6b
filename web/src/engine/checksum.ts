/**
 * Returns a quick 32-bit hash, for telling a damaged file from an intact one. It avoids
 * `crypto.subtle`, which is missing over plain HTTP on a home network.
 */
export function checksum(bytes: Uint8Array): number {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  const tail = bytes.subarray(words.byteLength);
  return tail.reduce(mix, mixAll(words)) >>> 0;
}

function mixAll(words: Int32Array): number {
  let sum = words.length;
  for (let index = 0; index < words.length; index++) sum = mix(sum, words[index] ?? 0);
  return sum;
}

/**
 * Returns the hash with one more word mixed in. This step is reversible, so a change to any one
 * word always changes the result.
 */
function mix(sum: number, word: number): number {
  const product = Math.imul(sum ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

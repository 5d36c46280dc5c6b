/** The little of a WebRTC offer or answer that two devices on one network need, as bytes. */

const MOST_CANDIDATES = 4;
const FINGERPRINT_BYTES = 32;
const ICE_WORD = /^[A-Za-z0-9+/]{4,64}$/;
const CANDIDATE = /^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host.*\s*/gim;

/** How a kind of address is written, and how many bytes it has. */
const KINDS = [
  { size: 4, write: (bytes: number[]) => bytes.join(".") },
  { size: 16, write: (bytes: number[]) => hex(bytes).replace(/(.{4})(?!$)/g, "$1:") },
  {
    size: 16,
    write: (bytes: number[]) =>
      hex(bytes).replace(/(.{8})(.{4})(.{4})(.{4})(.*)/, "$1-$2-$3-$4-$5.local"),
  },
];
const LOCAL =
  /^(10\.|192\.168\.|192\.0\.0\.|172\.(1[6-9]|2\d|3[01])\.|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.|f[cd]..:|fe80:)|\.local$/;

export function packDescription(sdp: string): number[] {
  const value = (name: string) => sdp.match(new RegExp(`^a=${name}(\\S+)`, "m"))?.[1] ?? "";
  const word = (name: string) => [value(name).length, ...new TextEncoder().encode(value(name))];
  const candidates = [...sdp.matchAll(CANDIDATE)]
    .sort(([, a = ""], [, b = ""]) => rank(a) - rank(b))
    .map(([, address = "", port]) => [
      ...packAddress(address),
      Number(port) >> 8,
      Number(port) & 255,
    ])
    .slice(0, MOST_CANDIDATES);
  const fingerprint = unhex(value("fingerprint:sha-256 "));
  return [...word("ice-ufrag:"), ...word("ice-pwd:"), ...fingerprint, ...candidates.flat()];
}

/** Null for bytes that are no description. */
export function unpackDescription(packed: number[], type: "offer" | "answer"): string | null {
  const bytes = [...packed];
  const word = () => String.fromCharCode(...bytes.splice(0, bytes.shift() ?? 0));
  const [name, password, fingerprint] = [word(), word(), bytes.splice(0, FINGERPRINT_BYTES)];
  if (![name, password].every((each) => ICE_WORD.test(each))) return null;
  const candidates: string[] = [];
  while (bytes.length) {
    const kind = KINDS[bytes.shift() ?? 0];
    if (!kind || bytes.length < kind.size + 2 || candidates.length === MOST_CANDIDATES) return null;
    const address = kind.write(bytes.splice(0, kind.size));
    const [high = 0, low = 0] = bytes.splice(0, 2);
    const priority = 2_122_000_000 - candidates.length;
    candidates.push(
      `candidate:${priority} 1 udp ${priority} ${address} ${high * 256 + low} typ host`,
    );
  }
  if (fingerprint.length < FINGERPRINT_BYTES) return null;
  const lines = [
    ...["v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0"],
    ...["m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", "a=mid:0"],
    ...[`a=ice-ufrag:${name}`, `a=ice-pwd:${password}`, "a=ice-options:trickle"],
    `a=fingerprint:sha-256 ${hex(fingerprint)
      .toUpperCase()
      .replace(/(..)(?!$)/g, "$1:")}`,
    // The host begins the handshake. If guests did, two who scanned one code would spoil each other's.
    `a=setup:${type === "offer" ? "active" : "passive"}`,
    ...["a=sctp-port:5000", "a=max-message-size:262144"],
    ...candidates.map((each) => `a=${each}`),
  ];
  return `${lines.join("\r\n")}\r\n`;
}

/**
 * A code from anybody must not make this device call on a host outside its own network. Some
 * networks have only public addresses, so one of those is kept if it lies beside one of our `own`.
 */
export function withinNetwork(sdp: string, own: string): string {
  const ours = [...own.matchAll(CANDIDATE)].map(([, address = ""]) => address);
  const networks = ours.filter((address) => !LOCAL.test(address)).map(networkOf);
  return sdp.replace(CANDIDATE, (line, address) =>
    LOCAL.test(address) || networks.includes(networkOf(address)) ? line : "",
  );
}

/** Its kind, and the first 16 bits of IPv4 or 64 of IPv6. */
function networkOf(address: string): string {
  return String(packAddress(address).slice(0, address.includes(":") ? 9 : 3));
}

/** The surest and shortest first. */
function rank(address: string): number {
  return (LOCAL.test(address) ? 0 : 100) + packAddress(address).length;
}

function packAddress(address: string): number[] {
  if (address.endsWith(".local")) return [2, ...unhex(address.replace(".local", ""))];
  if (!address.includes(":")) return [0, ...address.split(".").map(Number)];
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return [1, ...unhex(groups.map((group) => group.padStart(4, "0")).join(""))];
}

function hex(bytes: number[]): string {
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function unhex(text: string): number[] {
  return (text.match(/[\da-f]{2}/gi) ?? []).map((pair) => Number.parseInt(pair, 16));
}

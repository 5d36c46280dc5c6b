/**
 * Packs a WebRTC offer or answer (SDP text) into about 80 bytes for a QR code, and unpacks it. Only
 * what two devices on one network need is kept.
 */

const MAX_CANDIDATES = 4;
const FINGERPRINT_BYTES = 32;
const ICE_CREDENTIAL = /^[A-Za-z0-9+/]{4,64}$/;
/**
 * Matches a line that offers one of a device's own addresses. Captures the address and the port.
 */
const CANDIDATE_LINE = /^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host.*\s*/gim;

/** The size in bytes and the text form of an IPv4 address, an IPv6 address and an mDNS name. */
const ADDRESS_KINDS = [
  { size: 4, write: (bytes: number[]) => bytes.join(".") },
  { size: 16, write: (bytes: number[]) => hex(bytes).replace(/(.{4})(?!$)/g, "$1:") },
  {
    size: 16,
    write: (bytes: number[]) =>
      hex(bytes).replace(/(.{8})(.{4})(.{4})(.{4})(.*)/, "$1-$2-$3-$4-$5.local"),
  },
];
/** Matches private and link-local addresses, and mDNS names. */
const LOCAL_ADDRESS =
  /^(10\.|192\.168\.|192\.0\.0\.|172\.(1[6-9]|2\d|3[01])\.|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.|f[cd]..:|fe80:)|\.local$/;

/**
 * Returns the description as bytes: the ICE name and password, each after its length, then the
 * fingerprint, then the best few addresses with their ports.
 */
export function packDescription(sdp: string): number[] {
  const attribute = (name: string) => sdp.match(new RegExp(`^a=${name}(\\S+)`, "m"))?.[1] ?? "";
  const withLength = (text: string) => [text.length, ...new TextEncoder().encode(text)];
  const candidates = [...sdp.matchAll(CANDIDATE_LINE)]
    .map(([, address = "", port]) => ({ address, port: Number(port) }))
    .sort((a, b) => rank(a.address) - rank(b.address))
    .slice(0, MAX_CANDIDATES);
  return [
    ...withLength(attribute("ice-ufrag:")),
    ...withLength(attribute("ice-pwd:")),
    ...unhex(attribute("fingerprint:sha-256 ")),
    ...candidates.flatMap(({ address, port }) => [...packAddress(address), port >> 8, port & 255]),
  ];
}

/**
 * Rebuilds SDP text from the bytes of `packDescription`. Returns null if the bytes are malformed.
 */
export function unpackDescription(packed: number[], type: "offer" | "answer"): string | null {
  const bytes = [...packed];
  const takeText = () => {
    const length = bytes.shift() ?? 0;
    return String.fromCharCode(...bytes.splice(0, length));
  };
  const name = takeText();
  const password = takeText();
  const fingerprint = bytes.splice(0, FINGERPRINT_BYTES);
  if (![name, password].every((each) => ICE_CREDENTIAL.test(each))) return null;
  const candidates: string[] = [];
  while (bytes.length) {
    const kind = ADDRESS_KINDS[bytes.shift() ?? 0];
    if (!kind || bytes.length < kind.size + 2 || candidates.length === MAX_CANDIDATES) return null;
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
 * Returns the other device's SDP without the addresses outside our network, so that a stranger's
 * code cannot make this device call an outside host. Some networks have only public addresses, so a
 * public address stays if `ownSdp` has one in the same network.
 */
export function withinNetwork(sdp: string, ownSdp: string): string {
  const ownAddresses = [...ownSdp.matchAll(CANDIDATE_LINE)].map(([, address = ""]) => address);
  const networks = ownAddresses.filter((address) => !LOCAL_ADDRESS.test(address)).map(networkOf);
  return sdp.replace(CANDIDATE_LINE, (line, address) =>
    LOCAL_ADDRESS.test(address) || networks.includes(networkOf(address)) ? line : "",
  );
}

/**
 * Returns a key for an address's network: its kind, and the first 16 bits of IPv4 or 64 of IPv6.
 */
function networkOf(address: string): string {
  return String(packAddress(address).slice(0, address.includes(":") ? 9 : 3));
}

/** Returns a sort key that puts local addresses first, and shorter ones before longer ones. */
function rank(address: string): number {
  return (LOCAL_ADDRESS.test(address) ? 0 : 100) + packAddress(address).length;
}

/** Returns the address as bytes, after one byte for its index in `ADDRESS_KINDS`. */
function packAddress(address: string): number[] {
  if (address.endsWith(".local")) return [2, ...unhex(address.replace(".local", ""))];
  if (!address.includes(":")) return [0, ...address.split(".").map(Number)];
  // In IPv6, "::" stands for as many groups of zeros as make eight groups in all.
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return [1, ...unhex(groups.map((group) => group.padStart(4, "0")).join(""))];
}

/** Returns the bytes as lower-case hex digits, two for each byte. */
function hex(bytes: number[]): string {
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Returns the bytes that the hex digits spell, ignoring any separators. */
function unhex(text: string): number[] {
  return (text.match(/[\da-f]{2}/gi) ?? []).map((pair) => Number.parseInt(pair, 16));
}

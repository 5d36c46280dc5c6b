import { describe, expect, it } from "vitest";
import {
  invitationLink,
  readInvitation,
  readReply,
  replyCode,
} from "../../src/features/devices/pairing";
import { packDescription, unpackDescription, withinNetwork } from "../../src/features/devices/sdp";

const FINGERPRINT = Array.from({ length: 32 }, (_, at) => (at * 7 + 16).toString(16).toUpperCase());
const MDNS = "3feb9fa1-757f-4dca-9a0d-bf766bc47f6c.local";

function described(...addresses: string[]): string {
  return [
    ...["v=0", "a=ice-ufrag:qAQJ", "a=ice-pwd:vSv5QKCcbaCHEs8LRAtgMdc1"],
    `a=fingerprint:sha-256 ${FINGERPRINT.join(":")}`,
    ...addresses.map((address) => `a=candidate:1 1 udp 2113937151 ${address} 52679 typ host`),
    "a=candidate:2 1 tcp 2113937151 192.168.0.9 9 typ host tcptype active",
  ].join("\r\n");
}

const addressesIn = (sdp: string | null) => sdp?.match(/\S+(?= 52679 typ host)/g);

describe("a description", () => {
  it("keeps what a connection needs", () => {
    const sdp = unpackDescription(
      packDescription(described(MDNS, "fd00::1a", "10.0.0.7")),
      "offer",
    );
    expect(addressesIn(sdp)).toEqual(["10.0.0.7", MDNS, "fd00:0000:0000:0000:0000:0000:0000:001a"]);
    for (const line of described().split("\r\n").slice(0, -1)) expect(sdp).toContain(line);
  });

  const called = (theirs: string[], ...own: string[]) => {
    const sdp = unpackDescription(packDescription(described(...theirs)), "answer") ?? "";
    return addressesIn(withinNetwork(sdp, described(...own))) ?? [];
  };

  it.each(["203.0.113.5", "2001:db8::1", "127.0.0.1", "169.254.0.1", "192.0.2.1"])(
    "leads to no call on %s, outside the network",
    (outside) => {
      const own = ["192.0.0.2", "198.51.100.7", "2001:db8:0:1::7"];
      expect(called([outside, "192.168.1.2"], ...own)).toEqual(["192.168.1.2"]);
    },
  );

  it("is of use on a network that has only public addresses", () => {
    expect(called(["203.0.113.5", "2001:db8::1"], "203.0.113.9", "2001:db8::2")).toHaveLength(2);
  });

  it("lets no line be smuggled in", () => {
    const packed = packDescription(described("10.0.0.7"));
    expect(unpackDescription(packed.with(2, 10), "answer")).toBeNull();
  });
});

describe("a code", () => {
  const link = invitationLink(515, ["cat", "hippo"], described(MDNS));
  const reply = replyCode(515, described(MDNS));

  it("is read as a message has wrapped it", () => {
    const wrapped = `Come and play! ${link.slice(0, 70)}\n${link.slice(70)} `;
    expect(readInvitation(wrapped)).toMatchObject({ id: 515, taken: ["cat", "hippo"] });
    expect(readReply(` ${reply}\n`)).toMatchObject({ id: 515 });
  });

  it.each(['"#"', "„#“", "#.", "(#),", "Code: #!"])("is read as %s", (text) => {
    expect(readReply(text.replace("#", reply))).toMatchObject({ id: 515 });
    expect(readInvitation(text.replace("#", link))).toMatchObject({ id: 515 });
  });

  it("is told from the other kind", () => {
    expect([readInvitation(reply), readReply(link)]).toEqual(["is-reply", "is-invitation"]);
  });

  it("is refused when it is cut short or has a wrong character", () => {
    for (let at = 0; at < reply.length - 1; at++) {
      const wrong = reply.slice(0, at) + (reply[at] === "A" ? "B" : "A") + reply.slice(at + 1);
      expect([readReply(reply.slice(0, at)), readReply(wrong)]).toEqual(["damaged", "damaged"]);
    }
  });
});

/**
 * The two codes that pair a guest with a host: the invitation and the reply. Each is base64url of
 * one byte for its kind, three for the release, two for the invitation's id, its contents, and two
 * for a checksum. Only the contents may ever change, so that any release can recognise a code from
 * another release.
 */

import { ANIMALS } from "../../engine/catalogue";
import { checksum } from "../../engine/checksum";
import type { Animal } from "../../engine/view";
import { linkToPage } from "../../store/address";
import { packDescription, unpackDescription } from "./sdp";

const KINDS = ["invitation", "reply"] as const;
const MAX_CHARACTERS = 1000;
/**
 * Three bytes that identify this release. They come from this script's file name, which holds a
 * hash of the code.
 */
const RELEASE = checksumBytes([...new TextEncoder().encode(import.meta.url.split("/").at(-1))], 3);

type CodeFault = "damaged" | "other-release";
export type InvitationFault = CodeFault | "is-reply";
export type ReplyFault = CodeFault | "is-invitation";

export interface Invitation {
  id: number;
  /** The animals of the players who have already joined. */
  taken: Animal[];
  offer: string;
}

/**
 * Returns the URL that invites a guest. It holds the host's offer and the animals that are taken.
 */
export function invitationLink(id: number, taken: Animal[], sdp: string): string {
  const mask = taken.reduce((bits, animal) => bits | (1 << ANIMALS.indexOf(animal)), 0);
  return linkToPage(
    `guest=${encode("invitation", id, [...twoBytes(mask), ...packDescription(sdp)])}`,
  );
}

/** Returns the invitation in a scanned or pasted text, or what is wrong with the text. */
export function readInvitation(text: string): Invitation | InvitationFault {
  const found = decode("invitation", text);
  if (typeof found === "string") return found === "other-kind" ? "is-reply" : found;
  const [high = 0, low = 0, ...packed] = found.contents;
  const taken = ANIMALS.filter((_, index) => ((high * 256 + low) >> index) & 1);
  const offer = unpackDescription(packed, "offer");
  return offer ? { id: found.id, taken, offer } : "damaged";
}

/** Returns the code that carries a guest's WebRTC answer to the invitation with this id. */
export function replyCode(id: number, sdp: string): string {
  return encode("reply", id, packDescription(sdp));
}

/**
 * Returns the invitation's id and the guest's answer from a reply code, or what is wrong with it.
 */
export function readReply(text: string): { id: number; answer: string } | ReplyFault {
  const found = decode("reply", text);
  if (typeof found === "string") return found === "other-kind" ? "is-invitation" : found;
  const answer = unpackDescription(found.contents, "answer");
  return answer ? { id: found.id, answer } : "damaged";
}

/**
 * Extracts the code from a pasted text, dropping the URL, punctuation and line breaks around it.
 */
export function bareCode(text: string): string {
  const unbroken = text.slice(0, MAX_CHARACTERS).replace(/\s/g, "");
  const runs = unbroken.replace(/.*#guest=/, "").split(/[^\w-]/);
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
}

/** Returns the contents as a base64url code, with the header and the checksum added. */
function encode(kind: (typeof KINDS)[number], id: number, contents: number[]): string {
  const bytes = [KINDS.indexOf(kind), ...RELEASE, ...twoBytes(id), ...contents];
  const base64 = btoa(String.fromCharCode(...bytes, ...checksumBytes(bytes, 2)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Returns the invitation's id and the contents of a code of the wanted kind, or what is wrong with
 * it.
 */
function decode(wanted: (typeof KINDS)[number], text: string) {
  const base64 = bareCode(text).replaceAll("-", "+").replaceAll("_", "/");
  if (!/^[A-Za-z0-9+/]{16,}$/.test(base64) || base64.length % 4 === 1) return "damaged";
  const bytes = Array.from(atob(base64), (mark) => mark.charCodeAt(0));
  const sum = bytes.splice(-2);
  const kind = KINDS[bytes[0] ?? 0];
  if (!kind || String(sum) !== String(checksumBytes(bytes, 2))) return "damaged";
  if (kind !== wanted) return "other-kind";
  if (String(bytes.slice(1, 4)) !== String(RELEASE)) return "other-release";
  const [high = 0, low = 0, ...contents] = bytes.slice(4);
  return { id: high * 256 + low, contents };
}

/** Returns a 16-bit number as its high byte and its low byte. */
function twoBytes(number: number): number[] {
  return [number >> 8, number & 255];
}

/** Returns the lowest `length` bytes of the checksum of `bytes`. */
function checksumBytes(bytes: number[], length: number): number[] {
  const sum = checksum(Uint8Array.from(bytes));
  return Array.from({ length }, (_, index) => (sum >>> (8 * index)) & 255);
}

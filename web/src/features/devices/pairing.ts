/**
 * The two codes that pair a guest with a host. Each is base64url of a byte for its kind, three for
 * the release, two that name the invitation, its contents, and two of a checksum. All but the
 * contents must stay as it is, so that any release can tell that another is another.
 */

import { ANIMALS } from "../../engine/catalogue";
import { checksum } from "../../engine/checksum";
import type { Animal } from "../../engine/view";
import { linkToPage } from "../../store/address";
import { packDescription, unpackDescription } from "./sdp";

const KINDS = ["invitation", "reply"] as const;
const MOST_CHARACTERS = 1000;
/** This script's name holds a hash of all the code that it goes with. */
const RELEASE = sumOf([...new TextEncoder().encode(import.meta.url.split("/").at(-1))], 3);

type CodeFault = "damaged" | "other-release";
export type InvitationFault = CodeFault | "is-reply";
export type ReplyFault = CodeFault | "is-invitation";

export interface Invitation {
  id: number;
  /** By those who are there already. */
  taken: Animal[];
  offer: string;
}

export function invitationLink(id: number, taken: Animal[], sdp: string): string {
  const mask = taken.reduce((bits, animal) => bits | (1 << ANIMALS.indexOf(animal)), 0);
  return linkToPage(`guest=${write("invitation", id, [...pair(mask), ...packDescription(sdp)])}`);
}

export function readInvitation(text: string): Invitation | InvitationFault {
  const found = read("invitation", text);
  if (typeof found === "string") return found === "other-kind" ? "is-reply" : found;
  const [high = 0, low = 0, ...packed] = found.contents;
  const taken = ANIMALS.filter((_, index) => ((high * 256 + low) >> index) & 1);
  const offer = unpackDescription(packed, "offer");
  return offer ? { id: found.id, taken, offer } : "damaged";
}

export function replyCode(id: number, sdp: string): string {
  return write("reply", id, packDescription(sdp));
}

export function readReply(text: string): { id: number; answer: string } | ReplyFault {
  const found = read("reply", text);
  if (typeof found === "string") return found === "other-kind" ? "is-invitation" : found;
  const answer = unpackDescription(found.contents, "answer");
  return answer ? { id: found.id, answer } : "damaged";
}

/** Without the link or the punctuation round it, or the breaks that a message has put in. */
export function bareCode(text: string): string {
  const unbroken = text.slice(0, MOST_CHARACTERS).replace(/\s/g, "");
  const runs = unbroken.replace(/.*#guest=/, "").split(/[^\w-]/);
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
}

function write(kind: (typeof KINDS)[number], id: number, contents: number[]): string {
  const bytes = [KINDS.indexOf(kind), ...RELEASE, ...pair(id), ...contents];
  const base64 = btoa(String.fromCharCode(...bytes, ...sumOf(bytes, 2)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function read(wanted: (typeof KINDS)[number], text: string) {
  const base64 = bareCode(text).replaceAll("-", "+").replaceAll("_", "/");
  if (!/^[A-Za-z0-9+/]{16,}$/.test(base64) || base64.length % 4 === 1) return "damaged";
  const bytes = Array.from(atob(base64), (mark) => mark.charCodeAt(0));
  const sum = bytes.splice(-2);
  const kind = KINDS[bytes[0] ?? 0];
  if (!kind || String(sum) !== String(sumOf(bytes, 2))) return "damaged";
  if (kind !== wanted) return "other-kind";
  if (String(bytes.slice(1, 4)) !== String(RELEASE)) return "other-release";
  const [high = 0, low = 0, ...contents] = bytes.slice(4);
  return { id: high * 256 + low, contents };
}

function pair(number: number): number[] {
  return [number >> 8, number & 255];
}

function sumOf(bytes: number[], length: number): number[] {
  const sum = checksum(Uint8Array.from(bytes));
  return Array.from({ length }, (_, index) => (sum >>> (8 * index)) & 255);
}

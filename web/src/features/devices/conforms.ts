/** Checks the shape and size of data that another device has sent. */

const LIMITS = { items: 400, characters: 200, number: 2 ** 40 };

/**
 * A type described as data: a `typeof` name or "null", one of some values (`among`), a list
 * (`each`), a tuple (`row`), a union (`either`) or an object (`members`).
 */
export type Shape =
  | string
  | { among: unknown[] }
  | { each: Shape }
  | { row: Shape[] }
  | { either: Shape[] }
  | { members: Record<string, Shape> };

/** Returns whether the value has this shape, with no string, number or list of an absurd size. */
export function conforms(value: unknown, shape: Shape): boolean {
  if (shape === "null") return value === null;
  if (shape === "string")
    return typeof value === shape && String(value).length <= LIMITS.characters;
  if (shape === "number") return typeof value === shape && Math.abs(Number(value)) <= LIMITS.number;
  if (typeof shape === "string") return typeof value === shape;
  if ("among" in shape) return shape.among.includes(value);
  if ("either" in shape) return shape.either.some((each) => conforms(value, each));
  if ("members" in shape) {
    const members = Object.entries(shape.members);
    return (
      value instanceof Object &&
      members.every(([key, each]) => conforms(Reflect.get(value, key), each))
    );
  }
  if (!Array.isArray(value) || value.length > LIMITS.items) return false;
  if ("each" in shape) return value.every((item) => conforms(item, shape.each));
  return (
    value.length === shape.row.length && shape.row.every((each, at) => conforms(value[at], each))
  );
}

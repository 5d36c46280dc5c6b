let latest: string | null = null;

document.addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    latest = pointerType;
  },
  true,
);

/**
 * Returns whether the last press was a mouse's. Before any press, returns whether there is a mouse.
 */
export function usesMouse(): boolean {
  return latest ? latest === "mouse" : matchMedia("(hover: hover) and (pointer: fine)").matches;
}

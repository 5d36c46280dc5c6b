let latest: string | null = null;

document.addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    latest = pointerType;
  },
  true,
);

/** By what was pressed last or, before that, by what the device has. */
export function usesMouse(): boolean {
  return latest ? latest === "mouse" : matchMedia("(hover: hover) and (pointer: fine)").matches;
}

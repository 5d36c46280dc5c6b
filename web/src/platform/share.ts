/** Hands text to the device's share sheet or else to the clipboard. Says whether it was copied. */
export async function share(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return false;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return false;
  }
  return copy(text);
}

export async function copy(text: string): Promise<boolean> {
  return navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

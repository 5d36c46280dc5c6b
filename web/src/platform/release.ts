/** A release deletes the files of the one before, so a page that began to load then is stuck. */
export async function reloadIfOutdated(): Promise<void> {
  const ours = document.querySelector("script[src]")?.getAttribute("src") ?? "";
  try {
    const response = await fetch("./", { cache: "reload" });
    const page = await response.text();
    // A hotel's login page is no release.
    if (response.ok && page.includes("<title>Ubongo") && !page.includes(ours)) location.reload();
  } catch {}
}

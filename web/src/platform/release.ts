/**
 * Reloads the page if the server has a newer release. A release deletes the files of the one
 * before, so a page that was still loading them would be stuck.
 */
export async function reloadIfOutdated(): Promise<void> {
  const ourScript = document.querySelector("script[src]")?.getAttribute("src") ?? "";
  try {
    const response = await fetch("./", { cache: "reload" });
    const page = await response.text();
    // A hotel's login page is no release.
    if (response.ok && page.includes("<title>Ubongo") && !page.includes(ourScript))
      location.reload();
  } catch {}
}

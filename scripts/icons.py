"""Draw the PNG icons again, after a change to web/public/icon.svg."""

from playwright.sync_api import sync_playwright

from tooling import WEB
from tooling.programs import CHROMIUM_FLAGS, system_chromium

PUBLIC = WEB / "public"
# The style for icons that the system crops: square corners, and the tiles away from the edges.
FULL_BLEED = "#table {{ rx: 0 }} #tiles {{ scale: {}; transform-origin: center }}"
ICONS = {  # each file's size in pixels, and its extra style
    "192": (192, ""),
    "512": (512, ""),
    "apple-touch": (180, FULL_BLEED.format(0.95)),
    "maskable": (512, FULL_BLEED.format(0.78)),
}


def main() -> None:
    drawing = (PUBLIC / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium(), args=CHROMIUM_FLAGS)
        page = browser.new_page()
        for name, (size, style) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{drawing}")
            page.screenshot(path=PUBLIC / "icons" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()

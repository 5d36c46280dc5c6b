import { prefersStillness } from "../platform/motion";

const FLIGHT_MS = 650;
const STAGGER_MS = 170;

/** Makes each prize on the results screen arrive from the track or the bag. */
export function flyPrizes(): void {
  if (prefersStillness()) return;
  document.querySelectorAll<HTMLElement>("[data-from]").forEach((prize, index) => {
    const source = document.querySelector(prize.dataset.from === "bag" ? ".bag" : ".pair.now");
    if (!source) return;
    const [from, to] = [source.getBoundingClientRect(), prize.getBoundingClientRect()];
    const facing = prize.closest(".turned") ? -1 : 1;
    const x = facing * (from.x + from.width / 2 - to.x - to.width / 2);
    const y = facing * (from.y + from.height / 2 - to.y - to.height / 2);
    prize.animate(
      [
        { transform: `translate(${x}px, ${y}px) scale(0)` },
        { transform: `translate(${x * 0.55}px, ${y * 0.7}px) scale(1.7)` },
        { transform: "none" },
      ],
      { duration: FLIGHT_MS, delay: index * STAGGER_MS, easing: "ease-in-out", fill: "backwards" },
    );
  });
}

/** The animation of gems flying to their winners at a round's end. */

import { prefersReducedMotion } from "../../platform/motion";

const FLIGHT_MS = 800;
const STAGGER_MS = 170;

// A tap ends whatever is still moving in a scene.
document.addEventListener("pointerdown", ({ target }) => {
  const scene = (target as Element).closest?.(".show");
  for (const animation of scene?.getAnimations({ subtree: true }) ?? []) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
});

/**
 * Animates prizes flying from the track or the bag to the players' cards. With `drawnBy`, only the
 * gems that this seat drew from the bag fly.
 */
export function flyPrizes(drawnBy: number | null): void {
  if (prefersReducedMotion()) return;
  const selector = drawnBy === null ? "[data-from]" : `[data-from=bag][data-to="${drawnBy}"]`;
  document.querySelectorAll<HTMLElement>(selector).forEach((prize, index) => {
    const source = document.querySelector(prize.dataset.from === "bag" ? ".bag" : ".pair.now");
    if (!source) return;
    const from = source.getBoundingClientRect();
    const to = prize.getBoundingClientRect();
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const y = from.y + from.height / 2 - to.y - to.height / 2;
    prize.animate(
      [
        { transform: `translate(${x}px, ${y}px) scale(0)` },
        { transform: `translate(${x * 0.85}px, ${y * 0.97}px) scale(2.2)`, offset: 0.3 },
        { transform: `translate(${x * 0.35}px, ${y * 0.75}px) scale(2)`, offset: 0.65 },
        { transform: "none" },
      ],
      { duration: FLIGHT_MS, delay: index * STAGGER_MS, easing: "ease-in-out", fill: "backwards" },
    );
  });
}

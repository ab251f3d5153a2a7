// A course page often shows only the top of its frame, and the main buttons are at the bottom of the arcade.

import { framed } from "./dom.ts";

const LEAST_HEIGHT = 280;

/** Fits the page to the most of the frame that has been in sight at once. It only grows, so scrolling settles it. */
export function fitVisiblePart(): void {
  if (!framed) return;
  let most = 0;
  const look = ({ intersectionRect: seen, boundingClientRect: whole }: IntersectionObserverEntry) => {
    // A frame that starts out of sight will be scrolled to, and is best left whole.
    const hidden = most === 0 && (seen.top > 0 || seen.height < LEAST_HEIGHT);
    most = hidden || seen.height >= whole.height - 1 ? Infinity : Math.max(most, Math.floor(seen.height));
    document.body.style.minHeight = most === Infinity ? "" : `min(100%, ${most}px)`;
  };
  const threshold = Array.from({ length: 21 }, (_, step) => step / 20);
  new IntersectionObserver((entries) => entries.forEach(look), { threshold }).observe(
    document.documentElement,
  );
}

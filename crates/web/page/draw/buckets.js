// Two buckets and their water.

import { drawing, label, svg } from "../dom.js";

/**
 * @param {{capacities: [number, number], goal: number}} buckets
 * @param {number[]} levels
 */
export function drawBuckets({ capacities, goal }, levels) {
  const scale = 7 / Math.max(...capacities);
  const buckets = capacities.flatMap((capacity, nth) => {
    const [x, level] = [1 + 6 * nth, levels[nth] ?? 0];
    return [
      svg("rect", { x, y: 9 - level * scale, width: 4, height: level * scale, class: "entry" }),
      svg("path", { d: `M${x} ${9 - capacity * scale}V9h4v${-capacity * scale}`, class: "thick" }),
      label(`${level} of ${capacity}`, x + 2, 9.8, 0.7),
    ];
  });
  const total = (levels[0] ?? 0) + (levels[1] ?? 0);
  return drawing(
    `Buckets hold ${levels.join(" and ")}`,
    12,
    10.5,
    buckets,
    label(`${total} in all; the goal is ${goal}`, 6, 0.7, 0.6, "soft"),
  );
}

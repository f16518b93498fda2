// A maze. Visited squares are shaded, and waiting ones have a dashed ring.

/** @import {Frame} from "../types.js" */
import { drawing, label, svg } from "../dom.js";

/** @param {string} state Such as `r4c1`. */
const corner = (state) => (state.match(/\d+/g) ?? []).map((it) => Number(it) - 1).reverse();

/**
 * @param {string[]} rows
 * @param {Frame} frame
 * @param {string[]} path
 */
export function drawMaze(rows, { step, visited }, path) {
  const walls = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const marked = rows.length * rows[0].length > 5000 ? /[SG]/g : /[SG\d]/g;
  const marks = rows.flatMap((row, y) =>
    [...row.matchAll(marked)].map((it) =>
      label(it[0], it.index + 0.5, y + 0.5, 0.7, it[0] > "9" ? "given halo" : "soft"),
    ),
  );
  const spot = (/** @type {string} */ state, /** @type {string} */ style) => {
    const [x, y] = corner(state);
    return svg("circle", { cx: x + 0.5, cy: y + 0.5, r: 0.36, class: `spot ${style}` });
  };
  return drawing(
    `Maze, at ${step?.state ?? "the start"}`,
    rows[0].length,
    rows.length,
    svg("path", {
      d: [...visited()].map((state) => `M${corner(state)}h1v1h-1z`).join(""),
      class: "shade",
    }),
    svg("path", { d: walls.join(""), class: "wall" }),
    svg("rect", { width: rows[0].length, height: rows.length, class: "thick" }),
    (step?.waiting ?? []).map(({ state }) => spot(state, "waits")),
    svg("polyline", {
      points: path.map((state) => corner(state).map((it) => it + 0.5)).join(" "),
      class: "trail",
    }),
    typeof step?.state === "string" && spot(step.state, "current"),
    marks,
  );
}

// Queens on a board, with a line between each two that attack each other.

import { drawing, label, svg } from "../dom.js";

/** On a larger board the queens are dots, and the squares and attacks are left out. */
const LARGEST_DETAILED = 32;

/**
 * @param {number} size
 * @param {number[]} rows Each column's row from 1, or 0 if it has no queen.
 */
export function drawQueens(size, rows) {
  const queens = rows.flatMap((row, column) => (row ? [[column + 0.5, row - 0.5]] : []));
  const border = svg("rect", { width: size, height: size, class: "thick" });
  if (size > LARGEST_DETAILED) {
    const dots = svg("path", {
      d: queens.map(([x, y]) => `M${x} ${y}h0`).join(""),
      class: "thick curve",
    });
    return drawing(`${queens.length} of ${size} queens`, size, size, border, dots);
  }
  const dark = Array.from({ length: size * size }, (_, nth) => [
    nth % size,
    Math.floor(nth / size),
  ]).filter(([x, y]) => (x + y) % 2);
  const attacks = queens.flatMap(([x, y], nth) =>
    queens
      .slice(nth + 1)
      .filter(([itsX, itsY]) => itsY === y || Math.abs(itsY - y) === itsX - x)
      .map(([itsX, itsY]) => `M${x} ${y}L${itsX} ${itsY}`),
  );
  return drawing(
    `Queens in rows ${rows.join(", ")}`,
    size,
    size,
    svg("path", { d: dark.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join(""), class: "shade" }),
    border,
    svg("path", { d: attacks.join(""), class: "trail" }),
    queens.map(([x, y]) => label("♛", x, y, 0.8, "halo")),
  );
}

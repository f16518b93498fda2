// Sliding tiles. One that is at home is shaded and bold.

import { drawing, label, svg } from "../dom.js";

/**
 * @param {string} state Rows between slashes, such as `1 2/0 3`.
 * @param {string} goal
 */
export function drawTiles(state, goal) {
  const [rows, homes] = [state, goal].map((text) => text.split("/").map((row) => row.split(" ")));
  const tiles = rows.flatMap((row, y) =>
    row.flatMap((tile, x) => {
      if (tile === "0") return [];
      const [shape, isHome] = [
        { x: x + 0.04, y: y + 0.04, width: 0.92, height: 0.92, rx: 0.1 },
        homes[y][x] === tile,
      ];
      return [
        isHome && svg("rect", { ...shape, class: "shade" }),
        svg("rect", { ...shape, class: isHome ? "thick" : "thin" }),
        label(tile, x + 0.5, y + 0.5, 0.45, isHome ? "given" : ""),
      ];
    }),
  );
  return drawing(`Tiles: ${state}`, rows[0].length, rows.length, tiles);
}

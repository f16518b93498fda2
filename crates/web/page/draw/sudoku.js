// A grid with its conflicts underlined, and the candidates of its blanks.

/** @import {Board, Frame} from "../types.js" */
import { drawing, label, svg } from "../dom.js";

export const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

/**
 * The cells whose value occurs again in one of their groups.
 * @param {Board} board
 * @param {string[]} values
 */
export function clashes({ groups }, values) {
  const repeats = (/** @type {number[]} */ group) =>
    group.filter(
      (cell) =>
        values[cell] !== "." && group.some((it) => it !== cell && values[it] === values[cell]),
    );
  return new Set(groups.flatMap(repeats));
}

/**
 * @param {Board} board
 * @param {Frame} frame
 */
function valuesAt({ givens }, { step, report }) {
  const last = report?.solution ?? report?.best;
  const state = typeof last === "string" ? last : (step?.state ?? givens);
  if (typeof state === "string") return [...state];
  let slot = 0;
  return [...givens].map((given) => (given === "." ? SYMBOLS[state[slot++] - 1] : given));
}

/**
 * @param {Board} board
 * @param {Frame} frame
 */
export function drawSudoku(board, frame) {
  const [height, width] = board.box;
  const side = height * width;
  const values = valuesAt(board, frame);
  const clashing = clashes(board, values);
  const square = (/** @type {number} */ x, /** @type {number} */ y, /** @type {string} */ style) =>
    svg("rect", { x, y, width: 1, height: 1, class: style });

  const diagonals = board.groups
    .slice(3 * side)
    .flat()
    .map((cell) => square(cell % side, Math.floor(cell / side), "shade"));
  const cellsIn = (/** @type {string} */ text) =>
    [...text.matchAll(/r(\d+)c(\d+)/g)].map(
      ([, row, column]) => (Number(row) - 1) * side + Number(column) - 1,
    );
  const { move, variable, pruned = [], ruled_out = [] } = frame.step ?? {};
  const named = frame.report?.best
    ? ""
    : (move ?? variable ?? pruned.map((it) => it.variable).join());
  const changed = cellsIn(named).map((cell) => square(cell % side, Math.floor(cell / side), "lit"));

  const taken = values.map(() => "");
  for (const group of board.groups) {
    const present = group.map((cell) => values[cell]).join("");
    for (const cell of group) taken[cell] += present;
  }
  for (const { variable, values } of ruled_out)
    taken[cellsIn(variable)[0]] += values.map((value) => SYMBOLS[value - 1]).join("");
  const texts = values.flatMap((value, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    const style = `${board.givens[cell] === "." ? "entry" : "given"}${clashing.has(cell) ? " clash" : ""}`;
    if (value !== ".") return [label(value, x + 0.5, y + 0.5, 0.62, style)];
    // On larger grids, candidates would be too small to read.
    const candidates = side > 12 ? [] : [...SYMBOLS.slice(0, side)];
    return candidates.flatMap((symbol, nth) =>
      taken[cell].includes(symbol)
        ? []
        : [
            label(
              symbol,
              x + 0.08 + (0.84 * ((nth % width) + 0.5)) / width,
              y + 0.08 + (0.84 * (Math.floor(nth / width) + 0.5)) / height,
              0.23,
              "soft",
            ),
          ],
    );
  });

  const lines = (/** @type {number} */ rows, /** @type {number} */ columns) =>
    Array.from(
      { length: side + 1 },
      (_, nth) =>
        (nth % rows ? "" : `M0 ${nth}H${side}`) + (nth % columns ? "" : `M${nth} 0V${side}`),
    ).join("");
  const frameLines = [
    svg("path", { d: lines(1, 1), class: "thin" }),
    svg("path", { d: lines(height, width), class: "thick" }),
  ];
  return drawing(`Sudoku: ${values.join("")}`, side, side, diagonals, changed, frameLines, texts);
}

// Each kind of problem is drawn as itself.

/** @import {Frame, Picture} from "../types.js" */
import { drawBuckets } from "./buckets.js";
import { drawColouring, drawRoute } from "./graph.js";
import { drawMaze } from "./maze.js";
import { drawQueens } from "./queens.js";
import { drawSudoku } from "./sudoku.js";
import { drawTiles } from "./tiles.js";

/**
 * @param {Picture} picture
 * @param {Frame} frame
 * @returns {SVGElement}
 */
export function drawProblem(picture, frame) {
  switch (picture.kind) {
    case "sudoku":
      return drawSudoku(picture, frame);
    case "buckets":
      return drawBuckets(picture, numbersIn(frame));
    case "tiles":
      return drawTiles(String(frame.step?.state ?? picture.start), picture.goal);
    case "maze":
      return drawMaze(picture.rows, frame, pathSoFar(frame));
    case "queens":
      return drawQueens(picture.size, numbersIn(frame));
    case "route":
      return drawRoute(picture, frame, pathSoFar(frame));
    case "colouring":
      return drawColouring(picture, numbersIn(frame), frame.step?.variable);
  }
}

/**
 * The numbers in a state such as `(5, 0)` or `[2, ., 1]`, with 0 for a dot.
 * @param {Frame} frame
 */
function numbersIn({ step, report }) {
  return (String(report?.best ?? step?.state ?? "").match(/\d+|\./g) ?? []).map(
    (it) => Number(it) || 0,
  );
}

/**
 * The states on the way to this one; at the end, the solution.
 * @param {Frame} frame
 * @returns {string[]}
 */
function pathSoFar({ step, report }) {
  return Array.isArray(report?.solution) ? report.solution.map(String) : (step?.path ?? []);
}

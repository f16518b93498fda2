// Where the places of a map go, if its file does not say.

/** @import {Graph} from "../types.js" */

/** A larger map would take too long to untangle, and stays a ring. */
const MOST_UNTANGLED = 150;
const ROUNDS = 200;

/** @type {WeakMap<Graph, number[][]>} */
const known = new WeakMap();

/**
 * A point for each place, east and north, at any scale.
 * @param {Graph} graph
 * @returns {number[][]}
 */
export function positions(graph) {
  const given = graph.places.flatMap(({ position }) => (position ? [position] : []));
  if (given.length === graph.places.length) return given;
  const points = known.get(graph) ?? untangled(graph);
  known.set(graph, points);
  return points;
}

/**
 * Starts from a ring, and nudges each pair of places towards being as far apart as the number of
 * links between them.
 * @param {Graph} graph
 */
function untangled(graph) {
  const count = graph.places.length;
  const turn = (/** @type {number} */ nth) => (2 * Math.PI * nth) / count;
  const points = graph.places.map((_, nth) => [-1.4 * Math.cos(turn(nth)), Math.sin(turn(nth))]);
  if (count > MOST_UNTANGLED) return points;

  const apart = linksApart(graph);
  for (let round = 0; round < ROUNDS; round += 1) {
    const boldness = 100 * 0.0001 ** (round / ROUNDS);
    points.forEach((one, first) => {
      points.slice(0, first).forEach((other, second) => {
        const [east, north] = [one[0] - other[0], one[1] - other[1]];
        const [distance, wanted] = [Math.hypot(east, north) || 1, apart[first][second]];
        const share = (Math.min(1, boldness / wanted ** 2) * (distance - wanted)) / (2 * distance);
        [one[0], one[1]] = [one[0] - east * share, one[1] - north * share];
        [other[0], other[1]] = [other[0] + east * share, other[1] + north * share];
      });
    });
  }
  return laidFlat(points);
}

/**
 * The fewest links between each two places, by Floyd and Warshall's method.
 * @param {Graph} graph
 */
function linksApart({ places, links }) {
  const apart = places.map(() => places.map(() => Infinity));
  for (const { from, to } of links) apart[from][to] = apart[to][from] = 1;
  for (const [via, onward] of apart.entries())
    for (const row of apart)
      row.forEach((old, to) => (row[to] = Math.min(old, row[via] + onward[to])));
  const farthest = Math.max(1, ...apart.flat().filter(Number.isFinite));
  return apart.map((row) => row.map((distance) => Math.min(distance, farthest)));
}

/**
 * The points, turned so that they spread most from west to east, as a screen does.
 * @param {number[][]} points
 */
function laidFlat(points) {
  const mean = (/** @type {(point: number[]) => number} */ of) =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [east, north] = [mean(([x]) => x), mean(([, y]) => y)];
  const angle =
    Math.atan2(
      mean(([x, y]) => 2 * (x - east) * (y - north)),
      mean(([x, y]) => (x - east) ** 2 - (y - north) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(([x, y]) => [x * cos + y * sin, y * cos - x * sin]);
}

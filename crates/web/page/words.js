// A step and a report in words and numbers.

/** @import {Picture, Report, Step} from "./types.js" */
import { SYMBOLS } from "./draw/sudoku.js";

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en-US");

/** Why a tree search takes the node that it does. @type {Record<string, string>} */
const RULES = {
  dfs: "It is the newest node in the frontier.",
  bfs: "It is the oldest node in the frontier.",
  dls: "It is the newest node within the depth limit.",
  iddfs: "It is the newest node within this round's depth limit.",
  idastar: "It is the newest node whose f is within this round's limit.",
  bidirectional: "It is the oldest node in this half of the search.",
  ucs: "No waiting node has a lower cost g.",
  greedy: "No waiting node has a lower estimate h.",
  astar: "No waiting node has a lower f = g + h.",
  beam: "It is among the lowest f of its level.",
};

/**
 * What happened, and why.
 * @param {Step} step
 * @param {string} solver The solver's name, without options.
 * @param {Picture["kind"]} kind
 * @returns {[string, string]}
 */
export function explain(step, solver, kind) {
  // A route's states are names, short enough to quote.
  const isRoute = kind === "route";
  const symbol = (/** @type {number} */ value) => (kind === "sudoku" ? SYMBOLS[value - 1] : value);
  const reason = step.reason
    ? `${step.reason[0].toUpperCase()}${step.reason.slice(1)}`
        .replace(/^R(?=\d)/, "r")
        .replace(/\.?$/, ".")
    : "";
  const move = step.move?.replace("->", "→");
  switch (step.event) {
    case "round":
      return [`A new round, with the limit ${step.limit}`, "The search starts over from the root."];
    case "visit": {
      const half = step.backward ? " (from the goal)" : "";
      if (!move)
        return [
          `Start${isRoute ? ` at ${step.state}` : ""}${half}`,
          "The frontier held only the root.",
        ];
      return [`Visit${isRoute ? ` ${step.state},` : ":"} ${move}${half}`, RULES[solver] ?? ""];
    }
    case "start":
      return ["Start", "A random state."];
    case "restart":
      return ["Restart", "That climb was stuck, so here is a new random state."];
    case "move":
      return [`Move ${move}`, reason || "No other move lowers the conflicts more."];
    case "stay":
      return [move ? `Stay: not ${move}` : "Stay", reason];
    case "assign":
      return [
        `${step.variable} = ${symbol(step.value ?? 0)}`,
        [reason, pruning(step, symbol)].join(" "),
      ];
    default: {
      const titles = {
        generation: "A new generation",
        retreat: "Dead end: retreat",
        learn: "A conflict teaches a clause",
        prepare: "Before the first choice",
        deduce: "A deduction",
      };
      return [
        titles[/** @type {keyof typeof titles} */ (step.event)] ?? step.event,
        step.event === "prepare" ? pruning(step, symbol) : reason,
      ];
    }
  }
}

/**
 * @param {Step} step
 * @param {(value: number) => string | number} symbol
 */
function pruning({ pruned = [], dead_end }, symbol) {
  const losses = pruned
    .slice(0, 6)
    .map(({ variable, values }) => `${values.map(symbol).join(", ")} from ${variable}`);
  const rest = pruned.length > 6 ? "; and more" : "";
  return (
    (losses.length ? `Prunes ${losses.join("; ")}${rest}.` : "") +
    (dead_end ? ` Dead end: ${dead_end}.` : "")
  );
}

/**
 * The numbers that this kind of step has.
 * @param {Step} step
 * @returns {[string, number][]}
 */
export function counters({ iteration, nodes, depth, frontier, g, h, f, conflicts }) {
  const all = {
    nodes: iteration === undefined ? nodes : iteration + 1,
    depth,
    frontier,
    g,
    h,
    f,
    conflicts,
  };
  return Object.entries(all).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value]],
  );
}

/** @param {Report} report */
export function verdict({ outcome, nodes, cost, restarts, reason }) {
  const spent = `${grouped(nodes)} node${nodes === 1 ? "" : "s"}`;
  if (outcome === "gave-up") return `Gave up after ${spent}: it ${reason}.`;
  if (outcome !== "solved") return `No solution${reason ? `: ${reason}` : `, shown in ${spent}`}.`;
  const more =
    (cost === undefined ? "" : `, at a cost of ${grouped(cost)}`) +
    (restarts ? `, with ${grouped(restarts)} restart${restarts === 1 ? "" : "s"}` : "");
  return `✓ Solved in ${spent}${more}.`;
}

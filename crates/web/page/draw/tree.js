// The search tree of the latest visits, with the way to the current node marked.

/** @import {Step} from "../types.js" */
import { drawing, label, svg } from "../dom.js";

const [WIDTH, HEIGHT, MOST_NODES] = [100, 50, 200];

/** @typedef {{step: Step, depth: number, parent?: TreeNode, children: TreeNode[], x: number}} TreeNode */

/** @param {Step} step */
const isNode = ({ event }) => event === "visit" || event === "assign";

/** @param {Step[]} recent */
function grow(recent) {
  const round = recent.slice(recent.findLastIndex(({ event }) => event === "round") + 1);
  const first = round.indexOf(round.filter(isNode).at(-MOST_NODES) ?? round[0]);
  /** @type {TreeNode[]} */
  const nodes = [];
  /** @type {Map<string | undefined, TreeNode>} A visit names its parent. */
  const byId = new Map();
  /** @type {TreeNode[]} A decision's parent is the last one that has not been taken back. */
  let standing = [];
  for (const step of round.slice(first)) {
    const depth = step.depth ?? 0;
    if (step.event === "retreat") standing = standing.filter((node) => node.depth <= depth);
    if (!isNode(step)) continue;
    standing = standing.filter((node) => node.depth < depth);
    const parent = step.id ? byId.get(step.parent) : standing.at(-1);
    /** @type {TreeNode} */
    const node = { step, depth, parent, children: [], x: 0 };
    parent?.children.push(node);
    nodes.push(node);
    if (step.id) byId.set(step.id, node);
    else standing.push(node);
  }
  return nodes;
}

/**
 * @param {Step[]} recent
 * @param {boolean} hasNames Whether states are short enough to label the nodes.
 */
export function drawTree(recent, hasNames) {
  const nodes = grow(recent);
  if (nodes.length === 0) return undefined;
  let leaves = 0;
  const place = (/** @type {TreeNode} */ node) => {
    node.children.forEach(place);
    node.x = node.children.length
      ? (node.children[0].x + node.children[node.children.length - 1].x) / 2
      : leaves++;
  };
  nodes.filter(({ parent }) => !parent).forEach(place);

  const depths = nodes.map(({ depth }) => depth);
  const [top, levels] = [
    Math.min(...depths),
    Math.max(4, Math.max(...depths) - Math.min(...depths)),
  ];
  const at = (/** @type {TreeNode} */ node) => [
    ((node.x + 0.5) / leaves) * WIDTH,
    3 + ((node.depth - top) / levels) * (HEIGHT - 6),
  ];
  const current = nodes[nodes.length - 1];
  const trail = [];
  for (let node = /** @type {TreeNode | undefined} */ (current); node; node = node.parent)
    trail.push(at(node));

  const r = Math.max(0.5, Math.min(1.6, 30 / leaves, 15 / levels));
  return drawing(
    `Search tree of ${nodes.length} nodes`,
    WIDTH,
    HEIGHT,
    svg("path", {
      d: nodes.map((node) => (node.parent ? `M${at(node.parent)}L${at(node)}` : "")).join(""),
      class: "thin",
    }),
    svg("polyline", { points: trail.join(" "), class: "trail" }),
    nodes.flatMap((node) => {
      const [cx, cy] = at(node);
      const name =
        hasNames &&
        leaves <= 5 &&
        levels <= 8 &&
        label(String(node.step.state).slice(0, 14), cx, cy + 3.6, 3, "halo");
      return [
        svg("circle", {
          cx,
          cy,
          r: node === current ? 1.6 : r,
          class: `spot ${node === current ? "current" : "visited"}`,
        }),
        name,
      ];
    }),
  );
}

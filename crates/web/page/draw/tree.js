// The search tree of the latest visits, with the way to the current node marked.

/** @import {Step} from "../types.js" */
import { drawing, label, svg } from "../dom.js";

const [WIDTH, HEIGHT, MOST_NODES] = [100, 50, 200];

/** @typedef {{step: Step, depth: number, parent?: TreeNode, children: TreeNode[], x: number}} TreeNode */

/** @param {Step[]} recent */
function grow(recent) {
  const round = recent.slice(recent.findLastIndex(({ event }) => event === "round") + 1);
  /** @type {Map<string | undefined, TreeNode>} A decision's parent is the last one a level up. */
  const byName = new Map();
  return round
    .filter(({ event }) => event === "visit" || event === "assign")
    .slice(-MOST_NODES)
    .map((step) => {
      const depth = step.depth ?? 0;
      /** @type {TreeNode} */
      const node = {
        step,
        depth,
        parent: byName.get(step.id ? step.parent : `level ${depth - 1}`),
        children: [],
        x: 0,
      };
      node.parent?.children.push(node);
      byName.set(step.id ?? `level ${depth}`, node);
      return node;
    });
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

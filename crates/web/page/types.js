// The shapes of the server's replies. Only the type checker reads this file.

/**
 * @typedef {{text: string, from?: string, box?: string, symbols?: string, diagonal?: boolean}} Source
 * @typedef {{givens: string, box: [number, number], diagonal: boolean, groups: number[][]}} Board
 * @typedef {{name: string, position: [number, number] | null}} Place
 * @typedef {{places: Place[], links: {from: number, to: number, cost: number | null}[]}} Graph
 * @typedef {({kind: "sudoku"} & Board)
 *   | {kind: "buckets", capacities: [number, number], goal: number}
 *   | {kind: "tiles", start: string, goal: string}
 *   | {kind: "maze", rows: string[]}
 *   | {kind: "queens", size: number}
 *   | ({kind: "route", start: string, goal: string} & Graph)
 *   | ({kind: "colouring"} & Graph)} Picture
 * @typedef {{key: string, help: string, choices: string[], default: string | null, only_on: string | null}} Option
 * @typedef {{name: string, family: string, summary: string, options: Option[]}} Entry
 * @typedef {{picture: Picture, solvers: Entry[], suggested: [string, string]}} Reading
 */

/**
 * Which fields a step has depends on its event.
 * @typedef {object} Step
 * @property {string} event
 * @property {string | number[]} [state]
 * @property {number} [iteration]
 * @property {number} [nodes]
 * @property {number} [depth]
 * @property {number} [frontier]
 * @property {number} [conflicts]
 * @property {number} [limit]
 * @property {number} [g]
 * @property {number} [h]
 * @property {number} [f]
 * @property {number} [value]
 * @property {boolean} [backward]
 * @property {string} [move]
 * @property {string} [reason]
 * @property {string} [variable]
 * @property {string} [dead_end]
 * @property {string} [id]
 * @property {string} [parent]
 * @property {{state: string, f?: number}[]} [waiting]
 * @property {string[]} [path]
 * @property {{variable: string, values: number[]}[]} [pruned]
 * @property {{variable: string, values: number[]}[]} [ruled_out]
 */

/**
 * @typedef {string | string[] | number[] | Record<string, number>} Solution
 * @typedef {{outcome: string, nodes: number, cost?: number, restarts?: number, reason?: string, solution?: Solution, best?: Solution, conflicts?: number}} Report
 * @typedef {{steps: number, report: Report, curve: [number, number][]}} Overview
 * @typedef {{steps: Step[], visited: string[]}} Window
 */

/**
 * One moment of a run.
 * @typedef {object} Frame
 * @property {Step | undefined} step Missing only in a run that has no steps.
 * @property {Step[]} recent The steps up to and including this one, as far back as they are loaded.
 * @property {() => Set<string>} visited On a map, the states visited so far in this round.
 * @property {Report | undefined} report Present at the last step.
 */

export {};

//! One step of a run, in terms that no longer depend on the problem's types.

use serde::Serialize;

/// What a solver just did. As JSON it is one object, whose `event` says which kind.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Step {
    /// A tree search took a node from the frontier.
    Visit(Visit),
    /// A local search chose a state.
    #[serde(untagged)]
    Choice(Choice),
}

/// A node that has left the frontier.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Visit {
    /// The state as text.
    pub state: String,
    /// The number of moves from the root.
    pub depth: usize,
    /// How many nodes are left waiting.
    pub frontier: usize,
    /// How many nodes were visited before it.
    pub iteration: u64,
    /// The move from its parent. The root has none.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub last_move: Option<String>,
}

/// A state that a local search has chosen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// How the search came to it.
    pub event: ChoiceEvent,
    /// How many states were chosen before it, over all climbs.
    pub iteration: u64,
    /// The state vector.
    pub state: Vec<usize>,
    /// Its cost.
    pub conflicts: u64,
    /// What the move changed.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub last_move: Option<String>,
    /// Why the move was made, where that is not simply that it was the best.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// How a local search came to a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ChoiceEvent {
    /// It is the first state.
    Start,
    /// By a move.
    Move,
    /// It is a new random state.
    Restart,
}

//! The steps of a run, a window at a time.
//!
//! A seed fixes a run, so nothing is kept between requests: each one runs the solver again from the
//! start and returns the steps asked for. Neither side ever holds a long run whole.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use formats::{Problem, ProblemKind};
use game::puzzle::Error;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use solvers::{CostCurve, Family, Report, Settings, Solver, Step};
use utoipa::ToSchema;

use super::Shared;
use super::problems::Source;
use crate::failure::{Body, Failure, Reply};
use crate::workers::{Leash, WORK_TIME};

const NODES: u64 = 1_000_000;
const MEMORY_BYTES: usize = 256 << 20;
const WINDOW_STEPS: usize = 2000;
const WINDOW_BYTES: usize = 1 << 20;

#[derive(Deserialize, ToSchema)]
pub(super) struct RunRequest {
    problem: Source,
    /// As `--solver`.
    solver: String,
    #[serde(default)]
    seed: u64,
    /// For a window, the number of its first step, from 0.
    #[serde(default)]
    first: u64,
}

impl RunRequest {
    fn prepare(&self, leash: &Leash) -> Result<(Problem, Solver, Settings), Failure> {
        let mut settings = Settings::default();
        settings.seed = self.seed;
        settings.max_nodes = Some(NODES);
        settings.max_bytes = MEMORY_BYTES;
        settings.max_time = leash.time_left();
        settings.cancelled = Some(Arc::clone(&leash.cancelled));
        Ok((self.problem.read()?, self.solver.parse().map_err(Failure::argument)?, settings))
    }
}

fn flow(goes_on: bool) -> ControlFlow<()> {
    if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

#[derive(Serialize, ToSchema)]
pub(super) struct Overview {
    /// How many steps the run has.
    steps: u64,
    /// As `solve --json` prints it.
    #[schema(value_type = Object)]
    report: Report,
    /// For a local search, up to 2,000 pairs of an iteration and its conflicts.
    #[schema(value_type = Vec<Vec<u64>>)]
    curve: Vec<(u64, u64)>,
}

/// Run a solver to its end, or to 1,000,000 nodes
#[utoipa::path(post, path = "/api/runs/overview", request_body = RunRequest, responses(
    (status = 200, description = "How it went", body = Overview),
    (status = "default", description = "A failure", body = Error),
))]
pub(super) async fn overview(
    State(shared): State<Shared>,
    Body(request): Body<RunRequest>,
) -> Reply<Overview> {
    let overview = shared.workers.run(move |leash| {
        let (problem, solver, mut settings) = request.prepare(leash)?;
        // A window must have time to reach any step that the overview counts, even on a busy server.
        settings.max_time = WORK_TIME / 3;
        if solver.entry().family() != Family::Local {
            settings.skip_steps = u64::MAX;
        }
        let mut curve = CostCurve::default();
        let report = solver.trace(&problem, &settings, |step| {
            curve.add(step);
            flow(leash.holds())
        });
        let report = report.map_err(Failure::argument)?;
        Ok(Json(Overview { steps: report.steps, report, curve: curve.points().into() }))
    });
    overview.await
}

#[derive(Serialize, ToSchema)]
pub(super) struct Window {
    /// As `trace --json --frontier` prints them; a visit also has an `id`, its `parent`'s, and on a
    /// map its `path`. A decision on a sudoku may list what is `ruled_out` so far.
    #[schema(value_type = Vec<Object>)]
    steps: Vec<Box<RawValue>>,
    /// On a maze or a route, the states that this round visited before the window.
    visited: BTreeSet<String>,
}

#[derive(Serialize)]
struct Linked<'a> {
    #[serde(flatten)]
    step: &'a Step,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<String>,
}

/// Some steps of a run: up to 2,000, or about 1 MiB
#[utoipa::path(post, path = "/api/runs/steps", request_body = RunRequest, responses(
    (status = 200, description = "The steps from `first` on", body = Window),
    (status = "default", description = "A failure", body = Error),
))]
pub(super) async fn steps(
    State(shared): State<Shared>,
    Body(request): Body<RunRequest>,
) -> Reply<Window> {
    let window = shared.workers.run(move |leash| {
        let (problem, solver, mut settings) = request.prepare(leash)?;
        let is_map = matches!(problem.kind(), ProblemKind::Maze | ProblemKind::Route);
        let visited = if is_map {
            visited_before(request.first, &solver, &problem, &settings)?
        } else {
            BTreeSet::new()
        };

        settings.max_time = leash.time_left();
        settings.skip_steps = request.first;
        settings.list_frontier = if is_map { 400 } else { 6 };
        // Only a map shows a path, and only a sudoku shows what is ruled out.
        let is_tree = solver.entry().family() == Family::Tree;
        settings.list_history =
            if is_tree { is_map } else { problem.kind() == ProblemKind::Sudoku };
        let (mut steps, mut bytes) = (Vec::new(), 0);
        let report = solver.trace(&problem, &settings, |step| {
            // JavaScript's numbers cannot hold 64 bits, and the two halves of a search each have a tree.
            let visit = if let Step::Visit(visit) = step { Some(visit) } else { None };
            let name = |id: Option<u64>| {
                Some(format!("{}{:x}", if visit?.backward { "-" } else { "" }, id?))
            };
            let linked = Linked {
                step,
                id: name(visit.map(|it| it.id)),
                parent: name(visit.and_then(|it| it.parent)),
            };
            steps.extend(
                serde_json::value::to_raw_value(&linked).inspect(|json| bytes += json.get().len()),
            );
            flow(steps.len() < WINDOW_STEPS && bytes < WINDOW_BYTES && leash.holds())
        });
        report.map_err(Failure::argument)?;
        Ok(Json(Window { steps, visited }))
    });
    window.await
}

fn visited_before(
    first: u64,
    solver: &Solver,
    problem: &Problem,
    settings: &Settings,
) -> Result<BTreeSet<String>, Failure> {
    let (mut visited, mut earlier) = (BTreeSet::new(), 0..first);
    let report = solver.trace(problem, settings, |step| {
        match (earlier.next(), step) {
            (None, _) => return flow(false),
            (_, Step::Visit(visit)) => _ = visited.insert(visit.state.clone()),
            _ => visited.clear(),
        }
        flow(true)
    });
    report.map(|_| visited).map_err(Failure::argument)
}

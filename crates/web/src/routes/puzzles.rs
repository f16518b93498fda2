//! The puzzle API: a route for each method of the model.

use axum::Json;
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use game::puzzle::{Choice, Content, Error, Puzzle, Solution, Summary};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Shared;
use crate::failure::{Body, Failure, Reply};

const NODES: u64 = 1_000_000;
/// The solutions in one reply may have this many squares in all.
const SQUARES: usize = 1_000_000;

/// The puzzle that the address names. It is looked for before the body is read.
pub(super) struct Named {
    shared: Shared,
    id: String,
    uri: Uri,
}

impl FromRequestParts<Shared> for Named {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, shared: &Shared) -> Result<Self, Failure> {
        let id = Path::<String>::from_request_parts(parts, shared)
            .await
            .map(|path| path.0)
            .unwrap_or_default();
        let named = Self { shared: shared.clone(), id, uri: parts.uri.clone() };
        named.with(|_| ())?;
        Ok(named)
    }
}

impl Named {
    fn with<T>(&self, action: impl FnOnce(&mut Puzzle) -> T) -> Result<T, Failure> {
        self.shared.store.with(&self.id, action).ok_or_else(|| Failure::not_found(&self.uri))
    }
}

#[derive(IntoParams)]
#[expect(dead_code, reason = "it only describes the path to OpenAPI")]
#[into_params(parameter_in = Path)]
struct Id {
    /// From the `Location` header of the reply that made the puzzle.
    id: String,
}

fn keep(shared: &Shared, puzzle: Puzzle) -> Response {
    let state = puzzle.state();
    ([(header::LOCATION, format!("/api/puzzles/{}", shared.store.insert(puzzle)))], Json(state))
        .into_response()
}

/// Make a puzzle
#[utoipa::path(post, path = "/api/puzzles", request_body = Summary, responses(
    (status = 200, description = "Its state", body = Content, headers(("Location" = String, description = "Its address"))),
    (status = "default", description = "A failure", body = Error),
))]
pub(super) async fn create(
    State(shared): State<Shared>,
    Body(summary): Body<Summary>,
) -> Result<Response, Failure> {
    Ok(keep(&shared, Puzzle::new(summary)?))
}

/// Make an independent copy
#[utoipa::path(post, path = "/api/puzzles/{id}/copy", params(Id), responses(
    (status = 200, description = "Its state", body = Content, headers(("Location" = String, description = "Its address"))),
    (status = "default", description = "A failure", body = Error),
))]
pub(super) async fn copy(named: Named) -> Result<Response, Failure> {
    Ok(keep(&named.shared, named.with(|puzzle| puzzle.clone())?))
}

/// Forget a puzzle
#[utoipa::path(delete, path = "/api/puzzles/{id}", params(Id), responses(
    (status = 204, description = "It is gone"),
    (status = "default", description = "A failure", body = Error),
))]
pub(super) async fn delete(named: Named) -> StatusCode {
    named.shared.store.remove(&named.id);
    StatusCode::NO_CONTENT
}

/// Every square, and the errors
#[utoipa::path(get, path = "/api/puzzles/{id}/state", params(Id), responses(
    (status = 200, description = "The state", body = Content),
    (status = "default", description = "A failure", body = Error),
))]
pub(super) async fn state(named: Named) -> Reply<Content> {
    named.with(|puzzle| Json(puzzle.state()))
}

/// What it takes to make the puzzle again
#[utoipa::path(get, path = "/api/puzzles/{id}/summary", params(Id), responses(
    (status = 200, description = "The summary", body = Summary),
    (status = "default", description = "A failure", body = Error),
))]
pub(super) async fn summary(named: Named) -> Reply<Summary> {
    named.with(|puzzle| Json(puzzle.summary()))
}

/// The puzzle as a small board
#[utoipa::path(get, path = "/api/puzzles/{id}/text", params(Id), responses(
    (status = 200, description = "The board", body = String),
    (status = "default", description = "A failure", body = Error),
))]
pub(super) async fn text(named: Named) -> Result<String, Failure> {
    named.with(|puzzle| puzzle.to_string())
}

/// Assign a value to a square
#[utoipa::path(post, path = "/api/puzzles/{id}/assign", params(Id), request_body = Choice, responses(
    (status = 200, description = "The squares that changed", body = Content),
    (status = "default", description = "A failure", body = Error),
))]
pub(super) async fn assign(named: Named, Body(choice): Body<Choice>) -> Reply<Content> {
    Ok(Json(named.with(|puzzle| puzzle.assign(choice))??))
}

/// Take back the last assignment
#[utoipa::path(post, path = "/api/puzzles/{id}/undo", params(Id), responses(
    (status = 200, description = "The squares that changed", body = Content),
    (status = "default", description = "A failure", body = Error),
))]
pub(super) async fn undo(named: Named) -> Reply<Content> {
    Ok(Json(named.with(Puzzle::undo)??))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Limit {
    /// The most solutions wanted. The default is 1,000.
    limit: Option<usize>,
}

/// The solutions, in the order of a depth-first search
#[utoipa::path(get, path = "/api/puzzles/{id}/solutions", params(Id, Limit), responses(
    (status = 200, description = "The solutions", body = Vec<Solution>, headers(
        ("Solutions-Truncated" = String, description = "Present if there may be more: limit, size, nodes or time"),
    )),
    (status = "default", description = "A failure", body = Error),
))]
pub(super) async fn solutions(
    named: Named,
    Query(Limit { limit }): Query<Limit>,
) -> Result<Response, Failure> {
    let (puzzle, limit) = (named.with(|puzzle| puzzle.clone())?, limit.unwrap_or(1000));
    let search = named.shared.workers.run(move |leash| {
        let room = limit.min(SQUARES / puzzle.summary().values.len());
        let mut nodes = 0;
        let mut search = puzzle.solutions(|| {
            nodes += 1;
            nodes <= NODES && leash.holds()
        });
        let found: Vec<Solution> = search.by_ref().take(room).collect();
        // Looking for one more tells a list that is cut short from one that just fits.
        let truncated = match (search.next(), search.is_complete()) {
            (Some(_), _) => Some(if room == limit { "limit" } else { "size" }),
            (None, true) => None,
            (None, false) => Some(if nodes > NODES { "nodes" } else { "time" }),
        };
        Ok((truncated.map(|why| [("solutions-truncated", why)]), Json(found)).into_response())
    });
    search.await
}

//! The routes. Registering one also puts it in the OpenAPI document.

mod play;
mod problems;
mod puzzles;
mod runs;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::{Json, Router, middleware};
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::store::Store;
use crate::workers::Workers;
use crate::{failure, guard, page};

/// What every request can reach.
#[derive(Clone, Default)]
pub(crate) struct Shared {
    store: Arc<Store>,
    pub(crate) workers: Arc<Workers>,
}

#[derive(OpenApi)]
#[openapi(info(
    title = "Switchback",
    description = "Sudoku puzzles, and the steps of search algorithms."
))]
struct Document;

pub(crate) fn router(shared: Shared, on_loopback: bool) -> Router {
    let mut document = Document::openapi();
    document.info.license = None;
    let (router, document) = OpenApiRouter::with_openapi(document)
        .routes(routes!(puzzles::create))
        .routes(routes!(puzzles::delete))
        .routes(routes!(puzzles::state))
        .routes(routes!(puzzles::summary))
        .routes(routes!(puzzles::solutions))
        .routes(routes!(puzzles::text))
        .routes(routes!(puzzles::assign))
        .routes(routes!(puzzles::undo))
        .routes(routes!(puzzles::copy))
        .routes(routes!(problems::samples))
        .routes(routes!(problems::read))
        .routes(routes!(runs::overview))
        .routes(routes!(runs::steps))
        .routes(routes!(play::deal))
        .routes(routes!(play::hint))
        .split_for_parts();
    router
        .route("/api/openapi.json", get(|| async { Json(document) }))
        .fallback(page::file)
        .layer(DefaultBodyLimit::max(failure::BODY_BYTES))
        .layer(middleware::map_response(failure::as_json))
        .layer(middleware::from_fn_with_state(on_loopback, guard::refuse_foreigners))
        .with_state(shared)
}

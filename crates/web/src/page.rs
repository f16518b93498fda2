//! The page's files, built into the binary.

use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};

use crate::failure::Failure;

const FILES: &[(&str, &str)] = &[
    ("/index.html", include_str!("../page/index.html")),
    ("/style.css", include_str!("../page/style.css")),
    ("/icon.svg", include_str!("../page/icon.svg")),
    ("/address.js", include_str!("../page/address.js")),
    ("/api.js", include_str!("../page/api.js")),
    ("/dom.js", include_str!("../page/dom.js")),
    ("/main.js", include_str!("../page/main.js")),
    ("/panel.js", include_str!("../page/panel.js")),
    ("/play.js", include_str!("../page/play.js")),
    ("/run.js", include_str!("../page/run.js")),
    ("/watch.js", include_str!("../page/watch.js")),
    ("/words.js", include_str!("../page/words.js")),
    ("/draw/buckets.js", include_str!("../page/draw/buckets.js")),
    ("/draw/curve.js", include_str!("../page/draw/curve.js")),
    ("/draw/graph.js", include_str!("../page/draw/graph.js")),
    ("/draw/layout.js", include_str!("../page/draw/layout.js")),
    ("/draw/maze.js", include_str!("../page/draw/maze.js")),
    ("/draw/problem.js", include_str!("../page/draw/problem.js")),
    ("/draw/queens.js", include_str!("../page/draw/queens.js")),
    ("/draw/sudoku.js", include_str!("../page/draw/sudoku.js")),
    ("/draw/tiles.js", include_str!("../page/draw/tiles.js")),
    ("/draw/tree.js", include_str!("../page/draw/tree.js")),
];

pub(crate) async fn file(uri: Uri) -> Result<Response, Failure> {
    let wanted = if uri.path() == "/" { "/index.html" } else { uri.path() };
    let (path, text) =
        FILES.iter().find(|(path, _)| *path == wanted).ok_or_else(|| Failure::not_found(&uri))?;
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'self'; base-uri 'none'; form-action 'none'",
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    Ok((headers, *text).into_response())
}

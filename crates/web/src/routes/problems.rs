//! Problems for the page: the samples, and reading a file's text.

use axum::Json;
use axum::extract::State;
use formats::{Problem, ReadOptions, Reader};
use game::puzzle::Error;
use serde::{Deserialize, Serialize};
use solvers::{Entry, Solver, catalogue};
use utoipa::ToSchema;

use super::Shared;
use crate::failure::{Body, Failure, Reply};
use crate::picture::Picture;

/// A file's text, and the flags to read it with. Its first problem counts.
#[derive(Deserialize, ToSchema)]
pub(super) struct Source {
    text: String,
    /// As `--from`.
    from: Option<String>,
    /// As `--box`.
    #[serde(rename = "box")]
    boxes: Option<String>,
    /// As `--diagonal`.
    #[serde(default)]
    diagonal: bool,
    /// As `--symbols`.
    symbols: Option<String>,
}

impl Source {
    pub(super) fn read(&self) -> Result<Problem, Failure> {
        let mut options = ReadOptions::default();
        options.from =
            self.from.as_deref().map(str::parse).transpose().map_err(Failure::argument)?;
        options.boxes =
            self.boxes.as_deref().map(formats::parse_box).transpose().map_err(Failure::argument)?;
        options.symbols =
            self.symbols.as_deref().map(str::parse).transpose().map_err(Failure::argument)?;
        options.diagonal = self.diagonal;
        let first = Reader::new(self.text.as_bytes(), options)
            .next()
            .ok_or_else(|| Failure::argument("there is no problem"))?;
        first.map_err(|error| {
            Failure::argument(error.render("your text").trim_start_matches("error: "))
        })
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct Sample {
    path: &'static str,
    text: &'static str,
}

/// The sample problems
#[utoipa::path(get, path = "/api/samples", responses((status = 200, description = "Sorted by path", body = Vec<Sample>)))]
pub(super) async fn samples() -> Json<Vec<Sample>> {
    Json(
        puzzles::all()
            .iter()
            .map(|sample| Sample { path: sample.path, text: sample.text })
            .collect(),
    )
}

#[derive(Serialize, ToSchema)]
pub(super) struct Reading {
    picture: Picture,
    /// The solvers that fit, as `harness list --json` gives them.
    #[schema(value_type = Vec<Object>)]
    solvers: Vec<&'static Entry>,
    /// Two solvers worth watching, the usual one first.
    suggested: [String; 2],
}

/// Read a problem in any form
#[utoipa::path(post, path = "/api/problems", request_body = Source, responses(
    (status = 200, description = "How to draw it, and what can solve it", body = Reading),
    (status = "default", description = "A failure", body = Error),
))]
pub(super) async fn read(
    State(shared): State<Shared>,
    Body(source): Body<Source>,
) -> Reply<Reading> {
    let reading = shared.workers.run(move |_| {
        let problem = source.read()?;
        let usual = Solver::to_watch(&problem);
        let rival = Solver::to_compare(&problem)
            .into_iter()
            .find(|it| *it != usual)
            .unwrap_or(usual.clone());
        Ok(Json(Reading {
            picture: Picture::of(&problem)
                .ok_or_else(|| Failure::argument("the page cannot draw this kind of problem"))?,
            solvers: catalogue()
                .iter()
                .filter(|entry| {
                    entry.name.parse::<Solver>().is_ok_and(|it| it.check_fit(&problem).is_ok())
                })
                .collect(),
            suggested: [usual.to_string(), rival.to_string()],
        }))
    });
    reading.await
}

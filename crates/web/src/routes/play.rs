//! New puzzles and hints. The game itself lives in the browser, and so outlives the server.

use axum::Json;
use axum::extract::State;
use board::{Geometry, Grid};
use deduce::{Hint, Strength};
use formats::Problem;
use game::puzzle::Error;
use game::{Game, Generator, Symmetry};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Shared;
use super::problems::Source;
use crate::failure::{Body, Failure, Reply};
use crate::picture::Board;

/// On larger grids, one hint can take longer than a request may.
const LARGEST_SIDE: usize = 9;

#[derive(Deserialize, ToSchema)]
pub(super) struct DealRequest {
    /// `easy`, `medium`, `hard` or `expert`.
    band: String,
    /// 4, 6, 8 or 9, which is the default.
    size: Option<usize>,
    /// The default is drawn.
    seed: Option<u64>,
}

fn playable(geometry: Geometry) -> Result<Geometry, Failure> {
    let fits = Some(geometry).filter(|it| it.side() <= LARGEST_SIDE);
    fits.ok_or_else(|| Failure::argument("games here go up to 9×9; `harness play` takes any size"))
}

/// Make a puzzle to play
#[utoipa::path(post, path = "/api/play/deal", request_body = DealRequest, responses(
    (status = 200, description = "A puzzle with one solution", body = Board),
    (status = "default", description = "A failure", body = Error),
))]
pub(super) async fn deal(
    State(shared): State<Shared>,
    Body(request): Body<DealRequest>,
) -> Reply<Board> {
    let geometry = Geometry::with_side(request.size.unwrap_or(9)).map_err(Failure::argument)?;
    let mut generator = Generator::new(playable(geometry)?).map_err(Failure::argument)?;
    generator.band = Some(request.band.parse().map_err(Failure::argument)?);
    generator.symmetry = Symmetry::Rotational;
    let seed = request.seed.unwrap_or_else(rand::random);
    let puzzle =
        shared.workers.run(move |_| generator.puzzle(seed, 0).map_err(Failure::argument)).await?;
    Ok(Json(Board::from(&puzzle)))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct HintRequest {
    problem: Source,
    /// The player's values in line form, with `.` everywhere else.
    entries: String,
    /// 1 for where to look, 2 for the technique, 3 for the move.
    strength: u8,
}

#[derive(Serialize, ToSchema)]
pub(super) struct HintReply {
    text: String,
    /// From 0 in reading order.
    cells: Vec<usize>,
}

/// Get a hint
#[utoipa::path(post, path = "/api/play/hint", request_body = HintRequest, responses(
    (status = 200, description = "A wrong entry, or the way to the next value", body = HintReply),
    (status = "default", description = "A failure", body = Error),
))]
pub(super) async fn hint(
    State(shared): State<Shared>,
    Body(request): Body<HintRequest>,
) -> Reply<HintReply> {
    let strength = match request.strength {
        1 => Strength::Place,
        2 => Strength::Technique,
        3 => Strength::Move,
        _ => return Err(Failure::argument("the strength must be 1, 2 or 3")),
    };
    let hint = shared.workers.run(move |_| {
        let Problem::Sudoku(puzzle) = request.problem.read()? else {
            return Err(Failure::argument("only sudoku has hints"));
        };
        let entries = Grid::from_line(&request.entries, playable(puzzle.geometry())?)
            .map_err(Failure::argument)?;
        let mut game = Game::new(puzzle);
        // The page lets a player make a clash. Then this entry is wrong, unless an earlier one is.
        let clashing = entries
            .filled()
            .find(|&(cell, value)| game.add(cell, value).is_err())
            .map(|(cell, _)| cell);
        let hint = game.hint(strength).map_err(Failure::argument)?;
        let blames_an_entry =
            |hint: &Hint| matches!(hint.cells[..], [cell] if game.grid()[cell].is_some());
        Ok(match clashing {
            Some(cell) => hint.filter(blames_an_entry).or(Some(Hint::wrong_entry(cell))),
            None => hint,
        })
    });
    Ok(Json(match hint.await? {
        Some(hint) => HintReply {
            cells: hint.cells.iter().map(|cell| cell.index()).collect(),
            text: hint.text,
        },
        None => HintReply { text: "The puzzle is solved.".into(), cells: Vec::new() },
    }))
}

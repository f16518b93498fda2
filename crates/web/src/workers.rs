//! Searches run here, off the threads that answer requests, a few at a time and never for long.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use tokio::sync::Semaphore;

use crate::failure::Failure;

/// With the wait for a turn, this keeps every request within ten seconds.
pub(crate) const WORK_TIME: Duration = Duration::from_secs(6);
const WAIT_TIME: Duration = Duration::from_secs(3);

pub(crate) struct Workers {
    turns: Arc<Semaphore>,
}

/// Tells a search when to stop.
pub(crate) struct Leash {
    /// Set when the client has left.
    pub(crate) cancelled: Arc<AtomicBool>,
    deadline: Instant,
    turns: Arc<Semaphore>,
}

impl Leash {
    pub(crate) fn holds(&self) -> bool {
        !self.cancelled.load(Ordering::Relaxed)
            && !self.turns.is_closed()
            && Instant::now() < self.deadline
    }

    pub(crate) fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }
}

/// When a client leaves, its request's future is dropped, and this with it.
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Default for Workers {
    /// More turns than cores, so that a few long searches do not hold up the short ones.
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { turns: Arc::new(Semaphore::new((2 * cores).clamp(4, 16))) }
    }
}

impl Workers {
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Leash) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let Ok(Ok(turn)) =
            tokio::time::timeout(WAIT_TIME, Arc::clone(&self.turns).acquire_owned()).await
        else {
            return Err(Failure::request(
                StatusCode::SERVICE_UNAVAILABLE,
                "the server is busy with other searches; try again",
            ));
        };
        let cancel = CancelOnDrop(Arc::default());
        let leash = Leash {
            cancelled: Arc::clone(&cancel.0),
            deadline: Instant::now() + WORK_TIME,
            turns: Arc::clone(&self.turns),
        };
        let work = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work(&leash)
        });
        work.await.map_err(Failure::internal)?
    }

    /// Refuses new work, and ends what is under way.
    pub(crate) fn close(&self) {
        self.turns.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_search_is_told_when_its_client_leaves() {
        let (started, has_started) = tokio::sync::oneshot::channel();
        let (ended, has_ended) = tokio::sync::oneshot::channel();
        let request = tokio::spawn(async {
            let work = |leash: &Leash| {
                started.send(()).unwrap();
                while leash.holds() {}
                Ok(ended.send(leash.cancelled.load(Ordering::Relaxed)))
            };
            Workers::default().run(work).await.is_ok()
        });
        has_started.await.unwrap();
        request.abort();
        assert_eq!(has_ended.await, Ok(true));
    }
}

//! How many cores to use.

use crate::exit::Failure;

#[derive(clap::Args)]
pub(crate) struct Threads {
    /// How many threads to use; the output is the same for any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// Starts rayon's pool. This thread is one of its workers.
    pub(crate) fn start(&self) -> Result<(), Failure> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into());
        pool.use_current_thread()
            .build_global()
            .map_err(|error| Failure::new(format!("cannot start the threads: {error}")))
    }
}

//! What the benchmarks share. They panic on a missing sample or a failed run, which would
//! otherwise be timed as a quick one.

use std::time::Duration;

use criterion::Criterion;
use formats::{Problem, ReadOptions, Reader};
use solvers::{Outcome, Settings, Solver};

/// Criterion, set to take seconds per benchmark unless its flags say otherwise.
pub fn criterion() -> Criterion {
    let short = Criterion::default().warm_up_time(Duration::from_millis(500));
    short.measurement_time(Duration::from_secs(2)).sample_size(20).configure_from_args()
}

/// The problems in one of the sample files.
pub fn problems(path: &str) -> Vec<Problem> {
    let text = puzzles::text(path).expect("the sample exists");
    let reader = Reader::new(text.as_bytes(), ReadOptions::default());
    reader.collect::<Result<_, _>>().expect("the sample is well formed")
}

/// A group that times each solver on all the problems of a sample file. The seed changes from one
/// iteration to the next, so a local search is timed on its average luck.
pub fn compare(criterion: &mut Criterion, family: &str, path: &str, solvers: &[&str]) {
    let problems = problems(path);
    let mut group = criterion.benchmark_group(format!("{family}/{path}"));
    for &name in solvers {
        let solver: Solver = name.parse().expect("the solver exists");
        let mut settings = Settings::default();
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                settings.seed += 1;
                for problem in &problems {
                    let report = solver.run(problem, &settings).expect("the solver fits");
                    assert_eq!(report.outcome, Outcome::Solved);
                }
            });
        });
    }
    group.finish();
}

/// Compiles and runs the code of the course's page on writing a problem and a solver. It is here
/// because this crate is never packaged, and so may reach outside its folder.
#[cfg(doctest)]
#[doc = include_str!("../../docs/course/your-own.md")]
struct YourOwn;

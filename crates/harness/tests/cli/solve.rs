use rstest::rstest;

use super::*;

const CLASH: &str = "11..............";

#[rstest]
#[case(&[EXAMPLE], 0)]
#[case(&[EXAMPLE, CLASH], 1)]
#[case(&[CLASH, "................"], 3)]
#[case(&["24...3....4...3", CLASH, "................"], 2)]
fn the_gravest_outcome_sets_the_exit_status(#[case] lines: &[&str], #[case] status: i32) {
    let run = harness("solve - --solver dfs --max-nodes 12", lines.join("\n"));
    assert_eq!((run.status, run.out.lines().count()), (status, lines.len()));
}

#[test]
fn a_bad_line_and_a_missing_file_each_cost_one_line() {
    let run = harness(
        "solve - absent.txt puzzles/4x4/example.txt",
        format!("{EXAMPLE}\n{EXAMPLE}1\n{EXAMPLE}"),
    );
    assert_eq!(
        run.out.lines().collect::<Vec<_>>(),
        [SOLUTION, "invalid", SOLUTION, "invalid", SOLUTION]
    );
    assert!(run.err.contains("standard input, line 2") && run.err.contains("absent.txt"));
}

#[test]
fn a_report_leaves_out_the_counters_that_a_solver_lacks() {
    let mut report = harness("solve - --solver dfs --json", EXAMPLE).records().remove(0);
    assert!(report.as_object_mut().unwrap().remove("seconds").is_some());
    let wanted = serde_json::json!({
        "outcome": "solved", "solver": "dfs", "puzzle": EXAMPLE, "solution": SOLUTION,
        "nodes": 12, "peak_frontier": 2, "depth": 10, "cost": 10,
    });
    assert_eq!(report, wanted);
}

#[test]
fn every_sample_is_read_and_gets_an_answer() {
    for sample in puzzles::all() {
        let run = harness(&format!("solve puzzles/{}", sample.path), "");
        let is_unsolvable = ["no-solution", "impossible"].iter().any(|it| sample.path.contains(it));
        assert_eq!(run.status, i32::from(is_unsolvable), "{}: {}", sample.path, run.err);
    }
}

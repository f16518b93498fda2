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

#[test]
fn the_output_keeps_its_order_on_any_number_of_threads() {
    let input = [EXAMPLE, CLASH, "1...............", "nonsense 1234567890123456789012345678901"]
        .join("\n")
        + "\n";
    let [one, four] =
        [1, 4].map(|threads| harness(&format!("count - --threads {threads}"), input.repeat(300)));
    assert_eq!(one.out, "1\n0\n72\ninvalid\n".repeat(300));
    assert_eq!((one.out, one.err, one.status), (four.out, four.err, 2));
}

#[rstest]
#[case("count - --limit 288", "288+")]
#[case("count - --limit 289", "288")]
#[case("count - --diagonal --solver sat", "48")]
#[case("count - --solver dfs --max-nodes 5", "gave up")]
#[case("count puzzles/colouring/australia.toml", "18")]
fn a_count_says_whether_it_is_complete(#[case] line: &str, #[case] answer: &str) {
    let run = harness(line, ".".repeat(16));
    assert_eq!((run.out.trim(), run.status), (answer, 0));
}

#[rstest]
#[case("count - --solver anneal", "cannot count")]
#[case("count puzzles/route/romania.toml", "not route")]
fn what_cannot_be_counted_is_refused(#[case] line: &str, #[case] cause: &str) {
    let run = harness(line, EXAMPLE);
    assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
}

#[rstest]
fn each_puzzle_is_answered_while_the_input_stays_open(
    #[values("\n", "\r\n", "\n\n# next\n")] end: &str,
) {
    use std::io::{BufRead, BufReader};
    let mut child = command("solve - --from line").spawn().unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let nine = puzzles::text("9x9/search-example.txt").unwrap().replace('\n', "");
    for (puzzle, start) in [(EXAMPLE, SOLUTION), (&nine, "926514783"), (&nine, "926514783")] {
        input.write_all(format!("{puzzle}{end}").as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(start));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[rstest]
fn plain_lines_get_the_answers_that_each_gets_alone(
    #[values("solve", "count --limit 3")] job: &str,
    #[values("\n", "\r\n")] end: &str,
) {
    let mut lines: Vec<String> =
        puzzles::text("9x9/expert.txt").unwrap().lines().skip(1).map(String::from).collect();
    let odd = [
        ".".repeat(81),
        format!("11{}", "0".repeat(79)),
        lines[0][1..].into(),
        format!("{} 6.4", lines[1]),
        lines[2].replace('1', "."),
    ];
    lines.splice(4..4, odd);
    let input = (lines.join(end) + end).repeat(40);
    // A node limit sends each puzzle the long way, by itself.
    let [together, alone] = ["--threads 3", "--max-nodes 99999"]
        .map(|flags| harness(&format!("{job} - {flags}"), &input));
    assert!(
        together.out.lines().count() == 600
            && together.err.contains("line 592")
            && together.err.contains("puzzle 591")
    );
    assert_eq!((together.out, together.err), (alone.out, alone.err));
}

#[rstest]
fn a_file_that_is_read_ahead_gets_the_answers_that_a_pipe_gets(
    #[values("solve", "count --limit 2")] job: &str,
    #[values(1, 3)] threads: usize,
) {
    let puzzles = puzzles::text("9x9/expert.txt").unwrap();
    let mut lines: Vec<&str> = puzzles.lines().skip(1).cycle().take(30_000).collect();
    let clash = format!("11{}", ".".repeat(79));
    (lines[14_000], lines[29_999]) = (&lines[0][1..], &clash);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, lines.join("\n")).unwrap();

    let piped = harness(&format!("{job} -"), lines.join("\n"));
    let read = run(command(&format!("{job} --threads {threads}")).arg(file.path()), "");
    assert_eq!((read.status, read.out.lines().count()), (2, 30_000));
    assert!(read.err.contains("line 14001") && read.err.contains("puzzle 30000"), "{}", read.err);
    assert!(read.out == piped.out);
}

#[test]
fn the_kind_of_vector_changes_no_answer() {
    let [plain, widest] = ["plain", "widest"].map(|kind| {
        harness(&format!("solve puzzles/9x9/expert.txt --solver fast:vectors={kind}"), "")
    });
    assert_eq!((plain.status, plain.out.lines().count()), (0, 10));
    assert_eq!(plain.out, widest.out);
}

#[test]
fn vectors_that_the_processor_lacks_are_refused() {
    let foreign = if cfg!(target_arch = "aarch64") { "avx2" } else { "neon" };
    let run = harness(&format!("solve puzzles/9x9/easy.txt --solver fast:vectors={foreign}"), "");
    assert!(run.status == 2 && run.err.contains(&format!("has no {foreign}")), "{}", run.err);
}

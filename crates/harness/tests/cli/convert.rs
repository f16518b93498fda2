use rstest::rstest;

use super::*;

#[rstest]
fn a_file_of_mixed_sizes_survives_each_text_form(
    #[values("line", "stars", "grid", "triples", "csv", "json")] form: &str,
) {
    let files =
        "puzzles/9x9/easy.txt puzzles/4x4/easy.txt puzzles/16x16/easy.txt puzzles/6x6/easy.txt";
    let lines = harness(&format!("convert {files} --to line"), "").out;
    let written = harness(&format!("convert {files} --to {form}"), "").out;
    assert!(lines.lines().count() > 4);
    assert_eq!(harness("convert - --to line", &written).out, lines);
    assert_eq!(harness(&format!("convert - --from {form} --to line"), &written).out, lines);
}

#[test]
fn a_picture_has_a_text_for_each_given() {
    assert_eq!(harness("convert - --to svg", EXAMPLE).out.matches("<text").count(), 6);
}

#[test]
fn only_sudoku_converts() {
    let run = harness("convert puzzles/buckets/five-three.toml --to line", "");
    assert!(run.status == 2 && run.err.contains("sudoku only"));
}

#[test]
fn a_formula_names_its_variables() {
    let formula = harness("convert - --to dimacs", "241313243142423.").out;
    assert_eq!(
        formula,
        "c sudoku 241313243142423.\nc 1 means r4c4 = 1\np cnf 1 4\n1 0\n1 0\n1 0\n1 0\n"
    );
}

use exercises::root;
use search::SearchNode;

fn children(line: &str) -> Vec<String> {
    root(line.parse().unwrap()).expand().iter().map(ToString::to_string).collect()
}

#[test]
fn children_fill_the_first_blank_in_ascending_order() {
    let wanted = ["123.............", "124............."];
    assert_eq!(
        children("12.............."),
        wanted,
        "Fill only the first blank in reading order, and give each child its own copy of the grid."
    );
}

#[test]
fn a_value_must_be_new_to_its_row_column_and_box() {
    assert_eq!(
        children("...1.2......3..."),
        ["4..1.2......3..."],
        "1 is in the row, 2 in the box and 3 in the column. Which did you let through?"
    );
}

#[test]
fn a_full_grid_has_no_children() {
    assert!(children("2413132431424231").is_empty(), "With no blank there is no move.");
}

#[test]
fn a_goal_is_full_and_breaks_no_rule() {
    let is_goal = |line: &str| root(line.parse().unwrap()).is_goal();
    assert!(is_goal("2413132431424231"), "This grid is solved.");
    assert!(!is_goal("241313243142423."), "This grid still has a blank.");
    assert!(
        !is_goal("2213132431424231"),
        "This grid is full, but its givens clash: see `first_clash`."
    );
}

//! The constraint solvers on the same problems.

use benches::compare;

fn main() {
    let criterion = &mut benches::criterion();
    let switches =
        ["backtrack:variable=first,inference=none", "backtrack", "backtrack:inference=ac3"];
    compare(criterion, "constraints", "queens/eight.toml", &switches);
    compare(
        criterion,
        "constraints",
        "9x9/search-example.txt",
        &[&switches[..], &["dlx", "sat"]].concat(),
    );
    compare(criterion, "constraints", "25x25/easy.txt", &["backtrack", "dlx", "sat"]);
    criterion.final_summary();
}

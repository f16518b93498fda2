//! Local searches on the same problems, beside a tree search for scale.

use benches::compare;

fn main() {
    let criterion = &mut benches::criterion();
    compare(criterion, "local", "4x4/example.txt", &["hill-climb", "hill-climb:moves=swap", "dfs"]);
    criterion.final_summary();
}

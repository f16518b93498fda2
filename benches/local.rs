//! Local searches on the same problems, beside a tree search for scale.

use benches::compare;

fn main() {
    let criterion = &mut benches::criterion();
    let all = ["hill-climb", "first-choice", "anneal", "tabu", "min-conflicts", "genetic", "dfs"];
    compare(criterion, "local", "4x4/example.txt", &all);
    compare(criterion, "local", "queens/eight.toml", &all);
    compare(criterion, "local", "9x9/easy.txt", &["anneal", "tabu", "tabu:moves=cell", "dfs"]);
    criterion.final_summary();
}

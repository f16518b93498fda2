//! Tree and graph searches on the same problems.

use benches::{compare, problems};
use criterion::{Criterion, Throughput};
use formats::Problem;
use search::problems::{Branch, SudokuNode};
use search::{AllowRepeats, Counter, DepthFirst, Searcher};

/// Nodes per second, which criterion prints as elements per second.
fn node_rate(criterion: &mut Criterion) {
    let [Problem::Sudoku(grid)] = &problems("9x9/search-example.txt")[..] else { unreachable!() };
    let root = SudokuNode::new(grid.clone(), Branch::First);
    let search = || {
        let mut counter = Counter::default();
        DepthFirst::default()
            .search(root.clone(), AllowRepeats, &mut counter)
            .expect("no limit is set");
        counter.nodes()
    };
    let mut group = criterion.benchmark_group("node-rate");
    group.throughput(Throughput::Elements(search()));
    group.bench_function("dfs", |bencher| bencher.iter(search));
    group.finish();
}

fn main() {
    let criterion = &mut benches::criterion();
    node_rate(criterion);
    compare(criterion, "tree", "9x9/search-example.txt", &["dfs", "bfs", "dfs:branch=fewest"]);
    compare(criterion, "tree", "buckets/five-three.toml", &["dfs", "bfs", "bfs:repeats=allow"]);
    compare(
        criterion,
        "tree",
        "route/romania.toml",
        &["dfs", "bfs", "iddfs", "ucs", "greedy", "astar", "idastar", "beam"],
    );
    compare(
        criterion,
        "tree",
        "maze/rubble.toml",
        &["dfs", "bfs", "bidirectional", "ucs", "greedy", "astar"],
    );
    compare(
        criterion,
        "tree",
        "tiles/eight.toml",
        &["bfs", "bidirectional", "astar:heuristic=misplaced", "astar", "idastar"],
    );
    criterion.final_summary();
}

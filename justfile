# Short names for cargo commands. Nothing here needs `just`: each line can be typed as it stands.

set windows-shell := ["powershell.exe", "-NoLogo", "-Command"]

# Run harness: `just run solve puzzles/9x9/easy.txt`
run *arguments="puzzles/4x4/example.txt":
    cargo run --release -- {{ arguments }}

# Run every test, the transcripts in the docs included
test:
    cargo test

# Check the formatting and run clippy
lint:
    cargo fmt --all --check
    cargo clippy --all-targets -- -D warnings

# Run the benchmarks whose names hold the filter
bench filter="":
    cargo bench -- {{ filter }}

# Build the API documentation and open it
doc:
    cargo doc --no-deps --open

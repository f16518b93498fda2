//! Every `console` block in the docs is run, and must print what it shows.
//! After a deliberate change, `TRYCMD=overwrite cargo test --test transcripts` rewrites them.

#[test]
fn the_docs_show_what_the_commands_print() {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    trycmd::TestCases::new()
        .register_bin("harness", std::path::Path::new(env!("CARGO_BIN_EXE_harness")))
        .case("README.md")
        .case("docs/**/*.md");
}

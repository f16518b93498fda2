//! Progress bars. They go to standard error, and indicatif hides them unless that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar if the total is known, and a counter if not. It erases itself when dropped.
pub(crate) fn bar(total: Option<u64>, things: &'static str) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => {
            (ProgressBar::new(total), "{wide_bar} {human_pos}/{human_len} {msg}, {elapsed}")
        }
        None => (ProgressBar::no_length(), "{spinner} {human_pos} {msg}, {elapsed}"),
    };
    let style =
        ProgressStyle::with_template(template).expect("the templates above are well formed");
    let bar = bar.with_style(style).with_message(things).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

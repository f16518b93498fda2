//! Records as CSV for a spreadsheet.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

/// Writes a header before its first row.
#[derive(Default)]
pub(crate) struct Sheet {
    has_header: bool,
}

impl Sheet {
    /// A row with these fields of a record. A field that it lacks is left empty.
    pub(crate) fn write(
        &mut self,
        out: &mut impl Write,
        columns: &[&str],
        record: &impl Serialize,
    ) -> io::Result<()> {
        let record = serde_json::to_value(record)?;
        let mut rows = csv::Writer::from_writer(Vec::new());
        if !std::mem::replace(&mut self.has_header, true) {
            rows.write_record(columns)?;
        }
        rows.write_record(columns.iter().map(|&column| cell(&record[column])))?;
        out.write_all(&rows.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }
}

/// A spreadsheet runs text that begins like a formula. An apostrophe in front keeps it text.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text)
            if text.trim_start().starts_with(['=', '+', '-', '@'])
                || text.starts_with(['\t', '\r']) =>
        {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

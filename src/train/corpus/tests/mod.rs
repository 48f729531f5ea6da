mod columns;
mod exports;
mod plain;
mod properties;
mod tools;

use super::*;

fn file(name: &str, content: impl AsRef<[u8]>) -> File {
    File { name: name.into(), bytes: content.as_ref().into() }
}

fn read(name: &str, content: impl AsRef<[u8]>) -> Imported {
    import(&[file(name, content)], ImportOptions::default()).unwrap()
}

/// Each record as `ring [Åsa|PER]`, after `? ` if it is not confirmed.
fn marked(imported: &Imported) -> Vec<String> {
    let mark = |record: &Record| {
        let mut text = record.text.clone();
        for Annotation { span, .. } in record.annotations.iter().rev() {
            text.insert_str(span.bytes.end, &format!("|{}]", span.label));
            text.insert(span.bytes.start, '[');
        }
        if record.confirmed { text } else { format!("? {text}") }
    };
    imported.records.iter().map(mark).collect()
}

fn problems(imported: &Imported) -> Vec<String> {
    imported.problems.iter().map(Problem::to_string).collect()
}

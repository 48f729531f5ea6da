//! A made-up Filipino corpus. Half of its names are new each time, so only their context tells what they are.

use std::ops::Range;

use serde_json::json;

/// A label in capitals stands for an entity.
const FRAMES: [&str; 8] = [
    "kasama ko si PER DATE",
    "pupunta kami sa LOC DATE",
    "tawagan mo si PER",
    "nasa bahay lang ako",
    "dumalo si PER noong EVENT",
    "binasa niya ang MISC sa LOC",
    "salamat po",
    "galing sa LOC si PER",
];

/// The words of a sentence, each with its label if it is an entity.
fn sentence(number: usize) -> Vec<(String, Option<&'static str>)> {
    let mut random = fastrand::Rng::with_seed(number as u64);
    let word = |slot: &'static str| {
        let known = match slot {
            "PER" => ["Ana", "Jose"],
            "LOC" => ["Cebu", "Davao"],
            "DATE" => ["bukas", "kahapon"],
            "EVENT" => ["Sinulog", "Kadayawan"],
            "MISC" => ["Noli", "Florante"],
            _ => return (slot.into(), None),
        };
        let name = match random.bool() && matches!(slot, "PER" | "LOC") {
            true => [random.uppercase()].into_iter().chain((0..5).map(|_| random.lowercase())).collect(),
            false => known[random.usize(..2)].into(),
        };
        (name, Some(slot))
    };
    FRAMES[number % FRAMES.len()].split(' ').map(word).collect()
}

pub fn jsonl(numbers: Range<usize>) -> String {
    let record = |number| {
        let (mut text, mut spans) = (String::new(), Vec::new());
        for (word, label) in sentence(number) {
            spans.extend(
                label.map(|label| json!({ "start": text.len(), "end": text.len() + word.len(), "label": label })),
            );
            text += &(word + " ");
        }
        format!("{}\n", json!({ "text": text.trim_end(), "spans": spans }))
    };
    numbers.map(record).collect()
}

pub fn conllu(numbers: Range<usize>) -> String {
    let rows = |number| {
        let row = |(id, (word, label)): (usize, (String, Option<&str>))| {
            let part = label.map_or("X", |label| if label == "DATE" { "ADV" } else { "PROPN" });
            format!("{id}\t{word}\t_\t{part}\t_\t_\t0\t_\t_\t_\r\n")
        };
        format!("# sent_id = {number}\r\n{}\r\n", (1..).zip(sentence(number)).map(row).collect::<String>())
    };
    numbers.map(rows).collect()
}

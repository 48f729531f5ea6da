//! `whowhen tag`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{Folder, records};

#[test]
fn lines_of_text_give_spans_in_code_points() {
    let folder = Folder::new();
    folder.write("in.txt", "😀 call Ana tomorrow\n{not json}\n");
    let found = records(&folder.output("tag --lang en --now 2027-03-10T09:00 in.txt"));
    let essence = |span: &Value| json!([span["start"], span["end"], span["label"], span["value"]]);
    let spans: Vec<Value> = found[0]["spans"].as_array().unwrap().iter().map(essence).collect();
    assert_eq!(spans, [json!([7, 10, "PER", null]), json!([11, 19, "DATE", "2027-03-11"])]);
    assert_eq!(found[1]["text"], "{not json}");
}

#[test]
fn a_record_keeps_its_fields_and_brings_its_own_time_and_region() {
    let folder = Folder::new();
    let record = |region| json!({ "id": 7, "text": "see you on 3/4", "now": "2027-01-05T09:00", "region": region });
    folder.write("in.jsonl", &format!("{}\n{}\n", record("US"), record("GB")));
    let found = records(&folder.output("tag --lang en in.jsonl"));
    assert_eq!([&found[0]["spans"][0]["value"], &found[1]["spans"][0]["value"]], ["2027-03-04", "2027-04-03"]);
    assert_eq!(found[1]["id"], 7);
}

#[test]
fn a_file_gives_the_same_however_it_was_saved() {
    let folder = Folder::new();
    let tagged = |bytes: &[u8]| {
        std::fs::write(folder.0.path().join("in.txt"), bytes).unwrap();
        folder.output("tag --lang sv --now 2027-03-10T09:00 in.txt")
    };
    let (clean, windows) = ("ses på fredag\nring Åsa\n", "\u{feff}ses på fredag\r\nring Åsa");
    assert_eq!(tagged(windows.as_bytes()), tagged(clean.as_bytes()));
    assert_eq!(tagged(clean.replace('\n', "\r").as_bytes()), tagged(clean.as_bytes()));
    assert_eq!(
        tagged(&windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        tagged(clean.as_bytes())
    );
}

#[test]
fn a_bad_record_is_named_by_file_and_line() {
    let folder = Folder::new();
    for (line, cause) in [
        (r#"{"text": "cut"#, "not a JSON record"),
        (r#"{"body": "hi"}"#, "no \"text\""),
        (r#"{"text": 5}"#, "must be a string"),
        (r#"{"text": "hi", "now": "noon"}"#, "\"noon\" is not a local time"),
        (r#"{"text": "hi", "region": "Wales"}"#, "\"Wales\""),
    ] {
        folder.write("in.jsonl", &format!("{{\"text\": \"fine\"}}\n\n{line}\n"));
        let error = folder.error("tag --lang en in.jsonl");
        assert!(error.contains("in.jsonl:3: ") && error.contains(cause), "{error}");
    }
    assert!(folder.error("tag --model train.jsonl in.jsonl").contains("not a whowhen model"));
}

#[test]
fn json_that_is_not_one_record_a_line_is_not_taken_for_messages() {
    for content in
        ["[{\"text\":\"hi\"}]", "[\n  {\n    \"text\": \"hi\"\n  }\n]", "// export\n{\"id\":1,\"text\":\"hi\"}"]
    {
        let error = Folder::with(&[("in.json", content)]).error("tag --lang en in.json");
        assert!(error.contains("one record a line"), "{error}");
    }
}

#[test]
fn each_line_is_answered_before_the_next_arrives() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whowhen"));
    let mut child = command.args(["tag", "--lang", "en"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for text in ["first", "second"] {
        writeln!(input, "{text}").unwrap();
        assert_eq!(records(&output.next().unwrap().unwrap())[0]["text"], text);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn long_ids_keep_their_digits_and_a_cut_emoji_is_one_character() {
    let line = r#"{"id":12345678901234567890123,"text":"\ud83d \ud83d\ude00 \\ud83d tomorrow"}"#;
    let folder = Folder::with(&[("in.jsonl", line)]);
    for command in ["tag", "triage"] {
        let output = folder.output(&format!("{command} --lang en in.jsonl"));
        assert!(output.starts_with("{\"id\":12345678901234567890123,\"text\":\"\u{fffd} 😀 \\\\ud83d tom"), "{output}");
        assert_eq!(records(&output)[0]["spans"].as_array().unwrap().last().unwrap()["start"], 11);
    }
}

#[test]
fn a_record_brings_its_own_instant_zone_and_labels() {
    let text = "Ana says today at 6pm";
    let lines = [
        json!({ "text": text }),
        json!({ "text": text, "timeZone": "Asia/Seoul" }),
        json!({ "text": text, "now": 1804766400000_u64, "labels": ["Inbox"] }),
        json!({ "text": text, "labels": ["TIME"] }),
    ];
    let folder = Folder::with(&[("in.jsonl", &lines.map(|line| line.to_string()).join("\n"))]);
    let output = folder.output("tag --lang en --now 2027-03-10T20:00Z --time-zone -05:00 --labels DATE in.jsonl");
    let values: Vec<Value> = records(&output).iter().map(|record| record["spans"][0]["value"].clone()).collect();
    assert_eq!(values, ["2027-03-10", "2027-03-11", "2027-03-11", "18:00"]);
    assert!(folder.error("tag --lang en --labels PERSON in.jsonl").contains("\"PERSON\" is not one of"));
}

#[test]
fn moments_are_given_in_the_readers_zone() {
    let folder = Folder::with(&[("in.txt", "😀 friday 3pm EST for 45 min, £5")]);
    let line = "tag --lang en --moments --now 2027-03-10T09:00 --time-zone Europe/London in.txt";
    let record = &records(&folder.output(line))[0];
    let moment = &record["moments"][0];
    assert_eq!(
        json!([moment["start"], moment["value"], moment["until"]]),
        json!([2, "2027-03-12T20:00", "2027-03-12T20:45"])
    );
    assert!(record["spans"][1]["zone"].is_string());
    assert_eq!(record["spans"][3]["currency"], "GBP");
}

#[test]
fn a_message_with_no_word_of_any_language_stays_with_the_first() {
    let folder = Folder::with(&[("in.txt", "Sam 07700 900123\nses vi imorgon\nsee you tomorrow")]);
    for (list, first) in [("auto", "en"), ("fil,sv,en", "fil")] {
        let found = records(&folder.output(&format!("tag --lang {list} in.txt")));
        assert_eq!(found.iter().map(|record| &record["lang"]).collect::<Vec<_>>(), [first, "sv", "en"]);
    }
}

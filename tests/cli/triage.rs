//! `whowhen triage`, and the choice of a language for each message.

use serde_json::{Value, json};

use crate::{Folder, records};

/// The records that the command writes for a file, or its error.
fn run(arguments: &[&str], input: &str) -> Result<Vec<Value>, String> {
    let (succeeded, output, error) =
        Folder::with(&[("in.jsonl", input)]).run(&format!("{} in.jsonl", arguments.join(" ")));
    if succeeded { Ok(records(&output)) } else { Err(error) }
}

fn column(records: &[Value], name: &str) -> Value {
    records.iter().map(|record| record[name].clone()).collect()
}

#[test]
fn threads_are_linked_in_order_of_time_and_written_in_the_order_given() {
    let input = r#"{"text":"make it 2","time":"2027-03-10T09:05:40","from":"Ben","thread":"a","id":7}
{"text":"lunch friday?","time":"2027-03-10T09:00","from":"Ana","thread":"a"}
{"text":"cancel friday","time":"2027-03-10T09:30","thread":"b","appointments":"stale"}
{"text":"Starbucks at 1","time":"2027-03-10T09:05:10","from":"Ana","thread":"a"}"#;
    let records = run(&["triage", "--lang", "en"], input).unwrap();
    let lunch = &records[0]["appointments"][0];
    let fields = ["date", "time", "where", "title", "who", "messages"].map(|field| &lunch[field]);
    assert_eq!(
        json!(fields),
        json!(["2027-03-12", "14:00", "Starbucks", "Lunch with Ana, Ben", ["Ana", "Ben"], [1, 3, 0]])
    );
    assert_eq!(lunch["earlier"], json!([{"date": "2027-03-12", "time": "13:00", "where": "Starbucks", "movedBy": 0}]));
    assert_eq!(column(&records[1..], "appointments"), json!([[], [], []]));
    assert_eq!(records[0]["id"], 7);
    assert_eq!(
        run(&["triage", "--lang", "en"], &format!("\u{feff}{}", input.replace('\n', "\r\n\r\n"))).unwrap(),
        records
    );
}

#[test]
fn lines_of_text_get_a_kind_and_a_language() {
    let records =
        run(&["triage", "--lang", "auto"], "ring mig när du kan\n내일 7시에 강남역에서 보자\nthanks a lot\n").unwrap();
    assert_eq!(column(&records, "kind"), json!(["callback", "appointment", "other"]));
    assert_eq!(column(&records, "lang"), json!(["sv", "ko", "en"]));
}

#[test]
fn a_short_message_takes_its_language_from_its_thread() {
    let input = "{\"text\":\"ska vi ses på fredag?\",\"thread\":\"a\"}\n{\"text\":\"yes\",\"thread\":\"a\"}\n{\"text\":\"yes\"}";
    assert_eq!(column(&run(&["triage", "--lang", "en,sv"], input).unwrap(), "lang"), json!(["sv", "sv", "en"]));
}

#[test]
fn a_record_can_name_its_own_language() {
    let input = "{\"text\":\"see you there\",\"lang\":\"SV\"}\n{\"text\":\"see you there\"}";
    assert_eq!(column(&run(&["tag", "--lang", "sv,en"], input).unwrap(), "lang"), json!(["sv", "en"]));
    let error = run(&["tag", "--lang", "ko,en"], input).unwrap_err();
    assert!(error.contains("in.jsonl:1") && error.contains("not one of ko, en"), "{error}");
}

#[test]
fn a_bad_record_is_named_by_its_line() {
    for (field, cause) in [(r#""time":"10 March""#, "10 March"), (r#""from":5"#, "\"from\" must be a string")] {
        let error = run(&["triage", "--lang", "sv"], &format!("{{\"text\":\"hej\"}}\n{{\"text\":\"hej\",{field}}}"))
            .unwrap_err();
        assert!(error.contains("in.jsonl:2") && error.contains(cause), "{error}");
    }
}

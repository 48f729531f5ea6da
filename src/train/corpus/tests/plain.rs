use super::*;

fn texts(name: &str, content: &str, format: Option<Format>) -> Vec<String> {
    let imported = import(&[file(name, content)], ImportOptions { format, ..ImportOptions::default() }).unwrap();
    assert_eq!(problems(&imported), [""; 0], "{content}");
    imported.records.into_iter().map(|record| record.text).collect()
}

#[test]
fn tables_as_people_save_them_give_the_same_texts() {
    let files = [
        "id,text\n1,\"hi, Ana\"\n2,see you; bye\n",
        "\u{feff}ID;Message\r\n1;hi, Ana\r\n;\r\n\r\n2;\"see you; bye\"\r\n",
        "sep=;\nid;text\n1;hi, Ana\n2;\"see you; bye\"",
        "Messages,\nMarch,\n\nid, TEXT \n1,\"hi, Ana\"\n2,see you; bye,\n",
        "ham\thi, Ana\nham\tsee you; bye\n",
        "who,said\nBo,\"hi, Ana\"\nAna,see you; bye\n",
        "id| text\n1| hi, Ana\n2| see you; bye\n",
        "text\nhi, Ana\nsee you; bye\n",
        "\"hi, Ana\"\nsee you; bye\n",
    ];
    for content in files {
        assert_eq!(texts("a.CSV", content, None), ["hi, Ana", "see you; bye"], "{content}");
    }
    assert_eq!(texts("a.tsv", "id\ttext\n1\t\"Hi\" she said\n2\t\"ok\n", None), ["\"Hi\" she said", "\"ok"]);
}

#[test]
fn a_table_keeps_its_other_columns_and_names_its_bad_rows() {
    let content = "id,text\r\n1,\"two\r\nlines\"\r\n\r\n2,hi, Ana\r\n3,\r\n4,\"open\r\n5,lost\r\n";
    let imported = read("a.csv", content);
    assert_eq!(marked(&imported), ["? two\r\nlines"]);
    assert_eq!(imported.records[0].extra["id"], "1");
    assert_eq!(imported.table, Some(Table { columns: vec!["id".into(), "text".into()], column: 1 }));
    assert_eq!(imported.problems.iter().map(|problem| problem.line).collect::<Vec<_>>(), [5, 6, 7]);

    let column = |column| {
        import(
            &[file("a.csv", content)],
            ImportOptions { column: Some(Column::Place(column)), ..ImportOptions::default() },
        )
    };
    assert_eq!(marked(&column(0).unwrap()), ["? 1", "? 3"]);
    assert_eq!(column(2).unwrap_err().to_string(), "a.csv: it has no column 3, only 2");
}

#[test]
fn plain_text_is_cut_as_asked() {
    let content = "[3 pm] Ask Dr. J. Cruz at 5 p.m. today. \"Why?\" she\r\nsaid! ok 😀\r\n \r\n2027. 3. 14. 만나요. 네";
    assert_eq!(texts("a.txt", content, None).len(), 3);
    assert_eq!(texts("a.txt", content, Some(Format::Paragraphs)), content.split("\r\n \r\n").collect::<Vec<_>>());
    assert_eq!(
        texts("a.txt", content, Some(Format::Sentences)),
        ["[3 pm] Ask Dr. J. Cruz at 5 p.m. today.", "\"Why?\" she\r\nsaid!", "ok 😀", "2027. 3. 14. 만나요.", "네"]
    );
}

#[test]
fn what_is_no_text_or_too_much_is_refused() {
    let error = |content: &[u8]| import(&[file("a.txt", content)], ImportOptions::default()).unwrap_err();
    assert!(error(b"PK\x03\x04\0\0").to_string().starts_with("a.txt:1: this is not a text file"));
    assert_eq!(error(&vec![b'a'; LONGEST_TEXT + 1]).to_string(), "a.txt:1: this text is longer than 4 MB");
    let huge = File { name: "a.txt".into(), bytes: vec![0; MOST_BYTES + 1] };
    assert_eq!(import(&[huge], ImportOptions::default()).unwrap_err().code(), "TOO_LARGE");
}

use super::*;

#[test]
fn every_spelling_of_columns_gives_the_same_sentences() {
    let files = [
        "Ana\tB-PER\nin\tO\nNew\tB-LOC\nYork\tI-LOC\n\n#\tO\n#ok\tO\n",
        "\u{feff}Ana B-PER\r\nin O\r\nNew B-LOC\r\nYork I-LOC\r\n\r\n\r\n# O\r\n#ok O",
        "Ana\tPER\nin    0\nNew LOC \nYork \tLOC\n\t\n# 0\n#ok\n#ok\t0\n\nend 0",
        "Ana S-PER\nin O\nNew B-LOC\nYork E-LOC\n\n# O\n#ok O\n",
        "Ana U-PER\rin O\rNew B-LOC\rYork L-LOC\r\r# O\r#ok O\r",
        "-DOCSTART- -X- O O\n\nAna NNP B-NP I-PER\nin IN B-PP O\nNew NNP B-NP I-LOC\nYork NNP I-NP I-LOC\n\n# # O O\n#ok NN O O\n",
        "# sent_id = 0\n1\tAna\tB-PER\t-\n2\tin\tO\t-\n3\tNew\tB-LOC\t-\n4\tYork\tI-LOC\t-\n\n1\t#\tO\t-\n2\t#ok\tO\t-\n",
        "s1\nAna B-PER O\nin O O\nNew B-LOC O\nYork I-LOC B-X\n\ns2\n# O O\n#ok O O\n\ns3\nend O O",
    ];
    for content in files {
        let imported = read("a.txt", content);
        assert_eq!(marked(&imported)[..2], ["[Ana|PER] in [New York|LOC]", "# #ok"], "{content}");
        assert_eq!(problems(&imported), [""; 0]);
    }
}

#[test]
fn neighbours_stay_apart() {
    let imported = read("a.conll", "a B-PER\nb B-PER\nc E-PER\nd I-PER\ne I-LOC\n");
    assert_eq!(marked(&imported), ["[a|PER] [b c|PER] [d|PER] [e|LOC]"]);
}

#[test]
fn rows_of_characters_keep_their_spacing() {
    let content = "## 컬럼명 : CHAR\tNE_TAG\n## 7\t<민지:PS>는 0\n민\tB-PS\n지\tI-PS\n는\tO\n \tO\n3\tB-DT\n월\tI-DT\n \tI-DT\n2\tI-DT\n일\tI-DT\n";
    assert_eq!(marked(&read("a.tsv", content)), ["[민지|PS]는 [3월 2일|DT]"]);
}

#[test]
fn a_text_comment_restores_the_spacing() {
    assert_eq!(marked(&read("a.iob2", "# text = Hej, Åsa!\nHej O\n, O\nÅsa B-PER\n! O\n")), ["Hej, [Åsa|PER]!"]);
}

#[test]
fn a_bad_row_costs_only_its_sentence() {
    let imported = read("a.conll", b"a O\nb\n\nc B-PER\nd I-PER\n\ne PER\n\nf O O\n\n\xc5sa O\n");
    assert_eq!(marked(&imported), ["[c d|PER]"]);
    let expected = [
        "a.conll:2: this row has no tag in column 2",
        "a.conll:7: \"PER\" is not a tag such as O, B-PER or I-PER",
        "a.conll:9: this row has 3 columns, and the others have 2",
        "a.conll:11: this is not UTF-8: save the file as UTF-8",
    ];
    assert_eq!(problems(&imported), expected);
}

#[test]
fn a_table_of_tagged_words_is_read_as_sentences() {
    let imported = read("a.csv", "Sent,Word,Tag\n1,Ravi,B-Per\n1,,\n1,aaya,Other\n2,Pune,B-Loc\n,\",\",Other\n");
    assert_eq!(marked(&imported), ["[Ravi|Per] aaya", "[Pune|Loc] ,"]);
}

#[test]
fn examples_for_training_must_all_be_good() {
    let error = |content: &str| read_examples("a.jsonl", content.as_bytes()).unwrap_err().to_string();
    let good =
        r#"{"text":"Ana Bo","spans":[[0,3,"PER"],{"start":4,"end":6,"label":"PER","optional":true}],"labels":["PER"]}"#;
    assert!(error(&format!("{good}\n\n{{\"text\":")).starts_with("a.jsonl:3: this is not valid JSON"));
    assert!(error(&format!("{good}\n{{\"text\":\"hi\"}}")).starts_with("a.jsonl:2: this text is not labelled"));
    assert_eq!(error("\n"), "there is no text in a.jsonl");

    let unchecked = r#"{"text":"hi","spans":[],"confirmed":false}"#;
    let [example] = &read_examples("a.jsonl", format!("{good}\n{unchecked}").as_bytes()).unwrap()[..] else { panic!() };
    assert_eq!((example.spans.len(), example.knows("LOC")), (1, false));
}

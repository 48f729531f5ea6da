//! The cases in `tests/fixtures/values.txt`, which says how they are written.

use super::*;

#[test]
fn every_kind_of_value_and_moment_comes_out_right() {
    let (mut head, mut failures) = (Vec::new(), Vec::new());
    for line in include_str!("../../../tests/fixtures/values.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let Some((text, wanted)) = line.split_once(" =>") else {
            head = line.trim_matches(['[', ']']).split(' ').collect();
            continue;
        };
        let (lang, text, setting) = (head[0], text.replace("\\n", "\n"), setting(head[2], head[1]));
        let found = match head.get(3) {
            Some(zone) => moments(lang, &text, setting, &TimeZone::named(zone).unwrap()),
            None => find(shipped(lang), lang, &text, setting, Certainty::Likely),
        };
        if found.join(" + ") != wanted.trim() {
            failures.push(format!("{line}\n    got {}", found.join(" + ")));
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

fn moments(lang: &str, text: &str, setting: Setting, zone: &TimeZone) -> Vec<String> {
    let scanned = Scanned::new(shipped(lang), lang, text);
    let spans = scanned.valued(&scanned.candidates(Certainty::Likely), setting, zone);
    let describe = |moment: Moment| {
        let until = moment.until.map(|until| format!("~{}", until.iso())).unwrap_or_default();
        let repeat = moment.repeat.map(|repeat| format!(" {}", repeat.rule())).unwrap_or_default();
        format!("{}{until}{repeat}{}", moment.start.iso(), if moment.is_guessed { "?" } else { "" })
    };
    scanned.message(&spans, setting, zone).moments().into_iter().map(describe).collect()
}

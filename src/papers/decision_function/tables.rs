//! The paper's tables and figures, from our measures.

use super::{Correction, FOLDS, Measure, Series};
use crate::papers::report::{Cell, Chart, Table};
use crate::papers::statistics::{mean, paired_t_test};
use crate::papers::trial::kilobytes;

const BINS: usize = 10;
const PAIR: [Correction; 2] = [Correction::None, Correction::Pruned];
const SYSTEMS: [&str; 4] = ["ME", "ME+CR", "CRF", "CRF+CR"];

impl Series {
    fn each(&self, correction: Correction, figure: impl Fn(&Measure) -> f64) -> Vec<f64> {
        self.outcomes.iter().map(|outcome| figure(&outcome.measures[correction as usize])).collect()
    }

    fn f1(&self, correction: Correction) -> Vec<f64> {
        self.each(correction, |measure| measure.counts.f1())
    }

    fn rules(&self, correction: Correction) -> Cell {
        Cell::Number(mean(self.each(correction, |measure| measure.rules as f64)), 0)
    }

    fn bytes(&self, correction: Correction) -> f64 {
        mean(self.each(correction, |measure| measure.bytes as f64))
    }

    fn gain(&self, correction: Correction) -> Cell {
        Cell::percent(mean(self.f1(correction)) - mean(self.f1(Correction::None)))
    }
}

/// ME, ME+CR, CRF and CRF+CR.
fn four(taggers: &[Series; 2]) -> impl Iterator<Item = (&Series, Correction)> {
    taggers.iter().flat_map(|series| PAIR.map(|correction| (series, correction)))
}

pub fn systems(alone: Option<&Series>, taggers: &[Series; 2], has_test: bool) -> Table {
    let columns = ["System", "Precision", "Recall", "F1", "Rules", "Model kB", "Rules kB", "F1 on the test file"];
    let note = "Exact spans; means of the five turns. ME is maximum entropy, and CR the correction rules that help on \
                the held-out fold, with the decision function. TBL is rules alone, after a lexicon.";
    let mut table = Table::new("Systems", note, &columns[..columns.len() - usize::from(!has_test)]);
    let alone = alone.map(|series| (series.name, (series, Correction::Pruned)));
    for (name, (series, correction)) in alone.into_iter().chain(SYSTEMS.into_iter().zip(four(taggers))) {
        let percent = |figure: fn(&Measure) -> f64| Cell::percent(mean(series.each(correction, figure)));
        let cells = [
            percent(|measure| measure.counts.precision()),
            percent(|measure| measure.counts.recall()),
            percent(|measure| measure.counts.f1()),
            series.rules(correction),
            kilobytes(series.bytes(correction)),
            kilobytes(series.bytes(correction) - series.bytes(Correction::None)),
            percent(|measure| measure.extra.f1()),
        ];
        table.row(name, cells);
    }
    table.with(Chart::Bars(1..4))
}

pub fn folds(taggers: &[Series; 2]) -> Table {
    let note = "p is from a paired t-test against the tagger alone. It is one-sided, as the paper's is.";
    let mut table = Table::new("F1 in each turn", note, &[&["Turn"], &SYSTEMS[..]].concat());
    for turn in 0..FOLDS {
        let cells = four(taggers).map(|(series, correction)| Cell::percent(series.f1(correction)[turn]));
        table.row(&(turn + 1).to_string(), cells);
    }
    let p = |series: &Series| Cell::Number(paired_t_test(&series.f1(PAIR[0]), &series.f1(PAIR[1])), 6);
    table.row("Gain", taggers.iter().flat_map(|series| [Cell::Blank, series.gain(Correction::Pruned)]));
    table.row("p", taggers.iter().flat_map(|series| [Cell::Blank, p(series)]));
    table
}

pub fn decisions(taggers: &[Series; 2]) -> Table {
    let note = "What rules add to F1 when none is dropped for doing harm. The paper learns them from the tagger's errors \
                on its own training data; whowhen learns them from its errors on texts that it did not see.";
    let mut table = Table::new("The decision function", note, &["Rules from", "Rules", "Always applied", "With α"]);
    for series in taggers {
        for (source, always, threshold) in [
            ("own training data", Correction::OwnAlways, Correction::OwnThreshold),
            ("unseen texts", Correction::Always, Correction::Threshold),
        ] {
            table.row(
                &format!("{}, {source}", series.name),
                [series.rules(always), series.gain(always), series.gain(threshold)],
            );
        }
    }
    table
}

pub fn control(taggers: &[Series; 2]) -> Table {
    let note = "Rules often gain by finding more entities. So does a single number, a penalty on the tag O that is \
                tuned on the held-out fold. This is what each adds to F1.";
    let mut table = Table::new("Rules against a penalty on O", note, &["Tagger", "Rules", "Penalty"]);
    for series in taggers {
        table.row(series.name, [Correction::Pruned, Correction::Eager].map(|correction| series.gain(correction)));
    }
    table
}

pub fn margins(series: &Series) -> Table {
    let mut counts = [[0; 2]; BINS];
    for margins in series.outcomes.iter().map(|outcome| &outcome.margins) {
        for (set, leads) in [&margins.mended, &margins.broken].into_iter().enumerate() {
            leads.iter().for_each(|d| counts[((d * BINS as f32) as usize).min(BINS - 1)][set] += 1);
        }
    }
    let alphas = series.outcomes.iter().filter_map(|outcome| outcome.margins.alpha());
    let alpha = mean(alphas.map(|alpha| alpha.min(1.0).into()));
    let note = format!(
        "The units that the rules would change on the held-out folds, by d: how much likelier the tagger holds its own \
         tag. A d below 0 counts in the first bin. The rules win below α, whose mean is {alpha:.3}."
    );
    let mut table =
        Table::new(&format!("Mended and broken after {}", series.name), &note, &["d", "R, mended", "M, broken"]);
    for (bin, counts) in counts.into_iter().enumerate() {
        table.row(
            &format!("{:.1} to {:.1}", bin as f32 / BINS as f32, (bin + 1) as f32 / BINS as f32),
            counts.map(Cell::count),
        );
    }
    table.with(Chart::Histogram(1..3, alpha))
}

pub fn sizes(by_size: &[[Series; 2]]) -> [Table; 3] {
    let table = |title: &str, note: &str, systems: &[&str], cells: &dyn Fn(&[Series; 2]) -> Vec<Cell>| {
        let mut table = Table::new(title, note, &[&["Folds trained on"], systems].concat());
        by_size.iter().for_each(|taggers| table.row(&taggers[0].training_folds.to_string(), cells(taggers)));
        table.with(Chart::Lines(1..1 + systems.len()))
    };
    [
        table("F1 against training size", "The held-out fold and the test fold stay the same.", &SYSTEMS, &|taggers| {
            four(taggers).map(|(series, correction)| Cell::percent(mean(series.f1(correction)))).collect()
        }),
        table("Rules against training size", "How many are kept.", &["ME+CR", "CRF+CR"], &|taggers| {
            taggers.iter().map(|series| series.rules(Correction::Pruned)).collect()
        }),
        table("Model size against training size", "In kB, as the file is written.", &SYSTEMS, &|taggers| {
            four(taggers).map(|(series, correction)| kilobytes(series.bytes(correction))).collect()
        }),
    ]
}

//! Plots of a table's columns, in SVG.

use std::ops::Range;

use super::Table;
use super::html::escape;

const WIDTH: f64 = 480.0;
/// The area within the axes of a plot that has them.
const ACROSS: Range<f64> = 48.0..WIDTH - 8.0;
const UP: Range<f64> = 200.0..20.0;

/// How to plot some columns of a table.
#[derive(Clone, Debug)]
pub enum Chart {
    /// Bars across the page, a group for each row.
    Bars(Range<usize>),
    /// A line for each column, through the rows.
    Lines(Range<usize>),
    /// Counts in equal bins from 0 to 1, one a row, with α marked if it is among them.
    Histogram(Range<usize>, f64),
}

impl Chart {
    pub(super) fn figure(&self, table: &Table) -> String {
        let (Self::Bars(columns) | Self::Lines(columns) | Self::Histogram(columns, _)) = self;
        let plot = Plot { table, columns: columns.clone() };
        let (height, shapes) = match self {
            Self::Bars(_) => plot.bars(),
            Self::Lines(_) => (UP.start + 44.0, plot.lines()),
            Self::Histogram(_, alpha) => (UP.start + 44.0, plot.histogram(*alpha)),
        };
        let key = |(series, name): (usize, &String)| format!("<span class=\"series-{series}\">{}</span>", escape(name));
        let legend: String = table.columns[columns.clone()].iter().enumerate().map(key).collect();
        let title = escape(&table.title);
        format!(
            "<figure><svg viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" aria-label=\"{title}\">{shapes}</svg>\n\
             <figcaption>{legend}</figcaption></figure>\n"
        )
    }
}

struct Plot<'a> {
    table: &'a Table,
    columns: Range<usize>,
}

/// One number of a plot.
struct Point {
    row: usize,
    series: usize,
    value: f64,
}

impl Plot<'_> {
    fn points(&self) -> impl Iterator<Item = Point> {
        self.table.rows.iter().enumerate().flat_map(|(row, cells)| {
            let cells = cells[self.columns.clone()].iter().enumerate();
            cells.filter_map(move |(series, cell)| Some(Point { row, series, value: cell.number()? }))
        })
    }

    fn highest(&self) -> f64 {
        self.points().map(|point| point.value).fold(1.0, f64::max)
    }

    fn bars(&self) -> (f64, String) {
        const THICKNESS: f64 = 14.0;
        let names = self.table.rows.iter().map(|row| row[0].to_string());
        let left =
            (names.clone().map(|name| name.chars().count()).max().unwrap_or(0) as f64 * 7.0 + 24.0).min(WIDTH / 2.0);
        let (group, highest) = (THICKNESS * self.columns.len() as f64, self.highest());
        let top = |row: usize| row as f64 * (group + 8.0);
        let mut shapes: String =
            names.enumerate().map(|(row, name)| text(left - 8.0, top(row) + group / 2.0, "end", &name)).collect();
        for Point { row, series, value } in self.points() {
            let (y, length) = (top(row) + series as f64 * THICKNESS, value / highest * (WIDTH - left - 48.0));
            shapes += &rectangle(series, left, y, length, THICKNESS - 2.0);
            let label = self.table.rows[row][self.columns.start + series].to_string();
            shapes += &text(left + length + 4.0, y + THICKNESS / 2.0, "start", &label);
        }
        (top(self.table.rows.len()), shapes)
    }

    fn lines(&self) -> String {
        let lowest = self.points().map(|point| point.value).fold(self.highest() - 1.0, f64::min);
        let (mut shapes, y) = self.axes(lowest.max(0.0)..self.highest());
        let x = |row: usize| along(ACROSS, (row as f64 + 0.5) / self.table.rows.len() as f64);
        for (row, cells) in self.table.rows.iter().enumerate() {
            shapes += &text(x(row), UP.start + 14.0, "middle", &cells[0].to_string());
        }
        for series in 0..self.columns.len() {
            let mut path = String::new();
            for Point { row, value, .. } in self.points().filter(|point| point.series == series) {
                path += &format!("{:.1},{:.1} ", x(row), y(value));
                shapes +=
                    &format!("<circle class=\"series-{series}\" cx=\"{:.1}\" cy=\"{:.1}\" r=\"3\"/>", x(row), y(value));
            }
            shapes += &format!("<polyline class=\"series-{series}\" points=\"{path}\"/>");
        }
        shapes
    }

    fn histogram(&self, alpha: f64) -> String {
        let (mut shapes, y) = self.axes(0.0..self.highest());
        let bins = self.table.rows.len() as f64;
        let width = (ACROSS.end - ACROSS.start) / bins / (self.columns.len() as f64 + 0.5);
        for edge in (0..=self.table.rows.len()).map(|edge| edge as f64 / bins) {
            shapes += &text(along(ACROSS, edge), UP.start + 14.0, "middle", &edge.to_string());
        }
        for Point { row, series, value } in self.points() {
            let x = along(ACROSS, row as f64 / bins) + (series as f64 + 0.25) * width;
            shapes += &rectangle(series, x, y(value), width, UP.start - y(value));
        }
        if (0.0..=1.0).contains(&alpha) {
            let x = along(ACROSS, alpha);
            shapes += &format!(
                "<line class=\"mark\" x1=\"{x:.1}\" x2=\"{x:.1}\" y1=\"{}\" y2=\"{}\"/>",
                UP.start,
                UP.end - 4.0
            );
            shapes += &text(x, UP.end - 12.0, "middle", &format!("α = {alpha:.3}"));
        }
        shapes
    }

    /// Level lines at round numbers that take in `values`, and the height at which a value stands among them.
    fn axes(&self, values: Range<f64>) -> (String, impl Fn(f64) -> f64) {
        let least_step = ((values.end - values.start) / 5.0).max(1.0);
        let power = 10f64.powf(least_step.log10().floor());
        let step = power * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= least_step).unwrap_or(10.0);
        let (first, last) = ((values.start / step).floor(), (values.end / step).ceil());
        let y = move |value: f64| along(UP, (value / step - first) / (last - first));
        let mut shapes = text(along(ACROSS, 0.5), UP.start + 34.0, "middle", &self.table.columns[0]);
        for level in (first as i64..=last as i64).map(|level| level as f64 * step) {
            let (y, Range { start, end }) = (y(level), ACROSS);
            shapes += &format!("<line x1=\"{start}\" x2=\"{end}\" y1=\"{y:.1}\" y2=\"{y:.1}\"/>");
            shapes += &text(start - 6.0, y, "end", &level.to_string());
        }
        (shapes, y)
    }
}

fn along(range: Range<f64>, share: f64) -> f64 {
    range.start + share * (range.end - range.start)
}

fn text(x: f64, y: f64, anchor: &str, text: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\">{}</text>", escape(text))
}

fn rectangle(series: usize, x: f64, y: f64, width: f64, height: f64) -> String {
    format!("<rect class=\"series-{series}\" x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\"/>")
}

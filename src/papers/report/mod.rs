//! An experiment's figures, held once and shown as a web page, as JSON and as plain text.

mod chart;
mod html;

use std::fmt;

pub use chart::Chart;
use serde_json::{Map, Value, json};

/// One entry of a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Text(String),
    /// With how many decimals it is shown to.
    Number(f64, usize),
    Blank,
}

impl Cell {
    /// A share from 0 to 1, shown from 0 to 100.
    pub fn percent(share: f64) -> Self {
        Self::Number(100.0 * share, 2)
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count as f64, 0)
    }

    fn number(&self) -> Option<f64> {
        if let Self::Number(number, _) = self { Some(*number) } else { None }
    }

    fn json(&self) -> Value {
        match self {
            Self::Text(text) => json!(text),
            Self::Number(..) => self.to_string().parse().unwrap_or_default(),
            Self::Blank => Value::Null,
        }
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => out.write_str(text),
            Self::Number(number, decimals) => write!(out, "{number:.decimals$}"),
            Self::Blank => Ok(()),
        }
    }
}

/// A table, whose first column names its rows, and the plots drawn from it.
#[derive(Clone, Debug)]
pub struct Table {
    title: String,
    note: String,
    columns: Vec<String>,
    rows: Vec<Vec<Cell>>,
    charts: Vec<Chart>,
}

impl Table {
    pub fn new(title: &str, note: &str, columns: &[&str]) -> Self {
        let columns = columns.iter().map(|&column| column.into()).collect();
        Self { title: title.into(), note: note.into(), columns, rows: Vec::new(), charts: Vec::new() }
    }

    pub fn row(&mut self, name: &str, cells: impl IntoIterator<Item = Cell>) {
        let mut row: Vec<Cell> = [name.into()].into_iter().chain(cells).collect();
        row.resize(self.columns.len(), Cell::Blank);
        self.rows.push(row);
    }

    pub fn with(mut self, chart: Chart) -> Self {
        self.charts.push(chart);
        self
    }

    fn is_numeric(&self, column: usize) -> bool {
        self.rows.iter().any(|row| row[column].number().is_some())
    }

    fn json(&self) -> Value {
        let row = |row: &Vec<Cell>| self.columns.iter().cloned().zip(row.iter().map(Cell::json)).collect::<Map<_, _>>();
        json!({ "title": self.title, "note": self.note, "rows": self.rows.iter().map(row).collect::<Vec<_>>() })
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.rows.iter().map(|row| row.iter().map(Cell::to_string).collect());
        let lines: Vec<Vec<String>> = [self.columns.clone()].into_iter().chain(rows).collect();
        writeln!(out, "{}", self.title)?;
        for line in &lines {
            let padded = line.iter().enumerate().map(|(column, text)| {
                let width = lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
                if self.is_numeric(column) { format!("  {text:>width$}") } else { format!("  {text:<width$}") }
            });
            writeln!(out, "{}", padded.collect::<String>().trim_end())?;
        }
        Ok(())
    }
}

/// All that an experiment found. It prints as plain text.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) title: String,
    /// The data and the method.
    pub(super) about: String,
    pub(super) tables: Vec<Table>,
}

impl Report {
    /// A web page that needs no other file.
    pub fn html(&self) -> String {
        html::page(self)
    }

    /// The page's figures.
    pub fn json(&self) -> Value {
        let tables: Vec<Value> = self.tables.iter().map(Table::json).collect();
        json!({ "title": self.title, "about": self.about, "tables": tables })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}\n{}", self.title, self.about)?;
        self.tables.iter().try_for_each(|table| write!(out, "\n{table}"))
    }
}

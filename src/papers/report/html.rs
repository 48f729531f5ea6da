//! A report as one web page.

use super::{Report, Table};

pub(super) fn page(report: &Report) -> String {
    let (title, about) = (escape(&report.title), escape(&report.about));
    let sections: String = report.tables.iter().map(section).collect();
    let style = include_str!("page.css");
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n\
         <main>\n<h1>{title}</h1>\n<p>{about}</p>\n{sections}</main>\n</html>\n"
    )
}

fn section(table: &Table) -> String {
    let line = |tag: &str, texts: Vec<String>| {
        let cells = texts.iter().enumerate().map(|(column, text)| {
            let class = if table.is_numeric(column) { " class=\"number\"" } else { "" };
            format!("<{tag}{class}>{}</{tag}>", escape(text))
        });
        format!("<tr>{}</tr>\n", cells.collect::<String>())
    };
    let head = line("th", table.columns.clone());
    let body: String = table.rows.iter().map(|row| line("td", row.iter().map(ToString::to_string).collect())).collect();
    let charts: String = table.charts.iter().map(|chart| chart.figure(table)).collect();
    let (title, note) = (escape(&table.title), escape(&table.note));
    format!(
        "<section>\n<h2>{title}</h2>\n<p>{note}</p>\n{charts}<div class=\"scroll\" tabindex=\"0\"><table>\n\
         <thead>{head}</thead>\n<tbody>\n{body}</tbody>\n</table></div>\n</section>\n"
    )
}

/// Text that stays text between tags and within double quotes.
pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

//! `--markdown`: the table for a pull request.
//!
//! Paths and programs' output must stay text. Escaping is not enough, since GitHub links
//! `@name`, `#12` and addresses even then. It leaves code alone, so whatever is not a
//! plain word is written as code.

use super::grid::Grid;
use super::row::{Row, column_titles, totals};
use crate::text::tr;

pub(crate) fn table<'a>(rows: impl IntoIterator<Item = &'a Row>) -> String {
    let (puzzle, program) = (tr!("puzzle", "문제"), tr!("program", "소스"));
    let mut text = head(&[&[puzzle, program][..], &column_titles()].concat());
    for row in rows {
        let verdict = marked(row, &row.verdict_name());
        text += &line(&[
            words(&row.puzzle),
            code(&row.program),
            verdict,
            code(&row.input),
            prose(&row.remark),
        ]);
    }
    text
}

/// Those of its `rows` that are rejected follow it, with their inputs.
pub(crate) fn grid(grid: &Grid, rows: &[Row]) -> String {
    let mut text = head(&grid.titles());
    for (member, cells, share) in grid.lines() {
        let cells = cells
            .iter()
            .map(|cell| cell.as_ref().map(|(row, it)| marked(row, it)).unwrap_or_default());
        text += &line(&[vec![words(&member)], cells.collect(), vec![share]].concat());
    }
    if rows.iter().any(Row::is_rejected) {
        text = text + "\n" + &table(rows.iter().filter(|row| row.is_rejected()));
    }
    text
}

/// What stands below either table.
pub(crate) fn ending(rows: &[Row], footnotes: &[String]) -> String {
    format!("\n**{}**\n{}", totals(rows), paragraphs(footnotes))
}

pub(crate) fn paragraphs(sentences: &[String]) -> String {
    sentences.iter().flat_map(|it| ["\n".into(), prose(it), "\n".into()]).collect()
}

fn head(titles: &[String]) -> String {
    let titles: Vec<_> = titles.iter().map(|title| words(title)).collect();
    format!("{}{}|\n", line(&titles), "|---".repeat(titles.len()))
}

fn line(cells: &[String]) -> String {
    format!("| {} |\n", cells.join(" | "))
}

fn marked(row: &Row, verdict: &str) -> String {
    let mark = match row.verdict {
        None => "➖",
        Some(_) if row.is_accepted() => "✅",
        Some(_) => "❌",
    };
    format!("{mark} {verdict}")
}

/// A sentence in which backquotes set off quotations. If any does not, as in a linker's
/// message or a file's name, they are all kept as text.
fn prose(sentence: &str) -> String {
    let pieces: Vec<_> = sentence.split('`').collect();
    let is_quoted = |it: &[&str]| {
        !it[1].trim().is_empty()
            && !it[0].ends_with(|c: char| c.is_alphanumeric() || c == '/')
            && !it[2].starts_with(|c: char| c.is_ascii_alphanumeric())
    };
    if pieces.len() % 2 == 0 || !pieces.windows(3).step_by(2).all(is_quoted) {
        return words(sentence);
    }
    let piece = |(index, piece): (usize, &&str)| match index % 2 {
        0 => words(piece),
        _ => code(piece),
    };
    pieces.iter().enumerate().map(piece).collect()
}

fn words(text: &str) -> String {
    text.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

fn word(word: &str) -> String {
    let inside = word.trim_start_matches('(').trim_end_matches([')', ',', '.', ':', ';', '?']);
    let is_a_number = inside.chars().all(|c| c.is_ascii_digit() || ".초".contains(c));
    if !word.contains(char::is_alphanumeric) {
        entities(word)
    } else if is_a_number || inside.chars().all(|c| !c.is_ascii_punctuation() || "'+-(".contains(c))
    {
        word.into()
    } else {
        tagged(word)
    }
}

/// Backquotes are easier to read in the raw text, where nothing can break out of them.
fn code(text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else if text.contains(['`', '|', '\\', '<', '>', '[']) {
        tagged(text)
    } else {
        format!("`{text}`")
    }
}

fn tagged(text: &str) -> String {
    format!("<code>{}</code>", entities(text))
}

fn entities(text: &str) -> String {
    let is_special = |c: char| c.is_ascii_punctuation() && !",;()=+-'".contains(c);
    text.chars()
        .map(|c| if is_special(c) { format!("&#{};", u32::from(c)) } else { c.into() })
        .collect()
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

    use super::*;

    /// Read back by a real parser, a cell has its text, and no markup but code.
    #[test]
    fn any_text_stays_text() {
        for hostile in [
            "a|b \\| c\\",
            "<img src=x onerror=y> </code> <!--",
            "[a](http://b.example) ![c](d) www.e.example",
            "*a* __b__ ~~c~~ $d$ &amp; :tada:",
            "@everyone #12",
            "a`b``c @d",
            "undefined reference to `main'",
        ] {
            let row = Row::not_judged(
                "1697".into(),
                hostile,
                &format!("it prints `{hostile}` {hostile}"),
            );
            let text = table(&[row]);
            let (mut cells, mut bare, mut is_code) = (Vec::<String>::new(), String::new(), false);
            for event in Parser::new_ext(&text, Options::all() - Options::ENABLE_SMART_PUNCTUATION)
            {
                match event {
                    Event::Start(Tag::TableCell) => cells.push(String::new()),
                    Event::End(TagEnd::Table) => break,
                    Event::Start(Tag::Table(_) | Tag::TableHead | Tag::TableRow)
                    | Event::End(_) => {}
                    Event::InlineHtml(tag) if ["<code>", "</code>"].contains(&&*tag) => {
                        is_code = &*tag == "<code>";
                    }
                    Event::Code(code) => *cells.last_mut().unwrap() += &code,
                    Event::Text(words) => {
                        *cells.last_mut().unwrap() += &words;
                        bare += if is_code { "" } else { &words };
                    }
                    markup => panic!("{markup:?} in {text}"),
                }
            }
            assert_eq!((cells.len(), &*cells[6]), (10, hostile), "{text}");
            assert!(cells[9].ends_with(hostile), "{text}");
            assert!(
                !["@e", "@d", "#1", "www.", "//", ":tada:"].iter().any(|it| bare.contains(it)),
                "{bare}"
            );
        }
    }
}

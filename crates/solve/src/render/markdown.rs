//! `--markdown`: the table for a pull request.
//!
//! Paths and programs' output must stay text. Escaping is not enough, since GitHub links
//! `@name`, `#12` and addresses even then. It leaves code alone, so whatever is not a
//! plain word is written as code.

use std::fmt::Write;

use super::row::{Row, column_titles, totals};
use crate::text::tr;

pub(crate) fn markdown(rows: &[Row], footnote: Option<&str>) -> String {
    let (puzzle, program) = (tr!("puzzle", "문제"), tr!("program", "소스"));
    let mut text = format!("| {puzzle} | {program} | {} |\n", column_titles().join(" | "));
    text += "|---|---|---|---|---|\n";
    for row in rows {
        let mark = match row.verdict {
            None => "➖",
            Some(_) if row.is_accepted() => "✅",
            Some(_) => "❌",
        };
        let (program, input, remark) = (code(&row.program), code(&row.input), prose(&row.remark));
        let (puzzle, verdict) = (words(&row.puzzle), row.verdict_name());
        let _ = writeln!(text, "| {puzzle} | {program} | {mark} {verdict} | {input} | {remark} |");
    }
    let footnote = footnote.map(|it| format!("\n{}\n", prose(it))).unwrap_or_default();
    format!("{text}\n**{}**\n{footnote}", totals(rows))
}

/// A sentence in which backquotes set off quotations.
fn prose(sentence: &str) -> String {
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => words(piece),
        _ => code(piece),
    };
    sentence.split('`').enumerate().map(piece).collect()
}

fn words(text: &str) -> String {
    text.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

fn word(word: &str) -> String {
    let inside = word.trim_start_matches('(').trim_end_matches([')', ',', '.', ':', ';', '?']);
    let is_a_number = inside.chars().all(|c| c.is_ascii_digit() || c == '.');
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
        ] {
            let row = Row::not_judged(
                "1697".into(),
                hostile,
                &format!("it prints `{hostile}` {hostile}"),
            );
            let text = markdown(&[row], None);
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
            assert!(
                !["@e", "@d", "#1", "www.", "//", ":tada:"].iter().any(|it| bare.contains(it)),
                "{bare}"
            );
        }
    }
}

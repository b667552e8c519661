//! A query that is given as arguments: `solve hide-seek 5 17`.

use std::ffi::OsString;
use std::io::Cursor;
use std::path::Path;

use puzzle_core::InputError;
use puzzle_core::erased::Rules;

use crate::cli::help::field_names;
use crate::input::spell;
use crate::registry;
use crate::text::{Misuse, lang, tr};

/// The query in `words`, or `None` if they name a file or are absent.
pub(super) fn read(rules: &Rules, words: &[OsString]) -> Result<Option<Vec<u32>>, Misuse> {
    let texts: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    match words {
        [] => Ok(None),
        // One word is a file, unless there is no such file and it reads as a query: "5 17".
        [word] if word == "-" || Path::new(word).symlink_metadata().is_ok() => Ok(None),
        [_] => Ok(parse(rules, &texts[0]).ok()),
        _ if words.len() != rules.fields.len() || !texts.iter().all(|text| is_numeric(text)) => {
            Err(Misuse(how_to_give(rules)))
        }
        _ => parse(rules, &texts.join(" ")).map(Some).map_err(|error| match error {
            // Arguments have no lines and columns.
            Some(InputError::Invalid { fault, .. }) => Misuse(fault.words(lang())),
            _ => Misuse(how_to_give(rules)),
        }),
    }
}

/// Whether `text` is meant as a number, rightly written or not.
pub(super) fn is_numeric(text: &str) -> bool {
    text.contains(char::is_numeric) && !text.contains(char::is_alphabetic)
}

pub(super) fn how_to_give(rules: &Rules) -> String {
    let (name, fields, sample) =
        (registry::command(rules), field_names(rules), spell(rules.samples[0].0));
    tr!(
        "give either the numbers {fields}, as in `solve {name} {sample}`, or one file",
        "`solve {name} {sample}`처럼 {fields} 값을 적거나, 파일 하나를 적으세요",
    )
}

/// Reads `line` as a file with just that query.
pub(super) fn parse(rules: &Rules, line: &str) -> Result<Vec<u32>, Option<InputError>> {
    let text = if rules.counted { format!("1\n{line}") } else { line.into() };
    let mut reader = rules.reader(Box::new(Cursor::new(text)));
    let query = reader.next_query()?.ok_or(None)?.to_vec();
    if reader.next_query()?.is_some() { Err(None) } else { Ok(query) }
}

//! Words in both languages, written side by side so that neither can be left out.

mod decode;
mod figures;
mod lines;
pub(crate) mod particles;

use puzzle_core::Lang;

pub(crate) use decode::as_text;
pub use decode::{decoded, decoded_text};
pub use figures::size;
pub(crate) use figures::{milliseconds, quoted, trail};
pub(crate) use lines::{plain_text, trimmed};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text {
    pub(crate) english: String,
    pub(crate) korean: String,
}

impl Text {
    pub(crate) fn join(texts: &[Self], between: &str) -> Self {
        let all = |lang| texts.iter().map(|it| it.pick(lang)).collect::<Vec<_>>().join(between);
        Self { english: all(Lang::English), korean: all(Lang::Korean) }
    }

    pub(crate) fn pick(&self, lang: Lang) -> String {
        lang.pick(&self.english, &self.korean).clone()
    }
}

/// The English, a semicolon, then the Korean. Each is written as for `format!`.
macro_rules! text {
    ($english:literal $(, $first:expr)*; $korean:literal $(, $second:expr)* $(,)?) => {
        $crate::text::Text {
            english: format!($english $(, $first)*),
            korean: format!($korean $(, $second)*),
        }
    };
}
pub(crate) use text;

/// `1 move`, `2 moves`.
pub(crate) fn moves(count: impl TryInto<u64>) -> String {
    match count.try_into().unwrap_or_default() {
        1 => "1 move".into(),
        count => format!("{count} moves"),
    }
}

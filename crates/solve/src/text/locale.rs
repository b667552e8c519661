//! Which language to speak.

use std::env;
use std::sync::LazyLock;

use puzzle_core::Lang;

/// The language of `--lang`, or else of the system. It is looked up on first use, and
/// a plain answer never needs it.
pub(crate) fn lang() -> Lang {
    static LANG: LazyLock<Lang> = LazyLock::new(|| {
        let tag = from_arguments().or_else(from_environment).or_else(from_system);
        // Such as `ko`, `ko-KR` or `ko_KR.UTF-8`, but not `kok`, which is Konkani.
        let is_korean = |tag: String| tag.split(['-', '_', '.', '@', ':']).next() == Some("ko");
        if tag.is_some_and(is_korean) { Lang::Korean } else { Lang::English }
    });
    *LANG
}

/// The parser's own help and errors need the language, so it is read ahead of the parser.
fn from_arguments() -> Option<String> {
    let words = env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = words.take_while(|word| word != "--");
    let flag = words.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    let value = flag.strip_prefix("--lang=").map(String::from).or_else(|| words.next());
    value.filter(|value| value == "ko" || value == "en")
}

/// As gettext has it: the first of three variables is the locale, and `LANGUAGE`
/// overrides any locale but C.
fn from_environment() -> Option<String> {
    let value = |name| env::var(name).ok().filter(|value| !value.is_empty());
    match ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(value) {
        Some(locale) if locale == "C" || locale == "POSIX" => Some(locale),
        locale => value("LANGUAGE").or(locale),
    }
}

#[cfg(any(windows, target_os = "macos"))]
use sys_locale::get_locale as from_system;

#[cfg(not(any(windows, target_os = "macos")))]
fn from_system() -> Option<String> {
    None
}

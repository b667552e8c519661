//! Line ends, and the blanks before them.

/// `text` as Linux would have it: with LF, and with no final Ctrl-Z.
pub(crate) fn plain_text(mut text: String) -> String {
    text.truncate(text.trim_end_matches('\x1a').len());
    if !text.contains('\r') {
        return text;
    }
    text.replace(if text.contains('\n') { "\r\n" } else { "\r" }, "\n")
}

/// `text` with no blanks at the end of a line, and just one line end after the last.
pub(crate) fn trimmed(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len() + 1);
    for line in text.trim_ascii_end().split('\n') {
        tidy.extend([line.trim_ascii_end(), "\n"]);
    }
    tidy
}

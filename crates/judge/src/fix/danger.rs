//! What an edited program must not be let near. It runs with the user's rights.
//!
//! An edit may wake any statement, even one behind `if DEBUG`. So a program is searched only
//! if all that it could write is its output and files in its own scratch folder. The names of
//! its files must be written out, and the statements that hold them are never edited.

use super::syntax::{Kind, Node, Syntax};
use crate::program::{Language, tokens};

/// Python can do no harm but through a module, so the harmless ones are named.
const PURE_MODULES: &str = "__future__ abc array atexit bisect cmath collections copy dataclasses \
    datetime decimal enum fractions functools gc heapq io itertools math numbers operator pprint \
    queue random re statistics string sys threading time typing";
const PURE_IN_OS: [&str; 4] = ["read", "write", "fstat", "_exit"];
/// Its ways to reach a module without importing it.
const PYTHON: &str = "eval exec __import__ getattr modules globals __builtins__";
const C: &str = "system popen _popen fork vfork clone execl execlp execle execv execvp execve \
    spawnl spawnv _spawnl _spawnv posix_spawn kill syscall unlink _unlink unlinkat rmdir _rmdir \
    rename truncate chmod filesystem socket dlopen WinExec";
const IN_WINDOWS: [&str; 5] =
    ["CreateProcess", "ShellExecute", "DeleteFile", "RemoveDirectory", "MoveFile"];
const JAVA: &str = "ProcessBuilder ProcessHandle exec Files deleteOnExit renameTo Socket URL \
    forName reflect loadLibrary";
/// Calls and types whose first argument is a file.
const OPENERS: &str = "open fopen freopen fopen_s freopen_s creat FileIO ifstream ofstream fstream \
    File FileReader FileWriter FileInputStream FileOutputStream RandomAccessFile PrintWriter \
    PrintStream Formatter";
/// Types that can only read their file.
const READERS: &str = "ifstream FileReader FileInputStream Scanner";
/// What may stand in the place of a file's name.
const STREAMS: &str = "stdin stdout stdin.fileno() stdout.fileno() sys.stdin.fileno() \
    sys.stdout.fileno() FileDescriptor.in FileDescriptor.out System.out System.err";

fn is_in(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|it| it == word)
}

/// The first word by which the program could change a file, start a process or the like,
/// and its line.
pub(super) fn danger<'t>(syntax: &'t Syntax<'t>) -> Option<(&'t str, u32)> {
    let mut words = syntax.root().all();
    words.retain(|node| node.parts().is_empty() && !node.is(Kind::Text));
    if let Some(word) = words.iter().find(|&&word| is_dangerous(word) || opens_any_file(word)) {
        return Some((word.text(), word.line()));
    }
    // A path counts wherever it stands, since a macro or another name may do the opening.
    let only_read: Vec<_> = words.into_iter().filter_map(file_only_read).collect();
    let far_path = tokens(syntax.text, syntax.language).into_iter().find(|token| {
        token.is_a_far_path() && !only_read.iter().any(|it| it.range().contains(&token.offset))
    })?;
    Some((far_path.text, far_path.line))
}

fn is_dangerous(word: Node) -> bool {
    let call = word.within(Kind::Call).filter(|call| call.callee() == Some(word));
    let is_called_with =
        |name, count| word.text() == name && call.is_some_and(|it| it.arguments().len() == count);
    match word.syntax.language {
        Language::Python => is_in(PYTHON, word.text()) || is_a_foreign_module(word),
        Language::Java => is_in(JAVA, word.text()) || is_called_with("delete", 0),
        _ => {
            // A macro's body is not parsed, so any word in it counts.
            let mut pieces = word.text().split(|c: char| !c.is_alphanumeric() && c != '_');
            let is_in_a_macro = word.raw_kind() == "preproc_arg";
            let is_one = |it| {
                is_in(C, it)
                    || is_in_a_macro && it == "remove"
                    || IN_WINDOWS.iter().any(|name| str::starts_with(it, name))
            };
            let is_a_function = call.is_some_and(|call| call.receiver().is_none());
            let is_used = is_a_function || is_in_a_macro || word.text() == "filesystem";
            is_used && pieces.any(is_one) || is_a_function && is_called_with("remove", 1)
        }
    }
}

fn is_a_foreign_module(word: Node) -> bool {
    let Some(import) = word.ancestors().find(|it| it.raw_kind().starts_with("import_")) else {
        let member =
            word.parent().filter(|it| it.is(Kind::Member)).and_then(|it| it.field("attribute"));
        return word.text() == "os" && !member.is_some_and(|it| PURE_IN_OS.contains(&it.text()));
    };
    let is_pure = |name: &str| is_in(PURE_MODULES, name.split(['.', ' ']).next().unwrap_or(name));
    match import.field("module_name") {
        Some(module) if module.text() == "os" => {
            word.text() != "os" && !PURE_IN_OS.contains(&word.text())
        }
        Some(module) => !is_pure(module.text()),
        None => import
            .parts()
            .iter()
            .any(|it| it.contains(word) && it.text() != "os" && !is_pure(it.text())),
    }
}

/// The arguments that follow a word which opens a file, from the file's name on.
fn opened(word: Node) -> Option<Vec<Node>> {
    if !is_in(OPENERS, word.text()) {
        return None;
    }
    let is_a_list =
        |it: &Node| it.raw_kind().ends_with("_list") && it.range().start >= word.range().end;
    let owner = word.ancestors().take(3).take_while(|it| !it.is(Kind::Block)).last()?;
    let list = owner.all().into_iter().find(is_a_list)?;
    let between = &word.syntax.text[word.range().end..list.range().start];
    if !between.trim().chars().all(|c| c.is_alphanumeric() || c == '_') {
        return None;
    }
    // `fopen_s` first takes the place for its result.
    let before_the_name = usize::from(word.text().ends_with("_s"));
    Some(list.parts().into_iter().skip(before_the_name).collect())
}

/// Whether it opens a file whose name is worked out, so that an edit elsewhere could change it.
fn opens_any_file(word: Node) -> bool {
    let is_fixed = |it: &Node| {
        it.is(Kind::Number)
            || is_in(STREAMS, it.text())
            || it.is(Kind::Text) && !it.text().contains('{')
            || it.raw_kind() == "object_creation_expression"
    };
    opened(word).is_some_and(|arguments| arguments.first().is_some_and(|it| !is_fixed(it)))
}

/// The name of the file that `word` opens, if it is opened only to be read.
fn file_only_read(word: Node) -> Option<Node> {
    let arguments = opened(word)?;
    let is_a_reader = |it: Node| is_in(READERS, it.text());
    let only_reads = match arguments.get(1).filter(|it| !it.text().starts_with("encoding")) {
        Some(mode) => {
            mode.is(Kind::Text) && is_in("r rb rt", mode.text().trim_matches(['"', '\'']))
        }
        None if word.text() == "File" => {
            word.ancestors().nth(2)?.field("type").is_some_and(is_a_reader)
        }
        None => word.syntax.is_python() || is_a_reader(word),
    };
    arguments.first().copied().filter(|name| only_reads && name.is(Kind::Text))
}

/// The statements that open a file, or call into the system.
pub(super) fn untouchable<'t>(syntax: &'t Syntax<'t>) -> Vec<Node<'t>> {
    let names_a_file = |word: &Node| {
        opened(*word).is_some_and(|it| {
            it.iter().any(|it| it.is(Kind::Text) && !it.text().contains("/dev/stdin"))
        })
    };
    let all = syntax.root().all();
    let openings = all
        .iter()
        .filter(|word| word.parts().is_empty() && names_a_file(word))
        .filter_map(|word| word.statement());
    let is_a_system_call = |call: &&Node| {
        call.is(Kind::Call)
            && (call.receiver().is_some_and(|it| it.text() == "os")
                || call.callee().is_some_and(|it| is_in(OPENERS, it.text())))
    };
    openings.chain(all.iter().filter(is_a_system_call).copied()).collect()
}

#[test]
fn a_program_is_searched_only_if_it_can_do_no_harm() {
    use Language::{C, Cpp, Java, Python};
    for (language, text, word) in [
        (Python, "import sys, os\nx = os.read(0, 9); a.remove(x); open(0).read()", None),
        (Python, "from collections import deque as d\nimport heapq as h\nopen('in.txt')", None),
        (Python, "import os\nos.remove('a')", Some("os")),
        (Python, "import os as o", Some("os")),
        (Python, "from os import read, system", Some("system")),
        (Python, "import sys, subprocess", Some("subprocess")),
        (Python, "from pathlib import Path", Some("pathlib")),
        (Python, "__import__('os')", Some("__import__")),
        (Python, "open(f'{n}.txt', 'w')", Some("open")),
        (
            C,
            "int system, open; int main() { freopen(\"a\", \"w\", stdout); puts(\"system()\"); }",
            None,
        ),
        (C, "int main() { remove(\"a\"); }", Some("remove")),
        (C, "#define GO system(\"pause\")\n", Some("system(\"pause\")")),
        (Cpp, "int main() { list.remove(1); remove(a, b, 0); ifstream in(\"a\"); }", None),
        (Cpp, "int main() { std::system(\"ls\"); }", Some("system")),
        (Cpp, "int main() { std::ofstream out(name + \".txt\"); }", Some("ofstream")),
        (Cpp, "namespace fs = std::filesystem;", Some("filesystem")),
        (
            Java,
            "class A { void f() { text.delete(0, 1); new FileReader(new File(\"a\")); } }",
            None,
        ),
        (Java, "class A { void f() { new File(\"a\").delete(); } }", Some("delete")),
        (Java, "class A { void f() { Runtime.getRuntime().exec(\"ls\"); } }", Some("exec")),
        (Java, "class A { void f() { new PrintWriter(System.out); } }", None),
        (Java, "class A { void f() { new PrintWriter(folder + name); } }", Some("PrintWriter")),
        (Python, "open(stdout_name, 'w')", Some("open")),
        (C, "int main() { fopen_s(&file, name, \"w\"); }", Some("fopen_s")),
    ] {
        let syntax = Syntax::parse(text, language).unwrap();
        assert_eq!(danger(&syntax).map(|(word, _)| word), word, "{text}");
    }
}

#[test]
fn a_file_outside_the_scratch_folder_may_be_read_but_not_written() {
    use Language::{C, Cpp, Java, Python};
    for (language, code, may_write) in [
        (Python, "if DEBUG: sys.stdout = open(PATH, 'w')", true),
        (Python, "open(PATH, mode='a')", true),
        (Python, "open(PATH, 'r+')", true),
        (Python, "o = open; o(PATH, 'w')", true),
        (Python, "open(PATH); open(PATH, 'rb'); open(PATH, encoding='utf-8')", false),
        (C, "int main() { if (local) freopen(PATH, \"w\", stdout); }", true),
        (C, "#define OUT freopen(PATH, \"w\", stdout)\n", true),
        (C, "int main() { freopen(PATH, \"r\", stdin); fopen_s(&f, PATH, \"r\"); }", false),
        (Cpp, "int main() { ofstream out; out.open(PATH); }", true),
        (Cpp, "int main() { std::ifstream in(PATH); }", false),
        (Java, "class A { void f() { System.setOut(new PrintStream(PATH)); } }", true),
        (Java, "class A { void f() { File f = new File(PATH); } }", true),
        (
            Java,
            "class A { void f() { new Scanner(new File(PATH)); new FileReader(PATH); } }",
            false,
        ),
    ] {
        let far = ["/home/a/notes.txt", "../notes.txt", "a/../../b", r"C:\\notes", r"..\\notes"];
        for path in far.into_iter().chain(["out.txt", "./a/b.txt", "/dev/stdout"]) {
            let text = code.replace("PATH", &format!("\"{path}\""));
            let syntax = Syntax::parse(&text, language).unwrap();
            assert_eq!(danger(&syntax).is_some(), may_write && far.contains(&path), "{text}");
        }
    }
}

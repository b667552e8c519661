//! What an edited program must not be let near. It runs with the user's rights.
//!
//! A program is searched only if all that it can reach is its input, its output, and
//! files whose names are written out. The statements that name those are never edited.

use super::syntax::{Kind, Node, Syntax};
use crate::program::Language;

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
    File FileReader FileWriter FileInputStream FileOutputStream RandomAccessFile";

fn is_in(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|it| it == word)
}

/// The first word by which the program could delete a file, start a process or the like.
pub(super) fn danger<'t>(syntax: &'t Syntax<'t>) -> Option<Node<'t>> {
    let words = syntax.root().all().into_iter().filter(|node| node.parts().is_empty());
    words
        .filter(|word| !word.is(Kind::Text))
        .find(|&word| is_dangerous(word) || opens_any_file(word))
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

/// The arguments that follow a word which opens a file.
fn opened(word: Node) -> Option<Vec<Node>> {
    let is_a_list =
        |it: &Node| it.raw_kind().ends_with("_list") && it.range().start >= word.range().end;
    let owner = word
        .ancestors()
        .take(3)
        .take_while(|it| !it.is(Kind::Block))
        .filter(|_| is_in(OPENERS, word.text()))
        .last()?;
    let list = owner.all().into_iter().find(is_a_list)?;
    let between = &word.syntax.text[word.range().end..list.range().start];
    between.trim().chars().all(|c| c.is_alphanumeric() || c == '_').then(|| list.parts())
}

/// Whether it opens a file whose name is worked out, so that an edit elsewhere could change it.
fn opens_any_file(word: Node) -> bool {
    let is_fixed = |it: &Node| {
        let is_a_stream =
            ["stdin", "stdout", "FileDescriptor", "&"].iter().any(|name| it.text().contains(name));
        it.is(Kind::Number)
            || is_a_stream
            || it.is(Kind::Text) && !it.text().contains('{')
            || it.raw_kind() == "object_creation_expression"
    };
    opened(word).is_some_and(|arguments| arguments.first().is_some_and(|it| !is_fixed(it)))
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
    ] {
        let syntax = Syntax::parse(text, language).unwrap();
        assert_eq!(danger(&syntax).map(Node::text), word, "{text}");
    }
}

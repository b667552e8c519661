//! Which file of a problem's folder does what. Its name alone decides.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use walkdir::WalkDir;

use super::content::read_text;
use super::metadata::Metadata;
use crate::program::{Program, Source};
use crate::report::Obstacle;
use crate::text::text;

/// The collection has solutions in these languages too, and we cannot build them.
const OTHER_EXTENSIONS: [&str; 3] = ["go", "kt", "cs"];
pub(super) const TESTLIB: &str = "testlib.h";
const METADATA: [&str; 2] = ["metadata.yaml", "metadata.yml"];
/// What may hold the statement, the best first.
const STATEMENTS: [&str; 3] = ["description.md", "readme.md", "readme.txt"];
const LARGEST_STATEMENT: usize = 1 << 20;
const TESTLIB_PLACES: [&str; 2] = [TESTLIB, "third_party/testlib/testlib.h"];
/// A folder with more files than this is not one problem's.
const MOST_FILES: usize = 5000;

/// A problem, as the files that describe it.
#[derive(Clone, Debug, Default)]
pub struct Folder {
    pub(super) path: PathBuf,
    pub(super) metadata: Metadata,
    pub(super) solutions: Vec<PathBuf>,
    /// Each prints an input for any seed.
    pub(super) generators: Vec<PathBuf>,
    /// The samples first.
    pub(super) fixed: Vec<Fixed>,
    pub(super) validator: Option<PathBuf>,
    pub(super) checker: Option<PathBuf>,
    pub(super) interactor: Option<PathBuf>,
    /// The user's own choice of a right solution. It is then the only one.
    pub(super) trusted: Option<PathBuf>,
    /// What looks like a test or a helper, and has no part.
    pub(super) unused: Vec<PathBuf>,
    /// What the programs may include.
    pub(super) headers: Vec<PathBuf>,
}

/// How far a folder can be used, by the names of its files.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Readiness {
    Ready,
    /// It has no right solution, but some inputs have their answers.
    OnlyStoredCases,
    NeedsSolution,
    NoCases,
    Interactive,
}

/// One input that is always the same.
#[derive(Clone, Debug)]
pub(super) struct Fixed {
    pub(super) path: PathBuf,
    /// Whether the file is a program that prints the input.
    pub(super) is_printed: bool,
    pub(super) answer: Option<PathBuf>,
}

impl Fixed {
    pub(super) fn is_sample(&self) -> bool {
        lower_name(&self.path).starts_with("sample")
    }
}

#[allow(missing_docs, clippy::missing_errors_doc, reason = "only `solve` calls these")]
impl Folder {
    /// `testlib.h` is looked for from `path` upward, and then from `collection`.
    pub fn read(path: &Path, collection: Option<&Path>) -> io::Result<Self> {
        let mut folder = Self { path: path.into(), ..Self::default() };
        let files = files_below(path)?;
        for file in files.iter().filter(|file| file.parent() == Some(path)) {
            let name = lower_name(file);
            let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
            if METADATA.contains(&&*name) {
                folder.metadata = Metadata::read(file)?;
            } else if ["h", "hpp"].contains(&extension) {
                folder.headers.push(file.clone());
            } else if !is_a_program(file) {
                // Inputs and answers are sorted out below.
            } else if stem.starts_with("correct") {
                folder.solutions.push(file.clone());
            } else if stem.starts_with("generator") {
                folder.generators.push(file.clone());
            } else if stem.starts_with("singlegen") {
                let answer = beside(file, &format!("{name}.out"), &files);
                folder.fixed.push(Fixed { path: file.clone(), is_printed: true, answer });
            } else if stem == "validator" {
                folder.validator = Some(file.clone());
            } else if stem == "checker" {
                folder.checker = Some(file.clone());
            } else if stem == "interactor" {
                folder.interactor = Some(file.clone());
            }
        }
        folder.add_inputs(&files);

        let starts = [Some(path), collection].into_iter().flatten();
        let starts = starts.map(std::path::absolute).collect::<io::Result<Vec<_>>>()?;
        let above = starts.iter().flat_map(|start| start.ancestors());
        let mut places = above.flat_map(|above| TESTLIB_PLACES.map(|place| above.join(place)));
        if !folder.headers.iter().any(|header| lower_name(header) == TESTLIB) {
            folder.headers.extend(places.find(|place| place.is_file()));
        }
        Ok(folder)
    }

    /// One with no files, and these limits.
    pub fn empty((time, mebibytes): (Duration, u32)) -> Self {
        Self { metadata: Metadata { time, mebibytes, ..Metadata::default() }, ..Self::default() }
    }

    /// Adds the inputs and answers of another folder.
    pub fn add_tests(&mut self, path: &Path) -> io::Result<()> {
        let before = self.fixed.len();
        self.add_inputs(&files_below(path)?);
        if self.fixed.len() == before {
            let path = path.display();
            let reason = text!("{path} holds no .in files"; "{path} 폴더에 .in 파일이 없습니다");
            return Err(Obstacle::error(io::ErrorKind::NotFound, reason));
        }
        Ok(())
    }

    /// The inputs that [`add_tests`](Self::add_tests) would add.
    pub fn tests_in(path: &Path) -> io::Result<Vec<PathBuf>> {
        let mut folder = Self::default();
        folder.add_tests(path)?;
        Ok(folder.fixed.into_iter().map(|it| it.path).collect())
    }

    /// Takes `solution` for the right one, in place of any that the folder has.
    pub fn trust(&mut self, solution: &Path) -> io::Result<()> {
        Source::read(solution).map_err(|error| {
            let path = solution.display();
            Obstacle::caused_by(
                error,
                text!("cannot use --against {path}"; "--against {path} 파일을 쓸 수 없습니다"),
            )
        })?;
        self.metadata.tags.remove(&name(solution));
        (self.solutions, self.trusted) = (vec![solution.into()], Some(solution.into()));
        Ok(())
    }

    /// It is not escaped.
    pub fn title(&self) -> Option<&str> {
        self.metadata.title.as_deref()
    }

    /// The title of the problem in `path`, with no other file read.
    pub fn title_in(path: &Path) -> Option<String> {
        METADATA.iter().find_map(|name| Metadata::read(&path.join(name)).ok())?.title
    }

    /// Where the problem is on the web. It is not escaped.
    pub fn link(&self) -> Option<&str> {
        self.metadata.link.as_deref()
    }

    /// It is not escaped.
    pub fn statement(&self) -> io::Result<Option<String>> {
        let files: Vec<_> = self
            .path
            .read_dir()?
            .flatten()
            .map(|entry| entry.path())
            .filter(|it| it.is_file())
            .collect();
        let file =
            STATEMENTS.iter().find_map(|name| files.iter().find(|it| lower_name(it) == *name));
        file.map(|it| read_text(it, LARGEST_STATEMENT)).transpose()
    }

    /// The time and the mebibytes that a program in C gets.
    pub fn limits(&self) -> (Duration, u32) {
        (self.metadata.time, self.metadata.mebibytes)
    }

    pub fn has_no_input(&self) -> bool {
        self.metadata.has_no_input
    }

    pub fn readiness(&self) -> Readiness {
        let has_a_solution = self.solutions.iter().any(|path| Program::is_source(path));
        let has_inputs = !self.fixed.is_empty()
            || !self.generators.is_empty()
            || self.validator.is_some()
            || self.has_no_input();
        if self.interactor.is_some() {
            Readiness::Interactive
        } else if !has_inputs {
            Readiness::NoCases
        } else if has_a_solution {
            Readiness::Ready
        } else if self.fixed.iter().any(|fixed| fixed.answer.is_some()) {
            Readiness::OnlyStoredCases
        } else {
            Readiness::NeedsSolution
        }
    }

    /// Drops all that running the samples can do without, so that it is not built.
    pub fn keep_only_samples(&mut self) {
        self.fixed.retain(Fixed::is_sample);
        (self.generators, self.validator, self.unused) = (Vec::new(), None, Vec::new());
        if !self.has_no_input() && self.fixed.iter().all(|fixed| fixed.answer.is_some()) {
            (self.solutions, self.trusted) = (Vec::new(), None);
        }
    }

    /// Whether a source with this name makes or checks a problem's cases, and solves nothing.
    pub fn is_a_tool(path: &Path) -> bool {
        let name = lower_name(path);
        ["generator", "singlegen", "validator.", "checker.", "interactor."]
            .iter()
            .any(|it| name.starts_with(it))
    }

    /// Every file on which the cases and their answers depend.
    pub(super) fn all_files(&self) -> impl Iterator<Item = &PathBuf> {
        let fixed = self.fixed.iter().flat_map(|it| [&it.path].into_iter().chain(&it.answer));
        let programs = self.solutions.iter().chain(&self.generators);
        programs.chain(&self.validator).chain(&self.checker).chain(&self.headers).chain(fixed)
    }

    fn add_inputs(&mut self, files: &[PathBuf]) {
        let by_name: HashMap<_, _> = files.iter().map(|file| (lowered(file), file)).collect();
        for file in files.iter().filter(|file| !is_a_program(file)) {
            let Some((answers, needs_one)) = answer_names(&lowered(file)) else { continue };
            let answer = answers.iter().find_map(|it| by_name.get(it)).map(|&it| it.clone());
            if answer.is_some() || !needs_one {
                self.fixed.push(Fixed { path: file.clone(), is_printed: false, answer });
            }
        }
        self.fixed.sort_by_key(|fixed| (!fixed.is_sample(), fixed.is_printed));
        let used: HashSet<_> = self.all_files().cloned().collect();
        self.unused
            .extend(files.iter().filter(|it| !used.contains(*it) && looks_useful(it)).cloned());
    }
}

/// The path, with its last two parts in lower case.
fn lowered(path: &Path) -> PathBuf {
    let folder = path.parent().unwrap_or(path);
    folder.with_file_name(lower_name(folder)).join(lower_name(path))
}

/// If `path` may be an input: where its answer may be, and whether it is one only with an answer.
fn answer_names(path: &Path) -> Option<(Vec<PathBuf>, bool)> {
    let (own, folder) = (name(path), path.parent()?);
    let with_answer_for = |(before, after): (&str, &str)| {
        [".out", ".ans"].map(|it| folder.join([before, it, after].concat())).to_vec()
    };
    // `a.in.txt` and `a.in.3` are inputs too, but `a.in.bak` is none.
    let is_an_end = |after: &str| {
        after.is_empty()
            || after == ".txt"
            || after.strip_prefix('.').is_some_and(|it| it.starts_with(char::is_numeric))
    };
    let by_extension = own.rsplit_once(".in").filter(|(_, after)| is_an_end(after));
    let mut answers = by_extension.map(with_answer_for).unwrap_or_default();
    let is_an_answer = own.split('.').skip(1).any(|it| ["out", "ans", "bak"].contains(&it));
    let is_an_input = by_extension.is_some() || own.starts_with("testcase") && !is_an_answer;

    if own.contains("input") && own.contains(char::is_numeric) {
        answers.push(folder.join(own.replace("input", "output")));
    }
    if let Some(rest) =
        name(folder).strip_prefix("in").filter(|it| ["", "put", "puts"].contains(it))
    {
        let other = folder.with_file_name(format!("out{rest}"));
        answers = answers.iter().flat_map(|it| [it.clone(), other.join(name(it))]).collect();
        answers.push(other.join(&own));
    }
    if !own.contains('.') {
        answers.push(path.with_extension("a"));
    }
    (is_an_input || !answers.is_empty()).then_some((answers, !is_an_input))
}

fn looks_useful(path: &Path) -> bool {
    let own = lower_name(path);
    if is_a_program(path) {
        return Folder::is_a_tool(path) || own.starts_with("correct");
    }
    own.split('.').skip(1).any(|it| ["in", "out", "ans", "a"].contains(&it)) && own != "a.out"
        || ["input", "output"].iter().any(|it| own.starts_with(it))
}

pub(super) fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn lower_name(path: &Path) -> String {
    name(path).to_lowercase()
}

fn is_a_program(path: &Path) -> bool {
    Program::is_source(path)
        || path.extension().is_some_and(|it| OTHER_EXTENSIONS.iter().any(|other| it == *other))
}

/// The one of `files` that lies beside `file`, and has this `name` in any case.
fn beside(file: &Path, name: &str, files: &[PathBuf]) -> Option<PathBuf> {
    files.iter().find(|it| it.parent() == file.parent() && lower_name(it) == name).cloned()
}

/// In order, without hidden ones.
fn files_below(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let shown = folder.display();
    let unreadable = |error: io::Error| {
        let reason = text!("cannot read the folder {shown}"; "{shown} 폴더를 읽을 수 없습니다");
        Obstacle::caused_by(error, reason)
    };
    std::fs::read_dir(folder).map_err(unreadable)?;
    let entries =
        WalkDir::new(folder).follow_links(true).min_depth(1).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in entries.filter_entry(|it| !it.file_name().as_encoded_bytes().starts_with(b".")) {
        let path = match entry {
            // A link that leads nowhere, or round in a circle. If it is needed, reading it says so.
            Err(error) if error.path().is_some_and(Path::is_symlink) => {
                error.path().map(PathBuf::from).unwrap_or_default()
            }
            entry => entry.map_err(|error| unreadable(error.into()))?.into_path(),
        };
        if path.is_file() || !path.exists() {
            files.push(path);
        }
        if files.len() > MOST_FILES {
            return Err(Obstacle::error(
                io::ErrorKind::InvalidInput,
                text!(
                    "{shown} has over {MOST_FILES} files, too many for one problem; a folder of problems goes after --problems";
                    "{shown} 폴더는 파일이 {MOST_FILES}개가 넘어 문제 하나로 볼 수 없습니다. 문제 모음 폴더는 --problems 뒤에 적으세요"
                ),
            ));
        }
    }
    Ok(files)
}

#[test]
fn each_file_is_known_by_its_name() {
    let root = tempfile::tempdir().unwrap();
    let files = "correct.py correct.exe correct_b.kt generator_1.cpp rejected.cpp checker.cpp \
        singlegen.py singlegen.py.out A.IN A.ANS notes.ini testcase_1.txt testcase_2.in.txt \
        testcase_2.out.txt test/sample-1.in test/sample-1.out .hidden.in ../testlib.h \
        input1.txt output1.txt In/7.txt Out/7.txt 01 01.a sum.int_max.in sum.int_max.out 1.in.bak \
        input2.txt test/checker.cpp";
    let path = root.path().join("problem");
    for folder in ["test", "In", "Out"] {
        std::fs::create_dir_all(path.join(folder)).unwrap();
    }
    files.split(' ').for_each(|file| std::fs::write(path.join(file), "").unwrap());

    let folder = Folder::read(&path, None).unwrap();
    let names = |paths: &[PathBuf]| paths.iter().map(|it| name(it)).collect::<Vec<_>>();
    assert_eq!(names(&folder.solutions), ["correct.py", "correct_b.kt"]);
    assert_eq!(names(&folder.generators), ["generator_1.cpp"]);
    assert_eq!(folder.headers, [root.path().join("testlib.h")]);
    assert_eq!(names(&folder.unused), ["1.in.bak", "input2.txt", "checker.cpp"]);
    let pair = |it: &Fixed| format!("{} {}", name(&it.path), names(it.answer.as_slice()).concat());
    assert_eq!(
        folder.fixed.iter().map(pair).collect::<Vec<_>>(),
        [
            "sample-1.in sample-1.out",
            "01 01.a",
            "A.IN A.ANS",
            "7.txt 7.txt",
            "input1.txt output1.txt",
            "sum.int_max.in sum.int_max.out",
            "testcase_1.txt ",
            "testcase_2.in.txt testcase_2.out.txt",
            "singlegen.py singlegen.py.out"
        ]
    );
}

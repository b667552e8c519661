//! Which file of a problem's folder does what. Its name alone decides.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::metadata::Metadata;
use crate::program::Program;
use crate::report::Obstacle;
use crate::text::text;

/// The collection has solutions in these languages too, and we cannot build them.
const OTHER_EXTENSIONS: [&str; 3] = ["go", "kt", "cs"];
pub(super) const TESTLIB: &str = "testlib.h";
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
    /// What the programs may include.
    pub(super) headers: Vec<PathBuf>,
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

#[allow(clippy::missing_errors_doc, reason = "only `solve` calls these")]
impl Folder {
    /// `testlib.h` is looked for from `path` upward, and then from `collection`.
    pub fn read(path: &Path, collection: Option<&Path>) -> io::Result<Self> {
        let mut folder = Self { path: path.into(), ..Self::default() };
        let files = files_below(path)?;
        for file in files.iter().filter(|file| file.parent() == Some(path)) {
            let name = lower_name(file);
            let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
            if name == "metadata.yaml" {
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

    /// It is not escaped.
    pub fn title(&self) -> Option<&str> {
        self.metadata.title.as_deref()
    }

    /// Whether a source with this name makes or checks a problem's cases, and solves nothing.
    pub fn is_a_tool(path: &Path) -> bool {
        let name = lower_name(path);
        ["generator", "singlegen", "validator.", "checker."].iter().any(|it| name.starts_with(it))
    }

    /// Every file on which the cases and their answers depend.
    pub(super) fn all_files(&self) -> impl Iterator<Item = &PathBuf> {
        let fixed = self.fixed.iter().flat_map(|it| [&it.path].into_iter().chain(&it.answer));
        let programs = self.solutions.iter().chain(&self.generators);
        programs.chain(&self.validator).chain(&self.checker).chain(&self.headers).chain(fixed)
    }

    fn add_inputs(&mut self, files: &[PathBuf]) {
        for file in files.iter().filter(|file| !is_a_program(file)) {
            let name = lower_name(file);
            let has_part = |part| name.split('.').skip(1).any(|it| it == part);
            let answer_in = |part| beside(file, &name.replacen(".in", part, 1), files);
            let answer = if has_part("in") {
                answer_in(".out").or_else(|| answer_in(".ans"))
            } else if name.starts_with("testcase") && !has_part("out") && !has_part("ans") {
                None
            } else {
                continue;
            };
            self.fixed.push(Fixed { path: file.clone(), is_printed: false, answer });
        }
        self.fixed.sort_by_key(|fixed| (!fixed.is_sample(), fixed.is_printed));
    }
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
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in entries.filter_entry(|it| !it.file_name().as_encoded_bytes().starts_with(b".")) {
        let path = entry.map_err(|error| unreadable(error.into()))?.into_path();
        if path.is_file() {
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
        testcase_2.out.txt test/sample-1.in test/sample-1.out .hidden.in ../testlib.h";
    let path = root.path().join("problem");
    std::fs::create_dir_all(path.join("test")).unwrap();
    files.split(' ').for_each(|file| std::fs::write(path.join(file), "").unwrap());

    let folder = Folder::read(&path, None).unwrap();
    let names = |paths: &[PathBuf]| paths.iter().map(|it| name(it)).collect::<Vec<_>>();
    assert_eq!(names(&folder.solutions), ["correct.py", "correct_b.kt"]);
    assert_eq!(names(&folder.generators), ["generator_1.cpp"]);
    assert_eq!(folder.headers, [root.path().join("testlib.h")]);
    let pair = |it: &Fixed| format!("{} {}", name(&it.path), names(it.answer.as_slice()).concat());
    assert_eq!(
        folder.fixed.iter().map(pair).collect::<Vec<_>>(),
        [
            "sample-1.in sample-1.out",
            "A.IN A.ANS",
            "testcase_1.txt ",
            "testcase_2.in.txt testcase_2.out.txt",
            "singlegen.py singlegen.py.out"
        ]
    );
}

//! The arguments of each subcommand.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Subcommand};

use super::members::Members;
use crate::text::tr;

#[derive(Args, Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct AnswerArgs {
    #[arg(value_name = tr!("INPUT", "입력"), allow_negative_numbers = true, help = tr!(
        "The numbers of one query, or a file of queries; standard input if absent or -",
        "입력할 수, 또는 입력이 담긴 파일. 생략하거나 -를 쓰면 표준 입력을 읽습니다",
    ))]
    pub(crate) input: Vec<OsString>,
    #[arg(long, group = "form", help = tr!(
        "Show the route step by step, and the size of each level of the search",
        "경로를 한 단계씩 풀어 쓰고, 레벨마다 상태가 몇 개인지 보여 줍니다",
    ))]
    pub(crate) explain: bool,
    #[arg(long, group = "form", help = tr!(
        "Show the search step by step: each state taken, its moves, and the queue",
        "탐색 과정을 보여 줍니다: 꺼낸 상태, 각 이동의 결과, 큐",
    ))]
    pub(crate) trace: bool,
    #[arg(long, value_name = "N", requires = "trace", value_parser = number::<0, 1_000_000>,
        conflicts_with_all = ["explain", "html", "json", "dot"], help = tr!(
        "How many steps --trace shows before it skips to the end [default: 20]",
        "--trace가 끝으로 건너뛰기 전에 보여 줄 단계 수 [기본값: 20]",
    ))]
    pub(crate) steps: Option<u64>,
    #[arg(long, group = "form", help = tr!(
        "Print a web page that plays the search of one query; save it with > search.html",
        "탐색을 재생하는 웹 페이지를 출력합니다. > search.html로 저장하세요",
    ))]
    pub(crate) html: bool,
    #[arg(long, group = "form", help = tr!(
        "Print a JSON object for each query, with its route",
        "케이스마다 답과 경로를 JSON으로 출력합니다",
    ))]
    pub(crate) json: bool,
    #[arg(long, group = "form", help = tr!(
        "Print the graph of all shortest routes, for Graphviz",
        "모든 최단 경로를 Graphviz 그래프로 출력합니다",
    ))]
    pub(crate) dot: bool,
}

#[derive(Subcommand)]
pub(crate) enum Tool {
    #[command(about = tr!(
        "Show the course of 100 problems: its topics, what is solved, and what is next",
        "100문제 코스의 주제와 푼 문제, 다음 문제를 보여 줍니다",
    ))]
    Course {
        #[arg(long, help = tr!("Print a JSON object for each problem", "문제마다 JSON으로 출력합니다"))]
        json: bool,
    },
    #[command(
        about = tr!(
            "Test your own program, and find the smallest input that breaks it",
            "내 코드를 채점하고, 가장 작은 반례와 틀린 원인을 찾습니다",
        ),
        override_usage = tr!(
            "solve judge [OPTIONS] <PATH>...\n       \
             solve judge <PROBLEM> [OPTIONS] <PATH>...\n       \
             solve judge <PROBLEM> [OPTIONS] -- <COMMAND>...",
            "solve judge [옵션] <경로>...\n        \
             solve judge <문제> [옵션] <경로>...\n        \
             solve judge <문제> [옵션] -- <명령>...",
        ),
        after_help = tr!(
            "With no problem named, only a solution that names its problem is run.\n\
             This is not a sandbox: a program runs with all your rights.\n\
             Exit codes: 0 all accepted, 1 any rejected, 2 usage, 3 could not judge.",
            "문제를 적지 않으면 어느 문제의 풀이인지 알 수 있는 소스만 실행합니다.\n\
             샌드박스가 아닙니다. 코드는 내 계정의 권한으로 실행됩니다.\n\
             종료 코드: 0 모두 맞음, 1 틀린 코드 있음, 2 사용법 오류, 3 채점하지 못함.",
        ),
    )]
    Judge(JudgeArgs),
    #[command(
        about = tr!("Check a program's output for one input file", "저장해 둔 출력이 맞는지 검사합니다"),
        after_help = tr!(
            "Exit codes: 0 right, 1 wrong, 2 usage, 3 bad INPUT or ANSWER.",
            "종료 코드: 0 맞음, 1 틀림, 2 사용법 오류, 3 입력이나 정답 파일이 잘못됨.",
        ),
    )]
    Check(CheckArgs),
    #[command(about = tr!(
        "Write the judge's cases to a folder, as NAME.in and NAME.out",
        "채점에 쓰는 테스트를 폴더에 .in, .out 파일로 저장합니다",
    ))]
    Gen(GenArgs),
    #[command(about = tr!(
        "Find a problem by words of its title, or see what one asks",
        "제목으로 문제를 찾거나, 문제를 읽습니다",
    ))]
    Problems(ProblemsArgs),
    #[command(about = tr!(
        "Say which languages work here, and how to install what is missing",
        "쓸 수 있는 언어와, 없는 것을 설치하는 방법을 알려 줍니다",
    ))]
    Setup(SetupArgs),
    #[command(about = tr!("Print a completion script for a shell", "셸의 자동 완성 스크립트를 출력합니다"))]
    Completions {
        #[arg(value_name = tr!("SHELL", "셸"))]
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
#[allow(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct JudgeArgs {
    // The parser cannot tell a problem from a path, so `first` is either.
    #[arg(value_name = tr!("PROBLEM", "문제"), required_unless_present = "command", help = tr!(
        "A problem's number or name; leave it out to go by the paths",
        "문제의 번호나 이름. 생략하면 경로를 보고 정합니다",
    ))]
    pub(crate) first: Option<PathBuf>,
    #[arg(value_name = tr!("PATH", "경로"), conflicts_with = "command", help = tr!(
        "Files of C, C++, Python, Java, Rust or JavaScript, or folders of them",
        "C, C++, Python, Java, Rust, JavaScript 파일, 또는 그런 파일이 든 폴더",
    ))]
    pub(crate) paths: Vec<PathBuf>,
    #[arg(value_name = tr!("COMMAND", "명령"), last = true, help = tr!(
        "A program and its arguments, to run as they are",
        "그대로 실행할 프로그램과 인자",
    ))]
    pub(crate) command: Vec<OsString>,
    #[arg(long, group = "repair", help = tr!(
        "Look for a small edit that passes, and show only its lines",
        "조금만 고치면 통과하는 곳을 찾아, 몇 번째 줄인지만 알려 줍니다",
    ))]
    pub(crate) hint: bool,
    #[arg(long, group = "repair", help = tr!(
        "Look for a small edit that passes, and show it as a diff; your file stays as it is",
        "조금만 고치면 통과하는 곳을 찾아 고친 코드를 보여 줍니다. 파일은 바꾸지 않습니다",
    ))]
    pub(crate) fix: bool,
    #[arg(long, value_name = tr!("SECONDS", "초"), value_parser = seconds, requires = "repair", help = tr!(
        "How long --hint and --fix look for an edit [default: 45]",
        "--hint와 --fix가 고칠 곳을 찾는 시간 [기본값: 45]",
    ))]
    pub(crate) fix_time: Option<Duration>,
    #[arg(long, value_name = tr!("INPUT", "입력"), allow_hyphen_values = true, conflicts_with_all = ["repair", "list"], help = tr!(
        "Run only this input, such as \"5 17\" or a file, and show all that is printed",
        "\"5 17\"이나 파일로 준 입력 하나만 실행하고, 정답과 내 출력을 보여 줍니다",
    ))]
    pub(crate) input: Option<OsString>,
    #[arg(long, conflicts_with_all = ["repair", "input", "list"], help = tr!(
        "Run only the samples, and show each input, its answer and what is printed",
        "예제만 실행하고, 예제마다 입력과 정답, 내 출력을 보여 줍니다",
    ))]
    pub(crate) samples: bool,
    #[arg(long, conflicts_with_all = ["command", "list", "markdown", "members", "changed"], help = tr!(
        "Judge one file again whenever it is saved",
        "파일 하나를 저장할 때마다 다시 채점합니다",
    ))]
    pub(crate) watch: bool,
    #[arg(long, value_name = tr!("SECONDS", "초"), value_parser = seconds, help = tr!(
        "Time for each case [default: the original limit, more for slower languages]",
        "테스트 하나의 시간 제한 [기본값: 원래 제한, 느린 언어는 추가 시간]",
    ))]
    pub(crate) time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = number::<1, { 1 << 20 }>, help = tr!(
        "Resident memory [default: the original limit, more for slower languages]",
        "메모리 제한 [기본값: 원래 제한, 느린 언어는 추가 메모리]",
    ))]
    pub(crate) memory_limit: Option<u64>,
    #[command(flatten)]
    pub(crate) random: Random,
    #[arg(long, value_name = "N", value_parser = number::<1, 64>, help = tr!(
        "Cases to run at once [default: one for each core]",
        "동시에 실행할 테스트 수 [기본값: 코어 수]",
    ))]
    pub(crate) jobs: Option<u64>,
    #[arg(long, value_name = tr!("DIR", "폴더"), help = tr!(
        "Also run the .in files of this folder; with no problem named, it is the problem",
        "이 폴더의 .in 파일로도 채점합니다. 문제를 적지 않으면 이 폴더가 곧 문제입니다",
    ))]
    pub(crate) tests: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) shelf: Shelf,
    #[arg(long, help = tr!(
        "Do not accept a program that has a warning",
        "경고가 있으면 맞은 것으로 치지 않습니다",
    ))]
    pub(crate) strict: bool,
    #[arg(long, help = tr!(
        "Leave out no case, however slow the program or its language",
        "코드나 언어가 느려도 테스트를 하나도 빼지 않습니다",
    ))]
    pub(crate) all_cases: bool,
    #[arg(long, value_name = tr!("PATTERN", "패턴"), help = tr!(
        "Leave out what matches, as a line of .gitignore would; may be repeated",
        ".gitignore 형식의 패턴에 맞는 파일은 뺍니다. 여러 번 쓸 수 있습니다",
    ))]
    pub(crate) exclude: Vec<String>,
    #[arg(long, value_name = tr!("COMMIT", "커밋"), conflicts_with = "command", help = tr!(
        "Judge only the files that differ from this git commit; with none, it passes",
        "이 git 커밋 이후로 바뀐 파일만 채점합니다. 없으면 통과입니다",
    ))]
    pub(crate) changed: Option<OsString>,
    #[arg(long, value_name = tr!("WHERE", "위치"), value_parser = Members::parse, conflicts_with_all = ["json", "command"], help = tr!(
        "Show members down and problems across. A member is folder:1 (the first folder), name:-1 (the last piece of a file's name), or one of a list: ann,bo",
        "스터디원별 표를 보여 줍니다. 스터디원 이름이 있는 곳을 적으세요: folder:1(첫 번째 폴더), name:-1(파일 이름의 마지막 조각), 또는 명단(민수,지은)",
    ))]
    pub(crate) members: Option<Members>,
    #[arg(long, conflicts_with = "markdown", help = tr!(
        "Show what would be judged, and run nothing",
        "채점할 파일만 보여 주고 아무것도 실행하지 않습니다",
    ))]
    pub(crate) list: bool,
    #[arg(long, conflicts_with = "json", help = tr!(
        "Print the table as Markdown, for a pull request or a CI summary",
        "PR이나 CI 요약에 붙일 수 있게 표를 Markdown으로 출력합니다",
    ))]
    pub(crate) markdown: bool,
    #[arg(long, help = tr!("Print a JSON object for each program", "프로그램마다 결과를 JSON으로 출력합니다"))]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct CheckArgs {
    #[arg(value_name = tr!("PROBLEM", "문제"), help = tr!(
        "A problem's number or name, or its folder",
        "문제의 번호나 이름, 또는 문제 폴더",
    ))]
    pub(crate) problem: String,
    #[arg(value_name = tr!("INPUT", "입력"), help = tr!("The input", "입력 파일"))]
    pub(crate) input: PathBuf,
    #[arg(value_name = tr!("OUTPUT", "출력"), help = tr!(
        "What the program printed; - for standard input",
        "프로그램의 출력을 담은 파일. -를 쓰면 표준 입력을 읽습니다",
    ))]
    pub(crate) output: PathBuf,
    #[arg(value_name = tr!("ANSWER", "정답"), help = tr!(
        "A reference answer, which is itself checked against the rules",
        "정답 파일. 이 파일도 규칙에 맞는지 검사합니다",
    ))]
    pub(crate) answer: Option<PathBuf>,
    #[arg(value_name = tr!("REPORT", "결과"), help = tr!(
        "A file to write the result to as well, as a testlib checker does",
        "testlib 체커처럼 결과를 함께 저장할 파일",
    ))]
    pub(crate) report: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) shelf: Shelf,
}

#[derive(Args)]
pub(crate) struct GenArgs {
    #[arg(value_name = tr!("PROBLEM", "문제"), help = tr!(
        "A problem's number or name, or its folder",
        "문제의 번호나 이름, 또는 문제 폴더",
    ))]
    pub(crate) problem: String,
    #[arg(long, value_name = tr!("DIR", "폴더"), help = tr!(
        "The folder, which is made if need be",
        "저장할 폴더. 없으면 만듭니다",
    ))]
    pub(crate) out: PathBuf,
    #[command(flatten)]
    pub(crate) random: Random,
    #[arg(long, help = tr!("Replace files that differ", "내용이 다른 파일이 있으면 덮어씁니다"))]
    pub(crate) force: bool,
    #[command(flatten)]
    pub(crate) shelf: Shelf,
}

#[derive(Args)]
pub(crate) struct ProblemsArgs {
    #[arg(value_name = tr!("WORD", "낱말"), help = tr!(
        "Words of a title, to list the problems that have them; or problems' numbers or folders, to show them",
        "제목에 든 낱말을 적으면 문제 목록을, 문제 번호나 폴더를 적으면 그 문제를 보여 줍니다",
    ))]
    pub(crate) words: Vec<String>,
    #[arg(long, help = tr!("Add the idea of the solution, for a problem of the course", "코스 문제의 풀이 아이디어도 보여 줍니다"))]
    pub(crate) idea: bool,
    #[command(flatten)]
    pub(crate) shelf: Shelf,
    #[arg(long, help = tr!("Print a JSON object for each problem", "문제마다 JSON으로 출력합니다"))]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct SetupArgs {
    #[arg(long, help = tr!("Clone the collection of other problems with git, or update it", "다른 문제들이 든 문제 모음을 git으로 받거나 갱신합니다"))]
    pub(crate) fetch: bool,
    #[arg(long, value_name = "URL", requires = "fetch", help = tr!(
        "Where to clone it from [default: testcase-ac on GitHub]",
        "문제 모음을 받아 올 주소 [기본값: GitHub의 testcase-ac]",
    ))]
    pub(crate) from: Option<OsString>,
}

// Where problem folders, and their answers, come from.
#[derive(Args)]
pub(crate) struct Shelf {
    #[arg(long, value_name = tr!("DIR", "폴더"), help = tr!(
        "A folder of problem folders, such as a clone of testcase-ac",
        "문제 폴더를 모아 둔 폴더. testcase-ac를 클론한 폴더 등",
    ))]
    pub(crate) problems: Option<PathBuf>,
    #[arg(long, value_name = tr!("FILE", "파일"), help = tr!(
        "A program that you trust, to give the right answers",
        "문제의 정답 코드 대신 쓸, 믿을 만한 코드",
    ))]
    pub(crate) against: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Random {
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true,
        value_parser = number::<0, { u64::MAX }>, help = tr!(
        "Picks the random cases [default: 0]",
        "무작위 테스트를 고르는 시드 [기본값: 0]",
    ))]
    pub(crate) seed: u64,
}

fn number<const MIN: u64, const MAX: u64>(text: &str) -> Result<u64, String> {
    text.parse().ok().filter(|number| (MIN..=MAX).contains(number)).ok_or_else(|| {
        tr!(
            "expected a whole number from {MIN} to {MAX}",
            "{MIN} 이상 {MAX} 이하의 정수여야 합니다"
        )
    })
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        tr!("expected seconds, from 0.001 to 3600", "0.001초 이상 3600초 이하여야 합니다")
    })
}

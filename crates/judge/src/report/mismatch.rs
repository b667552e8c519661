//! What is wrong with an output, as data and in words.

use std::fmt;

use puzzle_core::Lang;

use crate::text::particles::{object, subject, toward};
use crate::text::{quoted, text, trail};

/// More than a quotation has room for.
const LONGEST_WORD: usize = 200;

/// The first place at which output is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// The answer, from 0. It is also the index of the query, if there is one.
    pub index: usize,
    /// The line of the output, from 1.
    pub line: usize,
    /// That line of a right answer, unless it is one too many.
    pub expected: Option<String>,
    /// The line, unless it is missing. These bytes are not escaped.
    pub got: Option<Vec<u8>>,
    /// Why it is wrong.
    pub fault: Fault,
}

/// Why an answer is wrong. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The output ends before it.
    Missing,
    /// Its line is empty.
    EmptyLine,
    /// It comes after the last answer.
    Extra,
    /// It is not just a number.
    NotANumber,
    /// It is not just the names of these moves.
    NotMoves(Vec<String>),
    /// It is less than the fewest moves.
    TooFew,
    /// It is more than the fewest moves.
    TooMany,
    /// It says that there is no route, and there is one.
    RouteExists,
    /// It claims a route, and there is none.
    NoRoute {
        /// The first state.
        start: u32,
        /// The last state.
        goal: u32,
        /// The most moves allowed.
        limit: Option<u32>,
    },
    /// Its route makes a move that the rules forbid.
    IllegalMove {
        /// The name of the move.
        name: String,
        /// The state that it is made from.
        state: u32,
    },
    /// Its route misses the goal.
    WrongEnd {
        /// The states on the route.
        states: Vec<u32>,
        /// Where it should end.
        goal: u32,
    },
    /// Its route is valid, but not a shortest one.
    LongRoute {
        /// Its moves.
        moves: usize,
        /// The fewest moves.
        fewest: u32,
    },
    /// Its route is valid, but no route fits the limit.
    OverLimit,
    /// Its second line is not just a number.
    NotACount,
    /// Its count of routes is not this one.
    WrongCount(u64),
    /// Its second line is not just numbers.
    NotStates,
    /// Its states do not run between these two.
    WrongEnds {
        /// The first state.
        start: u32,
        /// The last state.
        goal: u32,
    },
    /// It lists these two states in a row, and no move joins them.
    NoSuchMove {
        /// The earlier.
        from: i64,
        /// The later.
        to: i64,
    },
    /// It has another word than the right answer. These are not escaped.
    OtherWord {
        /// The word's place in its line from 1, unless it is alone there.
        place: Option<usize>,
        /// The right word, and then the one printed.
        words: Box<[String; 2]>,
    },
    /// It has a real number that is near the right one, and the problem states no tolerance.
    /// The right word comes first.
    NearNumber(Box<[String; 2]>),
    /// It has a real number that is further from the right one than the tolerance allows. These
    /// are the right word, the one printed, the error and the tolerance.
    BeyondTolerance(Box<[String; 4]>),
    /// It has the right words, with other blanks between them.
    OtherBlanks,
    /// The problem's checker rejects it with these words, which are not escaped.
    Checker(String),
    /// It breaks this rule of a problem that has several right answers: in English, and in Korean.
    BrokenRule(&'static str, &'static str),
}

impl Fault {
    /// The sentence in `lang`.
    pub fn words(&self, lang: Lang) -> String {
        let sentence = match self {
            Self::Missing => text!("the answer is missing"; "답이 출력되지 않았습니다"),
            Self::EmptyLine => text!("the line is empty"; "빈 줄이 출력되었습니다"),
            Self::Extra => text!(
                "there is extra output after the last answer";
                "마지막 답 뒤에 출력이 더 있습니다"
            ),
            Self::NotANumber => text!(
                "the line should hold just the number of moves";
                "이 줄에는 이동 횟수만 출력해야 합니다"
            ),
            Self::NotMoves(names) => text!(
                "the line should hold only {}", names.join(", ");
                "이 줄에는 {}만 출력해야 합니다", names.join(", ")
            ),
            Self::TooFew => text!("no route is that short"; "그렇게 짧은 경로는 없습니다"),
            Self::TooMany => text!("there is a shorter route"; "더 짧은 경로가 있습니다"),
            Self::RouteExists => text!("there is a route"; "목표까지 가는 경로가 있습니다"),
            Self::NoRoute { start, goal, limit: Some(limit) } => text!(
                "no route from {start} to {goal} fits the limit of {limit}";
                "{start}에서 {goal}까지 {limit}번 안에 가는 경로는 없습니다"
            ),
            Self::NoRoute { start, goal, limit: None } => text!(
                "no route leads from {start} to {goal}";
                "{start}에서 {goal}까지 가는 경로는 없습니다"
            ),
            Self::IllegalMove { name, state } => text!(
                "{name} is illegal at {state}";
                "{state}에서는 {} 할 수 없습니다", object(name)
            ),
            Self::WrongEnd { states, goal } => {
                let (end, trail) = (states[states.len() - 1], trail(states));
                text!(
                    "that route leads to {end}, not {goal}: {trail}";
                    "그대로 따라가면 {} 아니라 {end}에 도착합니다: {trail}", subject(goal)
                )
            }
            Self::LongRoute { moves, fewest } => text!(
                "that route is valid but too long: {moves} moves, not {fewest}";
                "도착은 하지만 최단 경로가 아닙니다. {fewest}번이면 되는데 {moves}번 이동합니다"
            ),
            Self::OverLimit => text!(
                "that route is valid but over the limit";
                "도착은 하지만 이동 횟수 제한을 넘습니다"
            ),
            Self::NotACount => text!(
                "the line should hold just the number of shortest routes";
                "이 줄에는 최단 경로의 개수만 출력해야 합니다"
            ),
            Self::WrongCount(1) => text!("there is 1 shortest route"; "최단 경로는 1개입니다"),
            Self::WrongCount(due) => {
                text!("there are {due} shortest routes"; "최단 경로는 {due}개입니다")
            }
            Self::NotStates => text!(
                "the line should hold only numbers, with spaces between";
                "이 줄에는 수만 공백으로 구분해 출력해야 합니다"
            ),
            Self::WrongEnds { start, goal } => text!(
                "the route should begin with {start} and end with {goal}";
                "경로는 {start}에서 시작해 {goal}에서 끝나야 합니다"
            ),
            Self::NoSuchMove { from, to } => text!(
                "no move leads from {from} to {to}";
                "{from}에서 {} 한 번에 갈 수 없습니다", toward(to)
            ),
            Self::OtherWord { place: None, words } => text!(
                "it should be {}, not {}", spelled(&words[0]), spelled(&words[1]);
                "정답은 {}인데 출력은 {}입니다", spelled(&words[0]), spelled(&words[1])
            ),
            Self::OtherWord { place: Some(place), words } => text!(
                "word {place} should be {}, not {}", spelled(&words[0]), spelled(&words[1]);
                "{place}번째 값의 정답은 {}인데 출력은 {}입니다", spelled(&words[0]), spelled(&words[1])
            ),
            Self::NearNumber(words) => text!(
                "it should be {}, not {}. If the problem allows an error, say so in its metadata.yaml, as in `tolerance: 1e-6`", quoted(&words[0]), quoted(&words[1]);
                "정답은 {}인데 출력은 {}입니다. 오차를 허용하는 문제라면 metadata.yaml에 `tolerance: 1e-6`처럼 적으세요", quoted(&words[0]), quoted(&words[1])
            ),
            Self::BeyondTolerance(words) => {
                let ([right, got], [.., error, most]) =
                    ([0, 1].map(|it| quoted(&words[it])), &**words);
                text!(
                    "it should be {right}, not {got}. The error is {error}, and the tolerance is {most}";
                    "정답은 {right}인데 출력은 {got}입니다. 오차는 {error}이고 허용 오차는 {most}입니다"
                )
            }
            Self::OtherBlanks => text!(
                "the words are right, but not the spaces or empty lines between them";
                "값은 맞지만 공백이나 빈 줄이 정답과 다릅니다"
            ),
            Self::BrokenRule(english, korean) => text!("{english}"; "{korean}"),
            Self::Checker(message) => text!(
                "the problem's checker rejects it: {}", quoted(message);
                "문제의 채점 프로그램(checker)이 틀렸다고 합니다: {}", quoted(message)
            ),
        };
        sentence.pick(lang)
    }
}

/// `word` in quotes, with the codes of characters that would let two words look the same:
/// other blanks, a soft hyphen, accents and Hangul letters that stand apart, and a filler.
fn spelled(word: &str) -> String {
    let is_unseen = |c: char| {
        c.is_whitespace()
            || matches!(c, '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{1100}'..='\u{11ff}' | '\u{3164}')
    };
    let spell = |c: char| if is_unseen(c) { c.escape_unicode().to_string() } else { c.into() };
    quoted(&word.chars().take(LONGEST_WORD).map(spell).collect::<String>())
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.words(Lang::English))
    }
}

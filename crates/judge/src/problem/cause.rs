//! Chooses among the causes that are confirmed. Nothing is run here.

use crate::program::Method;
use crate::report::{Finding, Id, Place};
use crate::text::{Text, text};

/// A mistake that a tool has reported, or that has predicted new runs.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cause {
    pub(crate) finding: Finding,
    pub(super) kind: CauseKind,
    /// Whether a stray read or write of memory could have given the same answers.
    may_be_an_echo: bool,
}

/// In the order in which they are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CauseKind {
    /// The program does not search at all.
    NoSearch,
    /// A runtime or a sanitizer has caught it.
    Trap,
    /// In how the answers are printed.
    Form,
    /// In reading a number or in counting, whatever the method.
    Slip,
    /// In which moves it makes.
    Rule,
    /// In how its search goes.
    Search,
    /// It is too slow, in a loop that the line at which it was stopped may show.
    Loop,
}

impl Cause {
    pub(crate) fn new(kind: CauseKind, finding: Finding) -> Self {
        Self { finding, kind, may_be_an_echo: false }
    }

    /// The `claim` is that something is printed besides the answer.
    pub(crate) fn extra_output(id: &'static str, claim: Text) -> Self {
        let advice = text!(
            "Print only the answer, once, with no prompt or debugging output";
            "안내 문구나 디버깅용 출력 없이 답만 한 번 출력하세요"
        );
        Self::new(CauseKind::Form, Finding::new(id, claim).advising(advice))
    }

    pub(crate) fn or_an_echo(self) -> Self {
        Self { may_be_an_echo: true, ..self }
    }
}

/// What to tell of `causes`, the most direct first. `stopped_at` is where a run that
/// passed a limit was.
pub(crate) fn choose(
    mut causes: Vec<Cause>,
    method: Method,
    is_c_or_cpp: bool,
    stopped_at: Option<&Place>,
) -> Vec<Finding> {
    let has = |causes: &[Cause], kind| causes.iter().any(|cause| cause.kind == kind);
    // After undefined behaviour or a runaway recursion, an oddity may be only its echo.
    let has_run_away = causes.iter().any(|cause| cause.finding.id == Id::Recursion);
    if has_run_away || is_c_or_cpp && has(&causes, CauseKind::Trap) {
        causes.retain(|cause| !cause.may_be_an_echo);
    }
    // A slip accounts for the wrong answers, so the method may well be sound.
    if has(&causes, CauseKind::Slip) {
        causes.retain(|cause| cause.kind != CauseKind::NoSearch);
    }
    if has(&causes, CauseKind::NoSearch) {
        causes.retain(|cause| cause.kind != CauseKind::Loop);
    }
    if method.has_no_search {
        causes.retain(|cause| cause.kind != CauseKind::Search);
    }
    causes.sort_by_key(|cause| cause.kind);

    let mut chosen = Vec::new();
    for Cause { mut finding, kind, .. } in causes {
        // Advice on searching presumes a queue.
        if kind == CauseKind::Search && !method.has_queue {
            finding.advice = None;
        }
        if let Some(place) = stopped_at.filter(|_| kind == CauseKind::Loop) {
            finding = stopped(finding, place);
        }
        chosen.push(finding);
    }
    chosen
}

/// The line is only where the program happened to be, and the finding says so.
fn stopped(finding: Finding, place: &Place) -> Finding {
    let line = place.line;
    let mut advice = text!(
        "When it was stopped, it was at line {line}";
        "중단했을 때 {line}번째 줄을 실행하고 있었습니다"
    );
    if let Some(first) = &finding.advice {
        advice =
            text!("{}. {}", first.english, advice.english; "{}. {}", first.korean, advice.korean);
    }
    finding.advising(advice).at(Some(place.clone()))
}

#[cfg(test)]
mod tests {
    use super::CauseKind::{Form, NoSearch, Rule, Search, Slip, Trap};
    use super::*;

    fn cause(kind: CauseKind) -> Cause {
        Cause::new(kind, Finding::note(text!("{kind:?}"; "")).advising(text!("advice"; "")))
    }

    fn told(causes: &[Cause], method: Method, is_c: bool) -> Vec<String> {
        choose(causes.to_vec(), method, is_c, None).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn a_program_that_does_not_search_hears_that_first_and_nothing_of_a_queue() {
        let method = Method { has_no_search: true, ..Method::default() };
        let causes = [Form, Search, NoSearch].map(cause);
        assert_eq!(told(&causes, method, false), ["NoSearch. advice", "Form. advice"]);
        assert_eq!(told(&[NoSearch, Slip].map(cause), method, false), ["Slip. advice"]);
    }

    #[test]
    fn advice_needs_what_it_presumes() {
        let causes = [Search, Rule].map(cause);
        let method = Method { has_queue: true, ..Method::default() };
        assert_eq!(told(&causes, method, false), ["Rule. advice", "Search. advice"]);
        assert_eq!(told(&causes, Method::default(), false), ["Rule. advice", "Search"]);
    }

    #[test]
    fn an_echo_of_undefined_behaviour_is_not_told() {
        let causes = [cause(Rule).or_an_echo(), cause(Trap)];
        assert_eq!(told(&causes, Method::default(), true), ["Trap. advice"]);
        assert_eq!(told(&causes, Method::default(), false), ["Trap. advice", "Rule. advice"]);
    }
}

//! Each cause: what the program does, and then what to do about it.

use super::findings::{condition, moves, whenever};
use crate::finding::{Cause, Condition, Gap, Miscount, Mislisting, Printed, Quirk, Span};
use crate::words::figures::{quoted, trail};

#[allow(clippy::too_many_lines, reason = "it is a table, with a sentence for each cause")]
pub(super) fn words(cause: &Cause) -> String {
    match cause {
        Cause::NoOutput => "it prints nothing, whatever the input. Check that the file is saved, that its code runs, and that it reaches a line that prints the answer".into(),
        Cause::SameOnSuccess(text) if !text.is_empty() => format!("it prints {} whenever there is a route. Check that each new state gets the distance of the one before plus 1, and what is printed", quoted(text)),
        Cause::SameOnSuccess(_) => "it prints nothing whenever there is a route. Print the answer when the goal is found".into(),
        Cause::SameOutput(text) => format!("it prints {} whatever the input. Check that it reads the numbers, searches with them, and prints what the search found", quoted(text)),
        Cause::Label { text, .. } if text.trim().is_empty() => "it prints a space before the answer. Remove it".into(),
        Cause::Label { text, is_before: true } => format!("it prints {} before the answer. Remove prompts and labels: only the answer may be printed", quoted(text)),
        Cause::Label { text, is_before: false } => format!("it prints {} after the answer. Remove that: only the answer may be printed", quoted(text)),
        Cause::DebugLines { first, pattern } => format!("it prints other lines besides the answer{}, such as {}. Remove prompts and debugging output", whenever(*pattern), quoted(first)),
        Cause::SeveralAnswers { lines, pattern } => {
            let lines: Vec<_> = lines.iter().map(|line| quoted(line)).collect();
            format!("it prints {} lines where one answer is due{}: {}. Print only the answer, and stop once it is printed", lines.len(), whenever(*pattern), lines.join(", then "))
        }
        Cause::Spelling { printed, plain } => format!("it prints {} where it should print exactly {}", quoted(printed), quoted(plain)),
        Cause::NoRouteWord { when, printed, word } => {
            let does = match printed {
                Printed::Text(text) => format!("prints {}", quoted(text)),
                Printed::Nothing => "prints nothing".into(),
                Printed::Crash => "crashes".into(),
                Printed::Hang => "never ends".into(),
            };
            format!("it {does} when {}. It should print `{word}` then", condition(*when))
        }
        Cause::LengthForRoute => "it prints the number of moves. Print the moves themselves".into(),
        Cause::RouteReversed => "it prints the moves backward, from the goal to the start. Reverse them before printing".into(),
        Cause::OneMoveOnly => "it prints only one move of each route. Add each move to the route so far, and print it all".into(),
        Cause::NamesSwapped(a, b) => format!("{a} and {b} are swapped: what it prints as {a} does what {b} should, and the other way round"),
        Cause::RouteLacksEnd { is_first } => format!("it leaves out the {} move of every route. Check where the route is built or printed", if *is_first { "first" } else { "last" }),

        Cause::TooFewAnswers { asked, answered } => format!("given {asked} queries, it answers only {answered}. Read the count, then search afresh and print an answer for every query"),
        Cause::TooManyAnswers => "it answers one query more than the input has. Check the bounds of the loop over the queries".into(),
        Cause::FirstAnswerRepeated => "it gives the first query's answer for every query. Read each query, and work out its answer afresh, inside the loop".into(),
        Cause::AnswersJoined => "there is no newline between its answers. End each answer with one".into(),
        Cause::StateKept { query, after } => format!("something is kept between queries: `{query}` is right alone, but wrong after `{after}`. Start each query with an empty queue, a cleared visited array and an empty route"),

        Cause::FieldsSwapped(a, b) => format!("{a} and {b} are swapped: it uses each as if it were the other. Check the order in which it reads them and passes them on"),
        Cause::FieldShifted { field, by } => format!("it answers as if {field} were {field} {} 1", if *by < 0 { "−" } else { "+" }),
        Cause::CountNotRead(field) => format!("it takes the count on the first line for {field}. Read the count first, and then that many queries"),
        Cause::LimitTooTight(limit) => format!("{limit} is off by one: a route of exactly {limit} moves is refused, though it is allowed"),
        Cause::LimitTooLoose(limit) => format!("{limit} is off by one: a route of {limit} + 1 moves is allowed, though it is too long"),
        Cause::LimitIgnored(limit) => format!("{limit} has no effect: it answers even when the route takes more than {limit} moves"),

        Cause::MissingMove(Gap { mv, from, to, span: Some(span) }) => format!("the move {mv} is missing or broken{}: it cannot take {from} → {to} in one move. Check that the move is tried there, and its formula", at(*span)),
        Cause::MissingMove(Gap { mv, from, to, span: None }) => format!("it does not take {from} → {to} by the move {mv}. Check that move's formula and the condition on it"),
        Cause::WrongMove { gap: Gap { mv, from, to, span }, gives, is_really } => {
            let other = is_really.as_ref().map_or(String::new(), |other| format!(", which is what {other} does"));
            format!("its move {mv} is wrong{}: it should take {from} to {to}, but takes it to {gives}{other}", span.map_or(String::new(), at))
        }
        Cause::ExtraMove { from, to, illegal: Some(mv) } => format!("it goes from {from} to {to} in one move, which the rules do not allow. {mv} is illegal at {from}: skip it there"),
        Cause::ExtraMove { from, to, illegal: None } => format!("it goes from {from} to {to} in one move, and the rules have no such move"),
        Cause::MoveCost { mv, counted, due } => format!("it counts the move {mv} as {counted}, but that move counts as {due}"),
        Cause::Excluded { span, lowest, highest } => {
            let states = match (span.first, span.last) {
                (Some(first), Some(last)) if first == last => format!("{first} itself"),
                (Some(first), _) => format!("the numbers from {first} up"),
                (None, last) => format!("the numbers up to {}", last.unwrap_or(*highest)),
            };
            format!("its search leaves out {states}, though all of {lowest} to {highest} is allowed. Check the range test, and the size and first values of the arrays")
        }
        Cause::DeadEnd(state) => format!("its search makes no move from {state}. Check the conditions that come before the moves"),
        Cause::BoundedBy { field, is_ceiling: true } => format!("its search does not go above {field}, or on from there, but a shortest route can lie above it and come back down. Allow the whole range"),
        Cause::BoundedBy { field, is_ceiling: false } => format!("its search does not go below {field}, but a shortest route can step down first. Allow the whole range"),
        Cause::BoundIgnoresStart { start, goal } => format!("its search is kept below a bound that depends on {goal}, which is too low when {start} is far above {goal}. Allow the whole range"),
        Cause::OnlyToward { mv, field } => format!("it makes the move {mv} only where that does not lead away from {field} or past it, but a shortest route can need just that. Try every move from every state"),
        Cause::IllegalMoveSkipsAll(mv) => format!("where {mv} is illegal it makes no move at all. Skip only {mv}, and still try the others"),
        Cause::IllegalMoveEndsSearch(mv) => format!("its search ends at the first state where {mv} is illegal. Skip only that move, and search on"),
        Cause::CrashOnIllegalMove(mv) => format!("it crashes once its search comes to a state where {mv} leaves the range. Test the range before using the new number as an index"),
        Cause::CrashAtState { state, highest } if state == highest => format!("it crashes once its search comes to {highest}. An array for 0 to {highest} needs {} places, and a number past {highest} must be refused before it is used as an index", highest + 1),
        Cause::CrashAtState { state, highest } => format!("it crashes once its search comes to about {state}, though it must handle numbers up to {highest}. Check the sizes of the arrays against the range test"),

        Cause::OffBy { by, when } => {
            let when = when.map_or(String::new(), |when| format!(" when {}", condition(when)));
            format!("its answers are too {} by {}{when}. The start is 0 moves away: check where the count begins, and what is printed", if *by > 0 { "large" } else { "small" }, by.abs())
        }
        Cause::Negative(when) => format!("its answer has a minus sign whenever {}. Check the order of the subtraction for that case", condition(*when)),
        Cause::CountedTwice => "its answers are twice the right ones. Add 1 for each move, once".into(),
        Cause::Capped(most) => format!("its answer is never more than {most}. Check how a distance is worked out from the one before, and any starting value that stands for infinity"),
        Cause::Wraps { bits } => format!("its count is kept in {bits} bits, and overflows on long routes. Use a larger type, such as int"),
        Cause::GivesUpAfter(0) => "it finds the goal only when no move is needed. Check that the loop runs, and that new states pass the range and visited tests and enter the queue".into(),
        Cause::GivesUpAfter(count) => format!("it finds no route of more than {}. Check that new states enter the queue, and what ends the search", moves(*count)),
        Cause::GivesUpWhen(when) => format!("it finds no route whenever {}, though there can be one: a move can lower the number", condition(*when)),
        Cause::CaseMishandled(when @ Condition::Equal(..)) => format!("it is wrong whenever {}, where no move is needed. Test whether the start is the goal before making any move", condition(*when)),
        Cause::CaseMishandled(when) => format!("it is wrong whenever {}. Check how it handles that case", condition(*when)),
        Cause::Order(quirk) => order(*quirk).into(),
        Cause::NeverTwice(mv) => format!("it never makes the move {mv} twice in a row, though a shortest route can need that"),
        Cause::NotQueued(mv) => format!("the search does not go on from a state that the move {mv} has found. Put that state into the queue too"),
        Cause::LooseGoal { field, is_above } => format!("it stops at any number {} {field}, not only at {field} itself. Test the goal with ==", if *is_above { "above" } else { "below" }),
        Cause::LongRoutes { right_up_to } => format!("it is right on routes of up to {}, and fails on longer ones. Something that grows with the route is too small or cut off: a number or buffer that holds it, the queue, or a limit on the depth", moves(*right_up_to)),
        Cause::NotShortest { states, got, fewest, has_free_moves } => {
            let advice = if *has_free_moves { "Take the states in order of cost, and let a cheaper way to a state replace a dearer one" } else { "A search must try every move from each state, take states first in, first out, and drop none; a greedy rule or one pass over a table is not enough" };
            format!("its search misses shorter routes: it takes {got} from {} to {}, though {} takes {fewest}. {advice}", states[0], states[states.len() - 1], trail(states))
        }
        Cause::FirstSight(mv) => format!("it marks a state as done on first sight, but {mv} is free, so a cheaper way there can turn up later. Keep the best cost of each state, and queue the state again whenever that improves"),

        Cause::LinesBroken { is_count } => format!("it prints the right numbers, but not as two lines. Print the length, and then {} on one line of its own", second_line(*is_count)),
        Cause::LinesSwapped { is_count } => format!("it prints {} first. The length comes first", second_line(*is_count)),
        Cause::LineMissing { is_first: true, .. } => "it leaves out the first line, which is the length".into(),
        Cause::LineMissing { is_first: false, is_count } => format!("it leaves out the second line, which is {}", second_line(*is_count)),
        Cause::Miscounted(way) => miscount(*way),
        Cause::CountOff { is_low: true } => "its lengths are right, but it misses some shortest routes. A state that is reached again at the same distance adds to the count, even if it has been visited".into(),
        Cause::CountOff { is_low: false } => "its lengths are right, but it counts too many routes. Count a route once, and only if it has the fewest moves".into(),
        Cause::Mislisted { kind, pattern } => {
            let (does, advice) = mislisting(*kind);
            format!("{does}{}. {advice}", whenever(*pattern))
        }

        Cause::NeverEnds { query, hoards: true } => format!("it does not finish even on `{query}`, and its memory keeps growing. A loop keeps adding to something: check that states are marked as visited and leave the queue, and what ends the loop"),
        Cause::NeverEnds { query, hoards: false } => format!("it does not finish in time even on `{query}`, which needs hardly any search. Check that each loop moves on, and stops at the goal"),
        Cause::Revisits { query, states } => format!("it visits the same states again and again: `{query}` has only {states} states within reach, and is already too much. Mark each state as visited when it enters the queue, and skip marked ones"),
        Cause::Unbounded { query, states, lowest, highest } => format!("its search grows far beyond the {states} states that `{query}` has within reach. Refuse numbers outside {lowest} to {highest}, and check that every move uses the visited marks"),
        Cause::SlowSteps { query, states } => format!("it spends too long on each state: `{query}`, with {states} states, is already slow. Keep visited states in an array or a set, not a list that has to be searched, and use a real queue"),
        Cause::SlowOnLongRoutes { query, moves } => format!("its cost grows too fast with the length of the route, as on `{query}` with its {moves} moves. Do not copy the route or recurse at each step: keep one distance or one parent for each state"),

        Cause::Known { description, .. } => (*description).into(),
    }
}

/// ` from 5000 on`, or nothing for all states.
fn at(span: Span) -> String {
    match (span.first, span.last) {
        (None, None) => String::new(),
        (Some(first), None) => format!(" from {first} on"),
        (None, Some(last)) => format!(" on numbers up to {last}"),
        (Some(first), Some(last)) if first == last => format!(" at {first}"),
        (Some(first), Some(last)) => format!(" on the numbers {first} to {last}"),
    }
}

fn order(quirk: Quirk) -> &'static str {
    match quirk {
        Quirk::Stack => {
            "it searches depth first: it goes on from the newest state, so the first route that it finds is not the shortest. Use a queue, and take from its front"
        }
        Quirk::CountsTaken => {
            "it counts the states that it takes from the queue, not the moves. Keep a distance for each state: that of the state it came from, plus 1"
        }
        Quirk::CountsFound => {
            "it counts the states that it finds, not the moves. Keep a distance for each state: that of the state it came from, plus 1"
        }
        Quirk::FirstMoveOnly => {
            "from each state it makes only the first move that works. Try every move: use separate ifs, with no else or break between them"
        }
        Quirk::StopsAtIllegal => {
            "after a move that leaves the range, it skips the remaining moves. Skip only that move: continue, not break"
        }
        Quirk::StopsAtSeen => {
            "after a move to a visited state, it skips the remaining moves. Skip only that move: continue, not break"
        }
        Quirk::StartUnmarked => {
            "the start is not marked as visited, or its distance 0 is read as unvisited, so the search enters it again. Mark the start before the loop"
        }
        Quirk::Overwrites => {
            "a state's distance is overwritten while it waits in the queue. Mark a state as visited when it enters the queue, not when it leaves"
        }
    }
}

fn second_line(is_count: bool) -> &'static str {
    if is_count { "the number of routes" } else { "the route" }
}

fn miscount(way: Miscount) -> String {
    match way {
        Miscount::AlwaysOne => "its count of routes is always 1, as when a state is marked as done on first sight or the search stops at the first arrival. A state that is reached again at the same distance must add to the count",
        Miscount::LastMoveOnly => "it counts only the last moves into the goal: earlier states are marked as done on first sight, so other ways through them are lost. Add up the ways to every state",
        Miscount::MovesMerged => "two moves that lead to the same state are counted as one way. Ways differ by their moves, so count both",
        Miscount::AddsOne => "another way into a state adds 1 to its count. It should add the count of the state that it comes from",
        Miscount::NoneForNoMoves => "it counts 0 routes when the start is the goal. Making no move is 1 route",
        Miscount::OffBy(by) => return format!("its count of routes is always too {} by 1. Check where the count begins", if by > 0 { "large" } else { "small" }),
    }
    .into()
}

/// What it does, and what to do.
fn mislisting(kind: Mislisting) -> (&'static str, &'static str) {
    match kind {
        Mislisting::Punctuated => {
            ("it prints the route with other signs", "Print only the numbers, with spaces between")
        }
        Mislisting::Backward => (
            "it prints the route backward, from the goal to the start",
            "Reverse it before printing",
        ),
        Mislisting::LacksStart => (
            "it leaves the start out of the route",
            "Check where the walk back along the parents stops",
        ),
        Mislisting::LacksGoal => (
            "it leaves the goal out of the route",
            "Check where the walk back along the parents begins",
        ),
        Mislisting::OneTooMany => (
            "it prints one number too many at an end of the route",
            "Check where the walk back along the parents begins and stops",
        ),
        Mislisting::BrokenLinks => (
            "its length is right, but the states that it lists are no shortest route",
            "Set a state's parent once, when the state is first found",
        ),
    }
}

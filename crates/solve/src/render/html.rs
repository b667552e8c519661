//! `--html`: a page that replays a search.
//!
//! The page in `page/` knows no rules and no words: all of them are in the data, whose
//! shape `page.js` declares.

use puzzle_core::erased::Rules;
use serde_json::{Value, json};

use super::captions::title;
use super::recording::{Outcome, Recording};
use crate::text::{lang, tr};

/// The tree has all of a search with up to so many states. Of a larger one it has the
/// beginning, and the map has the rest.
const WHOLE_TREE: usize = 300;
const TREE_BEGINNING: usize = 60;

pub(crate) fn html(rules: &Rules, query: &[u32]) -> String {
    let search = Recording::new(rules, query);
    let levels = search.seen.chunk_by(|a, b| a.level == b.level);
    let route = search.route.as_ref().map_or(&[][..], |route| &route.states);
    let (frames, is_whole) = frames(&search);
    let data = json!({
        "title": title(rules, query),
        "size": rules.graph(query).size(),
        "states": search.seen.iter().map(|seen| seen.state).collect::<Value>(),
        "widths": levels.map(<[_]>::len).collect::<Value>(),
        "route": route.iter().map(|&state| search.place_of(state)).collect::<Value>(),
        "trail": search.trail().unwrap_or_default(),
        "lastHead": search.last_queue().start,
        "frames": frames,
        "isTreeWhole": is_whole,
        "closing": search.closing(),
        "words": words(),
    });
    format!(
        include_str!("page/page.html"),
        lang = lang().pick("en", "ko"),
        style = include_str!("page/page.css"),
        data = inert(&data.to_string()),
        script = include_str!("page/page.js"),
    )
}

/// What the tree shows at each moment, and whether that is the whole search.
fn frames(search: &Recording) -> (Vec<Value>, bool) {
    let mut frames =
        vec![json!({ "kind": "start", "say": search.opening(), "head": 0, "seen": 1 })];
    let mut seen = 1;
    for step in &search.steps {
        if search.seen.len() > WHOLE_TREE && seen >= TREE_BEGINNING {
            return (frames, false);
        }
        let (from, head) = (step.place, step.queue.start);
        let (state, round) = (search.seen[from].state, step.round.suffix());
        let say = tr!("Take {state} from the queue{round}", "큐에서 {state} 꺼냄{round}");
        frames
            .push(json!({ "kind": "take", "say": say, "head": head, "seen": seen, "from": from }));
        for &(mv, outcome) in &step.tries {
            let (kind, to) = match outcome {
                Outcome::New(to) => ("new", Some(to)),
                Outcome::AlreadySeen(to) => ("again", Some(to)),
                Outcome::Illegal => ("illegal", None),
            };
            seen += usize::from(kind == "new");
            let [say, verdict] = search.words(step, mv, outcome);
            frames.push(json!({
                "kind": kind, "say": say, "verdict": verdict, "head": head, "seen": seen,
                "from": from, "to": to, "move": search.rules.move_names[mv],
            }));
        }
    }
    (frames, true)
}

/// The page fills in `{level}` and `{count}`.
fn words() -> Value {
    json!({
        "tree": tr!("Tree", "트리"),
        "map": tr!("Map", "지도"),
        "play": tr!("Play", "재생"),
        "pause": tr!("Pause", "멈춤"),
        "back": tr!("Back", "이전"),
        "next": tr!("Next", "다음"),
        "first": tr!("Start", "처음"),
        "last": tr!("End", "끝"),
        "position": tr!("Moment of the search", "탐색 진행 위치"),
        "keys": tr!("← → step · Space play · Home End", "← → 한 단계 · Space 재생 · Home End"),
        "queue": tr!("Queue, front first", "큐 (왼쪽부터 꺼냄)"),
        "seen": tr!("Already seen", "방문 배열"),
        "route": tr!("Shortest route", "최단 경로"),
        "onRoute": tr!("on the route", "최단 경로"),
        "current": tr!("taken now", "지금 꺼낸 상태"),
        "waiting": tr!("in the queue", "큐에서 대기"),
        "done": tr!("done", "처리 끝"),
        "unseen": tr!("not reached", "방문하지 않음"),
        "level": tr!("level {{level}}", "레벨 {{level}}"),
        "levelFound": tr!(
            "States at distance {{level}}: {{count}}",
            "거리가 {{level}}인 상태: {{count}}개",
        ),
        "more": tr!("and {{count}} more", "외 {{count}}개"),
        "cut": tr!(
            "The tree stops here. The map shows the whole search.",
            "트리는 여기까지입니다. 탐색 전체는 지도에서 볼 수 있습니다.",
        ),
        "mapHelp": tr!(
            "Each dot is a state, {{count}} to a row. Point at one to read it.",
            "점 하나가 상태 하나이고, 한 줄에 {{count}}개입니다. 점을 가리키면 값이 나옵니다.",
        ),
    })
}

/// JSON that cannot end its script element. It is all ASCII too, so it survives a
/// shell that re-encodes what is redirected, as Windows PowerShell does.
fn inert(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for c in json.chars() {
        if c.is_ascii() && c != '<' {
            text.push(c);
        } else {
            text.extend(c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn data_cannot_close_its_element() {
        let words = serde_json::Value::from("</script><!-- 큐 😀");
        let text = super::inert(&words.to_string());
        assert!(text.is_ascii() && !text.contains('<'), "{text}");
        assert_eq!(serde_json::from_str::<serde_json::Value>(&text).unwrap(), words);
    }
}

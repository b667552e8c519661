//! `--html`: a page that replays a search.
//!
//! The page in `page/` knows no rules and no words: all of them are in the data, whose
//! shape `data.js` declares.

use puzzle_core::erased::Rules;
use serde_json::{Value, json};

use super::captions::{remark, title, trail};
use super::recording::{Outcome, Recording};
use crate::text::{lang, tr};

/// The tree has all of a search with up to so many states. Of a larger one it has the
/// beginning, and the map has the rest.
const WHOLE_TREE: usize = 300;
const TREE_BEGINNING: usize = 60;
/// A route of more moves is drawn only on the map.
const LONGEST_DRAWN_ROUTE: usize = 40;
/// They are joined into one script, in this order.
const SCRIPTS: [&str; 4] = [
    include_str!("page/data.js"),
    include_str!("page/tree.js"),
    include_str!("page/map.js"),
    include_str!("page/player.js"),
];

pub(crate) fn html(rules: &Rules, query: &[u32]) -> String {
    let (search, route) = (Recording::new(rules, query), rules.route(query));
    let (frames, entries) = frames(&search);
    let last_level = rules.length(query).or(search.trip.limit).unwrap_or(u32::MAX);
    let levels = rules.graph(query).levels_by_cost(search.trip.start, last_level);
    let nodes =
        search.entries[..entries].iter().map(|it| json!({ "state": it.state, "level": it.level }));
    let data = json!({
        "title": title(rules, query),
        "remark": remark(rules, query).unwrap_or_default(),
        "size": rules.graph(query).size(),
        "states": levels.states(),
        "widths": levels.each().map(<[_]>::len).collect::<Value>(),
        "route": route.as_ref().map_or(&[][..], |route| &route.states),
        "routeMoves": route.iter().flat_map(|it| &it.moves).take(LONGEST_DRAWN_ROUTE).map(|&mv| &*rules.move_names[mv]).collect::<Value>(),
        "trail": route.as_ref().map(trail).unwrap_or_default(),
        "nodes": nodes.collect::<Value>(),
        "frames": frames,
        "isTreeWhole": search.entries.len() <= WHOLE_TREE,
        "hasFreeMoves": rules.has_free_moves(),
        "countsWays": search.counts_ways(),
        "closing": search.closing(),
        "words": words(),
    });
    format!(
        include_str!("page/page.html"),
        lang = lang().pick("en", "ko"),
        style = include_str!("page/page.css"),
        data = inert(&data.to_string()),
        script = SCRIPTS.concat(),
    )
}

/// What happens at each moment of the tree, and how many entries that has.
fn frames(search: &Recording) -> (Vec<Value>, usize) {
    let mut frames = vec![json!({ "kind": "start", "say": search.opening() })];
    let mut entries = 1;
    for step in &search.steps {
        if search.entries.len() > WHOLE_TREE && entries >= TREE_BEGINNING {
            break;
        }
        let (from, state) = (step.place, search.entries[step.place].state);
        let say = tr!("Take {state} from the queue", "큐에서 {state} 꺼냄");
        frames.push(
            json!({ "kind": "take", "say": say, "verdict": search.idle(step), "from": from }),
        );
        for &(mv, outcome) in &step.tries {
            let (kind, to, ways) = match outcome {
                Outcome::New(to, ways) => ("new", Some(to), Some(ways)),
                Outcome::Quicker(to) => ("new", Some(to), None),
                Outcome::AsQuick(to, [_, ways]) => ("more", Some(to), Some(ways)),
                Outcome::AlreadySeen(to) => ("again", Some(to), None),
                Outcome::Illegal => ("illegal", None, None),
            };
            entries += usize::from(kind == "new");
            let [say, verdict] = search.words(step, mv, outcome);
            frames.push(json!({
                "kind": kind, "say": say, "verdict": verdict, "from": from, "to": to, "ways": ways,
                "move": search.rules.move_names[mv], "isFree": search.rules.costs[mv] == 0,
            }));
        }
    }
    (frames, entries)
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
        "atLevel": tr!("At this distance", "이 거리의 상태"),
        "ways": tr!("the ways to it so far", "지금까지 찾은 방법의 수"),
        "notYet": tr!("not reached yet", "아직 방문하지 않음"),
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
            "The rest is too large for the tree, and is on the map.",
            "나머지는 트리에 담기에 너무 커서 지도에서 볼 수 있습니다.",
        ),
        "mapHelp": tr!(
            "Each dot is a state, {{count}} to a row. Point at one to read it, or Tab to the map and use the arrows and Enter.",
            "점 하나가 상태 하나이고, 한 줄에 {{count}}개입니다. 점을 가리키거나, Tab으로 지도를 고른 뒤 방향키와 Enter를 누르면 값이 나옵니다.",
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

//! `--html`: a page that replays a search.
//!
//! The page in `page/` knows no rules and no words: all of them are in the data, whose
//! shape `data.js` declares.

use puzzle_core::erased::{Route, Rules};
use serde_json::{Value, json};

use super::captions::{remark, title, trail};
use super::recording::{Outcome, QUEUE_FRONT, Recording};
use super::routes::Routes;
use crate::text::{lang, tr};

/// The tree has all of a search with up to so many states. Of a larger one it has the
/// beginning, and the map has the rest.
const WHOLE_TREE: usize = 300;
const TREE_BEGINNING: usize = 60;
/// A route of more moves is drawn only on the map.
const LONGEST_DRAWN_ROUTE: usize = 40;
/// Where the answer is a count of routes, so many of them are shown.
const MOST_ROUTES: usize = 4;
/// They are joined into one script, in this order.
const SCRIPTS: [&str; 4] = [
    include_str!("page/data.js"),
    include_str!("page/tree.js"),
    include_str!("page/map.js"),
    include_str!("page/player.js"),
];

pub(crate) fn html(rules: &Rules, query: &[u32]) -> String {
    let search = Recording::new(rules, query);
    let routes = if search.counts_ways() {
        Routes::new(rules, query).first_few(search.trip.start, MOST_ROUTES)
    } else {
        Vec::from_iter(rules.route(query))
    };
    let drawn = |route: &Route| {
        let moves = route.moves.iter().take(LONGEST_DRAWN_ROUTE).map(|&mv| &*rules.move_names[mv]);
        json!({ "states": route.states, "moves": moves.collect::<Value>(), "trail": trail(route, |mv| format!("({})→", rules.move_names[mv])) })
    };
    let (waiting, queue_ends) =
        search.steps.last().map(|it| it.waiting.clone()).unwrap_or_default();
    let (frames, entries) = frames(&search);
    let last_level = rules.length(query).or(search.trip.limit).unwrap_or(u32::MAX);
    let levels = rules.graph(query).levels_by_cost(search.trip.start, last_level);
    let nodes =
        search.entries[..entries].iter().map(|it| json!({ "state": it.state, "level": it.level }));
    let data = json!({
        "title": title(rules, query),
        "remark": remark(rules, query).or_else(|| free_moves(rules)).unwrap_or_default(),
        "size": rules.graph(query).size(),
        "states": levels.states(),
        "widths": levels.each().map(<[_]>::len).collect::<Value>(),
        "routes": routes.iter().map(drawn).collect::<Value>(),
        "nodes": nodes.collect::<Value>(),
        "frames": frames,
        "isTreeWhole": search.entries.len() <= WHOLE_TREE,
        "hasFreeMoves": rules.has_free_moves(),
        "countsWays": search.counts_ways(),
        "closing": search.closing(),
        "lastQueue": [queue_ends[..queue_ends.len().min(QUEUE_FRONT)], waiting],
        "lastSeen": [search.states_seen().take(QUEUE_FRONT).collect::<Value>(), search.states_seen().count()],
        "lastSeenWaiting": search.states_seen().take(QUEUE_FRONT).filter(|&it| search.is_waiting(it)).collect::<Value>(),
        "moreRoutes": if search.counts_ways() { rules.route_count(query) - routes.len() as u64 } else { 0 }.to_string(),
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

fn free_moves(rules: &Rules) -> Option<String> {
    let name = &rules.move_names[rules.costs.iter().position(|&cost| cost == 0)?];
    Some(tr!(
        "The move {name} is free: its state stays on the same level, and joins the front of the queue. Any other joins the back.",
        "{name} 이동은 시간이 들지 않습니다. 그래서 그 상태는 같은 레벨에 남고 큐의 맨 앞에 들어갑니다. 나머지는 맨 뒤에 들어갑니다.",
    ))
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
        "seenOnMap": tr!("Up to this distance", "이 거리까지의 상태"),
        "closeUp": tr!("Only the states below {{count}} are drawn.", "{{count}}보다 작은 상태만 그렸습니다."),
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
            "The map has each level whole, so it counts more states than the tree has met yet. Each dot is a state, {{count}} to a row. Point at one to read it, or Tab to the map and use the arrows and Enter.",
            "지도는 레벨을 통째로 보여 주므로 트리보다 상태 수가 많을 수 있습니다. 점 하나가 상태 하나이고, 한 줄에 {{count}}개입니다. 점을 가리키거나, Tab으로 지도를 고른 뒤 방향키와 Enter를 누르면 값이 나옵니다.",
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

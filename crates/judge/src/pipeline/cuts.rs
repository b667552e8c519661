//! Smaller inputs, guessed from an input's shape. Only a validator can say which are valid.
//!
//! Inputs mostly state their own sizes. So where lines, columns or letters are cut out, a
//! number before them that counted them is lowered to match.

use std::collections::BTreeSet;
use std::ops::Range;

/// The most bytes of all the proposals for one input.
const ROOM: usize = 16 << 20;
const MOST_PROPOSALS: usize = 3000;
/// A run of things is cut into up to so many pieces.
const MOST_PIECES: usize = 32;
/// So many numbers at the start are tried as counts, and so many on the line before a cut.
const COUNTS: usize = 4;

/// The words of each line.
type Table = Vec<Vec<String>>;
/// The line and the word.
type Place = (usize, usize);

/// Shorter, or as long and earlier in the dictionary.
pub(super) fn is_smaller(one: &str, other: &str) -> bool {
    (one.len(), one) < (other.len(), other)
}

/// The boldest first.
pub(super) fn cuts(input: &str) -> Vec<String> {
    let table: Table =
        input.lines().map(|line| line.split(' ').map(String::from).collect()).collect();
    let table = &table;
    let widths = shared_widths(table);
    let sizes = (0..=MOST_PIECES.ilog2()).flat_map(|level| {
        let across = widths.clone().into_iter().flat_map(move |width| {
            pieces(width, level).flat_map(move |piece| without_columns(table, width, piece))
        });
        without_lines(table, level).chain(across)
    });
    let text = |table: Table| table.iter().map(|words| words.join(" ") + "\n").collect::<String>();
    let most = (ROOM / input.len().max(1)).clamp(2, MOST_PROPOSALS);
    sizes.chain(lowered(table)).map(text).filter(|it| is_smaller(it, input)).take(most).collect()
}

/// `0..length` as `2^level` pieces, the last first.
fn pieces(length: usize, level: u32) -> impl Iterator<Item = Range<usize>> + use<> {
    let size = length.div_ceil(1 << level).max(1);
    let is_new = level == 0 || size < length.div_ceil(1 << (level - 1));
    let starts = (0..if is_new { length } else { 0 }).step_by(size).rev();
    starts.map(move |start| start..length.min(start + size))
}

fn number(table: &Table, (line, word): Place) -> Option<usize> {
    table[line][word].parse().ok()
}

/// The numbers that may count what begins on `line`.
fn counts(table: &Table, line: usize) -> Vec<Place> {
    let places = |line: usize| (0..table[line].len().min(COUNTS)).map(move |word| (line, word));
    let first = (0..line).flat_map(places).take(COUNTS);
    let all: BTreeSet<_> = first.chain(line.checked_sub(1).into_iter().flat_map(places)).collect();
    all.into_iter().filter(|&place| number(table, place).is_some()).collect()
}

fn less(mut table: Table, place: Place, by: usize) -> Option<Table> {
    table[place.0][place.1] = number(&table, place)?.checked_sub(by)?.to_string();
    Some(table)
}

/// Cuts pieces out of each run of lines that have as many words, and out of all but the first.
fn without_lines(table: &Table, level: u32) -> impl Iterator<Item = Table> {
    let mut blocks = BTreeSet::from([(1.min(table.len()), table.len())]);
    let mut start = 0;
    for block in table.chunk_by(|one, next| one.len() == next.len()) {
        blocks.insert((start.max(1), start + block.len()));
        start += block.len();
    }
    blocks.into_iter().take(MOST_PIECES).flat_map(move |(start, end)| {
        pieces(end.saturating_sub(start), level).flat_map(move |piece| {
            let rest =
                move || [&table[..start + piece.start], &table[start + piece.end..]].concat();
            let (cut, counts) = (table.len() - rest().len(), counts(table, start));
            let whole = rest();
            let counted = counts.into_iter().filter_map(move |place| less(rest(), place, cut));
            counted.chain([whole])
        })
    })
}

/// The words of a line or, if it has only one, the letters of that.
fn width(words: &[String]) -> usize {
    if let [word] = words { word.chars().count() } else { words.len() }
}

fn shared_widths(table: &Table) -> BTreeSet<usize> {
    let widths: BTreeSet<_> = table.iter().map(|words| width(words)).filter(|&it| it > 1).collect();
    widths.into_iter().rev().take(MOST_PIECES).collect()
}

/// Cuts `piece` out of every line that is this `wide`, after the line that says so.
fn without_columns(table: &Table, wide: usize, piece: Range<usize>) -> Vec<Table> {
    let narrowed = |from: usize| {
        let mut table = table.clone();
        for words in table[from..].iter_mut().filter(|words| width(words) == wide) {
            if let [word] = &mut words[..] {
                let kept = word.chars().enumerate().filter(|(at, _)| !piece.contains(at));
                *word = kept.map(|(_, letter)| letter).collect();
            } else {
                words.drain(piece.clone());
            }
        }
        table
    };
    if piece.len() == wide {
        return Vec::new();
    }
    let is_wide = |line: &usize| width(&table[*line]) == wide;
    let first = (1..table.len()).find(is_wide).unwrap_or(0);
    let mut found = Vec::new();
    for place in counts(table, first).into_iter().filter(|&it| number(table, it) == Some(wide)) {
        let Some(narrow) = less(narrowed(first), place, piece.len()) else { continue };
        // In a square, one number counts the lines too.
        let mut square = narrow.clone();
        found.push(narrow);
        if first + wide <= table.len() && (first..first + wide).all(|line| is_wide(&line)) {
            square.drain(first + piece.start..first + piece.end);
            found.push(square);
        }
    }
    found.push(narrowed(first));
    found
}

/// Each number nearer to 0.
fn lowered(table: &Table) -> impl Iterator<Item = Table> {
    let places = (0..table.len()).flat_map(|line| (0..table[line].len()).map(move |at| (line, at)));
    places.flat_map(move |(line, word)| {
        let number = table[line][word].parse::<i64>().unwrap_or(0);
        let steps = (1..64).map(|shift| number - number / (1 << shift.min(62)));
        let mut lower: Vec<_> = [0, 1, 2, number / 10].into_iter().chain(steps).collect();
        lower.retain(|it| it.unsigned_abs() < number.unsigned_abs());
        lower.dedup();
        lower.into_iter().map(move |number| {
            let mut table = table.clone();
            table[line][word] = number.to_string();
            table
        })
    })
}

#[cfg(test)]
mod tests {
    /// Takes the first cut that is valid and still fails, until there is none.
    fn shrunk(input: &str, is_valid: fn(&[Vec<&str>]) -> bool, fails: fn(&str) -> bool) -> String {
        let is_kept = |cut: &String| {
            let lines: Vec<Vec<_>> = cut.lines().map(|line| line.split(' ').collect()).collect();
            !lines.is_empty() && is_valid(&lines) && fails(cut)
        };
        let mut best = input.to_owned();
        while let Some(smaller) = super::cuts(&best).into_iter().find(is_kept) {
            best = smaller;
        }
        best
    }

    fn says(word: Option<&&str>, count: usize) -> bool {
        word == Some(&&*count.to_string())
    }

    #[test]
    fn a_grid_loses_lines_and_columns() {
        let is_a_grid = |lines: &[Vec<&str>]| {
            says(lines[0].first(), lines.len() - 1)
                && lines[1..].iter().all(|line| says(lines[0].get(1), line[0].len()))
        };
        let grid = "4 5\n.....\n..#..\n.....\n...S.\n";
        let fails = |cut: &str| cut.contains('#') && cut.contains('S');
        assert_eq!(shrunk(grid, is_a_grid, fails), "2 2\n#.\n.S\n");
    }

    #[test]
    fn a_square_stays_square() {
        let is_square = |lines: &[Vec<&str>]| {
            says(lines[0].first(), lines.len() - 1)
                && lines[1..].iter().all(|line| line.len() == lines.len() - 1)
        };
        assert_eq!(
            shrunk("3\n4 5 6\n1 77 3\n9 9 8\n", is_square, |it| it.contains("77")),
            "1\n77\n"
        );
    }

    #[test]
    fn a_list_loses_items_and_its_numbers_fall() {
        let is_a_list =
            |lines: &[Vec<&str>]| lines.len() == 2 && says(lines[0].first(), lines[1].len());
        let overflows = |cut: &str| {
            cut.split_whitespace().skip(1).any(|it| it.parse().is_ok_and(|it: i64| it > 46_340))
        };
        assert_eq!(shrunk("5\n3 812 999999 4 7\n", is_a_list, overflows), "1\n46341\n");
    }

    #[test]
    fn a_graph_loses_edges() {
        let is_a_graph = |lines: &[Vec<&str>]| says(lines[0].get(1), lines.len() - 1);
        let graph = "9 4\n1 2\n3 3\n2 9\n4 5\n";
        assert_eq!(shrunk(graph, is_a_graph, |it| it.contains("\n3 3\n")), "0 1\n3 3\n");
    }

    #[test]
    fn any_text_can_be_cut() {
        for input in ["", "\n", " \n\n", "가나 다\n라마\n", "-9223372036854775808\n", "2\n2 2\n"]
        {
            assert!(super::cuts(input).iter().all(|cut| super::is_smaller(cut, input)));
        }
        assert!(super::cuts("가나다\n").contains(&"가나\n".into()));
    }
}

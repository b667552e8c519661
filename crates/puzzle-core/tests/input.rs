//! The reader, on a puzzle with two fields.

use std::io::{self, Read};

use bfs_core::Space;
use puzzle_core::{Field, InputError, Puzzle, Reader, Role, parse};

struct Pair<const COUNTED: bool>;

impl<const COUNTED: bool> Space for Pair<COUNTED> {
    type Move = char;
    const MOVES: &[char] = &[];

    fn size(&self) -> u32 {
        100_001
    }

    fn apply(&self, _: u32, _: char) -> Option<u32> {
        None
    }
}

impl<const COUNTED: bool> Puzzle for Pair<COUNTED> {
    type Space = Self;
    const NAME: &str = "pair";
    const ALIAS: &str = "2";
    const RULES: &str = "";
    const FIELDS: &[Field] =
        &[Field::new("N", Role::Start, 0, 100_000), Field::new("K", Role::Goal, 0, 100_000)];
    const SAMPLES: &[(&[u32], &str)] = &[];
    const SECONDS: u32 = 1;
    const MEBIBYTES: u32 = 1;
    const COUNTED: bool = COUNTED;

    fn space(_: &[u32]) -> Self {
        Self
    }

    fn working(_: &[u32], _: u32, _: char) -> String {
        String::new()
    }

    fn conflict(query: &[u32]) -> Option<&'static str> {
        (query == [13, 13]).then_some("N and K cannot both be 13")
    }
}

/// Hands over a byte at a time, so that no whole line is ever buffered.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// Reads `input` both whole and trickled, which must give the same result.
fn read<const COUNTED: bool>(input: impl AsRef<[u8]>) -> Result<Vec<[u32; 2]>, String> {
    let input = input.as_ref();
    let whole = parse::<Pair<COUNTED>, 2>(input).map_err(|error| error.to_string());
    let trickled = parse::<Pair<COUNTED>, 2>(Trickle(input)).map_err(|error| error.to_string());
    assert_eq!(whole, trickled, "{}", input.escape_ascii());
    whole
}

#[test]
fn saved_and_typed_forms_read_as_clean_input() {
    let texts = [
        "5 17\n100 200\n",
        "\u{feff}5 17\r\n100 200",
        "5 17\r100 200\r",
        "\n\n5\n17\n\n 100\t200 \n\n\x1a",
        "5\u{a0}17\n１００\u{3000}２００\n",
        "005 0000000000000000000017\n+100 2\u{200b}00\n",
        "5,17\n100,200\n",
        "Problem 1697\nN K\nstart goal\n# set 1\n5 17\n100 200\n",
        "5; 17\n100 , 200\n",
        "５，１７\n100、200\n",
        "\"N\",\"K\",,\n\"5\",\"17\",,\n,,,\n,100,200,\n",
        "\"5,17\"\n\"100 200\"\n",
        "# 2 queries\n\n숨바꼭질 1697\n5 17\n100 200\n",
    ];
    for input in texts {
        assert_eq!(read::<false>(input), Ok(vec![[5, 17], [100, 200]]), "{input:?}");
    }
}

#[test]
fn samples_pasted_with_their_headings_read_as_their_input() {
    // This puzzle's number is 2.
    for input in [
        "2번 숨바꼭질\n[예제 입력 1]\n5 17\n예제 출력 1 복사\n4\n\n<예제 입력 2>\n100 200\n예제 출력 2\n1\n".as_bytes(),
        b"2. Pair\n**Sample Input**\n5 17\n100 200\n**Sample Output**\n4\nANG\n",
    ] {
        assert_eq!(read::<false>(input), Ok(vec![[5, 17], [100, 200]]), "{}", input.escape_ascii());
    }
    assert_eq!(read::<true>("입력\n2\n1 2\n3 4\n출력\nLL\nD"), Ok(vec![[1, 2], [3, 4]]));
    for (input, end) in [
        ("5 17\nOutput\n4\n1 2", "delete line 2 and the answers under it"),
        ("5 17\nOutput\n1 2", "delete line 2 and the answers under it"),
        ("5 17\nOutput\n4\n1\n2", "delete line 2 and the answers under it"),
        ("5 17\n힌트\n1 2", "If this line is a heading, delete it"),
        ("[5, 17]\n1 2", "N must be a whole number from 0 to 100000"),
        ("2 x\n1 2", "K must be a whole number from 0 to 100000"),
    ] {
        let error = read::<false>(input).unwrap_err();
        assert!(error.ends_with(end), "{input:?}: {error}");
    }
}

#[test]
fn a_comma_is_a_thousands_mark_where_something_else_separates() {
    for input in ["100,000 0", "100,000;0", "100,000, 0", "\"100,000\",0", "100,000\t0"] {
        assert_eq!(read::<false>(input), Ok(vec![[100_000, 0]]), "{input}");
    }
    assert_eq!(read::<false>("0\n100,000"), Ok(vec![[0, 100_000]]));
    assert_eq!(read::<false>("001,002\n1,0002"), Ok(vec![[1, 2], [1, 2]]));
    assert_eq!(read::<true>(format!("1,000\n{}", "1 2\n".repeat(1000))), Ok(vec![[1, 2]; 1000]));
}

#[test]
fn faults_are_placed_and_named() {
    let long = format!("1 {}", "9".repeat(40));
    for (input, start) in [
        (
            "5 100001\n",
            "line 1, column 3: \"100001\" is out of range; K must be a whole number from 0 to 100000",
        ),
        ("1 2\n1 4294967297\n", "line 2, column 3: \"4294967297\" is out of range; K must"),
        (&long, "line 1, column 3: \"99999999999999999999…\" is out of range; K must"),
        ("1 2\r\n\r\n−5 1", "line 3, column 1: \"-5\" is negative; N must"),
        ("5,1.5", "line 1, column 3: \"1.5\" has a decimal point; K must"),
        ("1,5;7", "line 1, column 1: \"1,5\" has a comma that is no thousands mark"),
        ("\"1,5\",7", "line 1, column 2: \"1,5\" has a comma that is no thousands mark"),
        ("k,n\n17,5", "line 1, column 1: the columns must be in the order N, K"),
        ("N,K\nNaN,17\n1,2", "line 2, column 1: \"NaN\" is not a number; N must"),
        ("1 2\nend", "line 2, column 1: \"end\" is not a number; N must"),
        ("1\nx 2", "line 2, column 1: \"x\" is not a number; K must"),
        ("1 \x1b[2J", "line 1, column 3: \"\\u{1b}[2J\" is not a number; K must"),
        ("1 2\n35\n\n", "line 2, column 3: K is missing; K must"),
        ("5 17 3\n", "line 1, column 6: extra \"3\" after K (0 to 100000); each query starts"),
        (
            "5\n1 2\n",
            "line 2, column 3: extra \"2\" after K (0 to 100000); is a number missing on line 1?",
        ),
        ("100,000", "line 1, column 1: \"100,000\" is ambiguous"),
        ("\"12,345\"\n\"23,456\"", "line 1, column 2: \"12,345\" is ambiguous"),
        ("1 2\n13 13\n", "line 2, column 1: N and K cannot both be 13"),
        ("", "line 1, column 1: the input is empty of numbers; expected N (0 to 100000), K"),
        ("N K\n \n", "line 1, column 1: the input is empty"),
        ("PK\x03\x04", "line 1, column 3: binary data (byte 0x03)"),
    ] {
        let error = read::<false>(input).unwrap_err();
        assert!(error.starts_with(start), "{input:?}: {error}");
    }
    // What is not UTF-8 may be data, so it does not pass for a title.
    assert!(read::<false>(b"\xa3\xb5 17\n1 2").unwrap_err().contains("not a number"));
}

#[test]
fn the_count_must_match_the_queries() {
    assert_eq!(read::<true>("title\n2,\n1,2\n3\n4"), Ok(vec![[1, 2], [3, 4]]));
    assert_eq!(read::<true>("0\n"), Ok(vec![]));
    for (input, end) in [
        ("2\n1 2\n", "line 1, column 1: the query count is 2, but 1 query follows"),
        ("\n 1\n1 2\n3 4\n5 6\n", "line 2, column 2: the query count is 1, but 3 queries follow"),
        ("1 2\n3 4\n", "the count comes first, on a line of its own"),
        ("10000001\n", "the query count must be a whole number from 0 to 10000000"),
    ] {
        let error = read::<true>(input).unwrap_err();
        assert!(error.ends_with(end), "{input:?}: {error}");
    }
}

#[test]
fn a_query_is_returned_without_reading_further() {
    let nothing_more = io::repeat(0);
    let mut reader = Reader::<Pair<true>, _>::new(b"\nA\nB\n1\n5 17\r".chain(nothing_more));
    assert_eq!(reader.next_query().unwrap(), Some(&[5, 17][..]));
    assert_eq!((reader.titles(), reader.count_reached()), (Some(2..=3), true));
}

struct Endless(std::iter::Cycle<std::vec::IntoIter<u8>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_meets_a_limit() {
    for (unit, wanted_line, wanted_limit) in [
        ("y\n", 10_001, "10000 title lines before any number"),
        (",\n", 2_000_001, "2000000 blank lines in a row"),
        ("0", 1, "1048576 bytes a line"),
        ("1 2\n", 10_000_001, "10000000 queries"),
    ] {
        let endless = Endless(Vec::from(unit).into_iter().cycle());
        match parse::<Pair<false>, 2>(endless) {
            Err(InputError::TooLarge { line, limit, .. }) => {
                assert_eq!((line, limit.as_str()), (wanted_line, wanted_limit));
            }
            other => panic!("{unit:?}: {:?}", other.err()),
        }
    }
}

#[test]
fn no_bytes_make_the_reader_panic_or_pass_a_bad_number() {
    let pieces: Vec<&[u8]> = b"0|1|17|000|100| | | |\n|\n|\n|\r|,|;|\"|-|+|.|a|#|\xff\xfe|\xef\xbb\xbf|\xa3|\xd8|\xef\xbc\x95"
        .split(|&byte| byte == b'|')
        .collect();
    let mut rng = fastrand::Rng::with_seed(3);
    let mut accepted = 0;
    for _ in 0..50_000 {
        let mut input = b"1 2\n"[..rng.usize(..=4)].to_vec();
        for _ in 0..rng.usize(..10) {
            match rng.u8(..20) {
                0 => input.push(rng.u8(1..)),
                _ => input.extend(*rng.choice(&pieces).unwrap()),
            }
        }
        for queries in [read::<false>(&input), read::<true>(&input)].into_iter().flatten() {
            assert!(queries.as_flattened().iter().all(|&value| value <= 100_000));
            accepted += 1;
        }
    }
    assert!(accepted > 1000, "only {accepted} inputs were valid");
}

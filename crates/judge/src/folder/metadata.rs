//! A problem's `metadata.yaml`.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::time::Duration;

use yaml_rust2::{Yaml, YamlLoader};

use super::content::{fault_in, read_text};
use crate::program::Language;
use crate::text::{Text, quoted, text};

const MOST_MILLISECONDS: i64 = 600_000;
const MOST_MEBIBYTES: i64 = 65_536;
const MOST_BYTES: usize = 64 << 10;
/// Ours and the collection's. Any other may be a slip, and is named.
const KEYS: &str = "title externalLink authors timeLimitMs memoryLimitMb isSpecialJudge outputOnly codes tolerance";

#[derive(Clone, Debug)]
pub(super) struct Metadata {
    pub(super) title: Option<String>,
    pub(super) link: Option<String>,
    pub(super) time: Duration,
    pub(super) mebibytes: u32,
    pub(super) has_several_answers: bool,
    pub(super) has_no_input: bool,
    /// The error that a real number may have, absolute or relative.
    pub(super) tolerance: Option<f64>,
    /// For a file's name, the tag of its language.
    pub(super) tags: BTreeMap<String, String>,
    pub(super) remarks: Vec<Text>,
}

impl Default for Metadata {
    fn default() -> Self {
        Self {
            title: None,
            link: None,
            time: Duration::from_secs(2),
            mebibytes: 256,
            has_several_answers: false,
            has_no_input: false,
            tolerance: None,
            tags: BTreeMap::new(),
            remarks: Vec::new(),
        }
    }
}

impl Metadata {
    pub(super) fn read(path: &Path) -> io::Result<Self> {
        Self::parse(&read_text(path, MOST_BYTES)?).map_err(|why| fault_in(path, &why))
    }

    fn parse(yaml: &str) -> Result<Self, Text> {
        let documents = YamlLoader::load_from_str(yaml).map_err(|error| {
            let (line, why) = (error.marker().line(), error.info());
            text!("line {line} is not YAML ({why})"; "{line}번째 줄이 YAML 형식에 맞지 않습니다({why})")
        })?;
        let Some(keys) = documents.first() else { return Ok(Self::default()) };
        if !keys.is_hash() && !keys.is_null() && !keys.is_badvalue() {
            return Err(text!(
                "each line should be a key, a colon, a space and a value";
                "줄마다 키, 콜론, 공백, 값을 차례로 적어야 합니다"
            ));
        }
        let number = |key: &str, most| match keys[key] {
            // The collection writes 0 where a limit is not known.
            Yaml::BadValue | Yaml::Null | Yaml::Integer(0) => Ok(None),
            Yaml::Integer(number) if (1..=most).contains(&number) => Ok(u32::try_from(number).ok()),
            _ => Err(text!(
                "{key} should be a whole number from 1 to {most}";
                "{key} 값은 1 이상 {most} 이하의 정수여야 합니다"
            )),
        };
        let flag = |key: &str| match keys[key] {
            Yaml::BadValue | Yaml::Null => Ok(false),
            Yaml::Boolean(flag) => Ok(flag),
            _ => Err(text!("{key} should be true or false"; "{key} 값은 true나 false여야 합니다")),
        };
        let tag = |(file, tag): (&Yaml, &Yaml)| Some((file.as_str()?.into(), tag.as_str()?.into()));
        let tolerance = match (&keys["tolerance"], keys["tolerance"].as_f64()) {
            (Yaml::BadValue | Yaml::Null, _) => None,
            (Yaml::Integer(0), _) => Some(0.0),
            (_, Some(error)) if (0.0..1.0).contains(&error) => Some(error),
            _ => {
                return Err(text!(
                    "tolerance should be a number below 1, such as 1e-6";
                    "tolerance 값은 1e-6처럼 1보다 작은 수여야 합니다"
                ));
            }
        };
        let unknown = keys.as_hash().into_iter().flatten().filter_map(|(key, _)| scalar(key));
        let remarks = unknown.filter(|key| !KEYS.split(' ').any(|it| it == key)).map(|key| {
            let (key, all) = (quoted(&key), KEYS.replace(' ', ", "));
            text!(
                "the problem's metadata has a key {key}, which was not used. The keys are {all}";
                "문제의 metadata에 있는 {key} 키는 쓰지 않았습니다. 쓸 수 있는 키: {all}"
            )
        });
        let usual = Self::default();
        Ok(Self {
            title: scalar(&keys["title"]),
            link: scalar(&keys["externalLink"]),
            remarks: remarks.collect(),
            time: number("timeLimitMs", MOST_MILLISECONDS)?
                .map_or(usual.time, |it| Duration::from_millis(it.into())),
            mebibytes: number("memoryLimitMb", MOST_MEBIBYTES)?.unwrap_or(usual.mebibytes),
            has_several_answers: flag("isSpecialJudge")?,
            has_no_input: flag("outputOnly")?,
            tolerance,
            tags: keys["codes"].as_hash().into_iter().flatten().filter_map(tag).collect(),
        })
    }
}

/// A title may well look like a number.
fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(flag) => Some(flag.to_string()),
        _ => None,
    }
}

/// The language of a tag, and its standard. `None` if we cannot build it.
pub(super) fn language(tag: &str) -> Option<(Language, Option<&'static str>)> {
    Some(match tag {
        "cpp23" => (Language::Cpp, Some("gnu++2b")),
        "cpp20" => (Language::Cpp, Some("gnu++20")),
        "cpp17" => (Language::Cpp, Some("gnu++17")),
        "cpp14" => (Language::Cpp, Some("gnu++14")),
        "c11" => (Language::C, Some("gnu11")),
        "c99" => (Language::C, Some("gnu99")),
        "python3" | "pypy3" => (Language::Python, None),
        "java" => (Language::Java, None),
        "nodejs" => (Language::JavaScript, None),
        "rust2021" => (Language::Rust, None),
        _ => return None,
    })
}

#[test]
fn values_are_read_and_bad_ones_named() {
    let yaml = "title: \"A: \\u0042\" # two\ntimeLimitMs: 500\ncodes: {a.cpp: cpp14}\nnew: [1]\n";
    let read = Metadata::parse(yaml).unwrap();
    assert_eq!((read.title.unwrap(), read.time.as_millis()), ("A: B".into(), 500));
    assert_eq!((read.mebibytes, &*read.tags["a.cpp"]), (256, "cpp14"));
    assert!(read.remarks.len() == 1 && read.remarks[0].english.contains("a key `new`"));
    let read = Metadata::parse("title: 2048\nauthors: {}\nexternalLink: x").unwrap();
    assert_eq!((read.title.unwrap(), read.remarks), ("2048".into(), Vec::new()));
    assert!(Metadata::parse("# nothing yet\n").is_ok());
    for (yaml, why) in [
        ("timeLimitMs: 2s", "timeLimitMs should be a whole number"),
        ("memoryLimitMb: -1", "memoryLimitMb should be a whole number"),
        ("tolerance: 5", "tolerance should be a number below 1"),
        ("outputOnly: maybe", "outputOnly should be true or false"),
        ("timeLimitMs:1000", "a colon, a space"),
        ("a: 1\nb: c: d", "line 2 is not YAML"),
    ] {
        assert!(Metadata::parse(yaml).unwrap_err().english.contains(why), "{yaml}");
    }
}

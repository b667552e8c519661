//! The user's own tests for a puzzle. A file of several queries becomes as many runs as it needs.

use std::path::Path;

use anyhow::{Result, ensure};
use judge::{Case, Folder};
use puzzle_core::erased::Rules;

use crate::input;
use crate::output::note;
use crate::text::{lang, tr};

/// These keep the judge's memory small.
const MAX_QUERIES: usize = 100_000;
const MAX_FILE_QUERIES: usize = 10_000;

pub(super) fn own_cases(rules: &Rules, folder: &Path) -> Result<Vec<Case>> {
    let (mut cases, mut room) = (Vec::new(), MAX_QUERIES);
    for path in Folder::tests_in(folder)? {
        let (name, most) = (input::name(&path), room.min(MAX_FILE_QUERIES) * rules.fields.len());
        let numbers = input::read_queries(rules, &path, most)?;
        ensure!(
            numbers.len() <= most,
            tr!(
                "{name}: --tests takes at most {MAX_FILE_QUERIES} queries a file, and {MAX_QUERIES} in all",
                "{name}: --tests는 케이스를 파일마다 {MAX_FILE_QUERIES}개, 모두 합쳐 {MAX_QUERIES}개까지 받습니다",
            )
        );
        let queries = numbers.chunks(rules.fields.len());
        let total = queries.len();
        room -= total;
        let left_out: Vec<_> = queries.filter(|query| !rules.allows(query)).collect();
        if let Some(first) = left_out.first() {
            let (count, first) = (left_out.len(), input::spell(first));
            let rule = lang().pick(rules.original_rule.0, rules.original_rule.1);
            note(&tr!(
                "{name}: left out {count} of {total} queries, such as `{first}`, since {rule}",
                "{name}: 케이스 {total}개 중 `{first}` 등 {count}개는 뺐습니다. {rule}",
            ));
        }
        cases.extend(judge::split(rules, &name, &numbers));
    }
    Ok(cases)
}

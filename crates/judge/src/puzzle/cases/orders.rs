//! Cases that tell a right search from every wrong way of building one.

use std::collections::BTreeMap;

use super::survey::Survey;
use crate::puzzle::style::wrong_styles;
use crate::report::Purpose;

/// Takes the query that shows the most styles wrong, until none is left.
pub(super) fn derive(survey: &mut Survey) {
    let mut uncaught = wrong_styles(survey.world);
    loop {
        let mut catches: BTreeMap<(u32, u32), usize> = BTreeMap::new();
        for &ends in uncaught.iter().flat_map(|(_, shows)| shows) {
            *catches.entry(ends).or_default() += 1;
        }
        let Some((best, _)) = catches.into_iter().rev().max_by_key(|&(_, count)| count) else {
            return;
        };
        survey.add(Purpose::SearchOrder, best.0, best.1);
        uncaught.retain(|(_, shows)| !shows.contains(&best));
    }
}

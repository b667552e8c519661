//! `docs/speed.svg`: the first table of `docs/performance.md`, as bars.

use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result};

use crate::root;

const LABEL_WIDTH: f64 = 400.0;
/// The width of a factor of ten.
const DECADE: f64 = 90.0;
const ROW_HEIGHT: usize = 24;

pub(crate) fn run() -> Result<()> {
    Ok(fs::write(root().join("docs/speed.svg"), draw()?)?)
}

fn draw() -> Result<String> {
    let page = fs::read_to_string(root().join("docs/performance.md"))?.replace('`', "");
    let table = page.lines().skip_while(|line| !line.starts_with("|---")).skip(1);
    let rows: Vec<Vec<&str>> = table
        .take_while(|line| line.starts_with('|'))
        .map(|line| line.split('|').map(str::trim).collect())
        .collect();
    let bottom = (rows.len() + 1) * ROW_HEIGHT + 12;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='860' height='{}' font-family='sans-serif' font-size='13'>\n\
         <rect width='100%' height='100%' fill='white'/>\n\
         <text x='{LABEL_WIDTH}' y='18' font-weight='bold'>Times faster</text>\n",
        bottom + ROW_HEIGHT
    );
    for power in 0..4 {
        let x = LABEL_WIDTH + DECADE * f64::from(power);
        writeln!(svg, "<path d='M{x} 28V{bottom}' stroke='#ddd'/>")?;
        writeln!(
            svg,
            "<text x='{x}' y='{}' text-anchor='middle' fill='#555'>{}×</text>",
            bottom + 16,
            10_u32.pow(power)
        )?;
    }
    for (row, place) in rows.iter().zip(1..) {
        let (work, rival, ratio) = (row[1], row[3], row[4]);
        let factor: f64 =
            ratio.trim_end_matches('×').parse().with_context(|| format!("the ratio of {work}"))?;
        let (width, y) = (DECADE * factor.log10(), place * ROW_HEIGHT + 24);
        writeln!(svg, "<text x='{}' y='{y}' text-anchor='end'>{work}</text>", LABEL_WIDTH - 8.0)?;
        writeln!(
            svg,
            "<rect x='{LABEL_WIDTH}' y='{}' width='{width:.0}' height='16' fill='#0b5cad'/>",
            y - 13
        )?;
        writeln!(svg, "<text x='{:.0}' y='{y}'>{ratio} {rival}</text>", LABEL_WIDTH + width + 6.0)?;
    }
    Ok(svg + "</svg>\n")
}

#[test]
fn the_chart_is_up_to_date() {
    assert_eq!(fs::read_to_string(root().join("docs/speed.svg")).unwrap(), draw().unwrap());
}

//! Each layer of the judge uses only those before it.

use std::path::Path;

const LAYERS: [&str; 7] = ["text", "report", "program", "problem", "fix", "folder", "puzzle"];

#[test]
fn no_layer_reaches_into_a_later_one() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (index, layer) in LAYERS.iter().enumerate() {
        let mut forbidden: Vec<_> =
            LAYERS[index + 1..].iter().map(|later| format!("crate::{later}")).collect();
        if *layer != "puzzle" {
            forbidden.push("puzzle_core::erased".into());
        }
        for file in walkdir::WalkDir::new(source.join(layer)).into_iter().map(Result::unwrap) {
            let text = std::fs::read_to_string(file.path()).unwrap_or_default();
            let found = forbidden.iter().find(|path| text.contains(*path));
            assert_eq!(found, None, "{}", file.path().display());
        }
    }
}

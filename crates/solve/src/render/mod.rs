//! Values in, text out.

mod captions;
mod dot;
mod explain;
pub(crate) mod grid;
mod html;
mod json;
pub(crate) mod markdown;
pub(crate) mod outline;
mod recording;
pub(crate) mod repair;
pub(crate) mod report;
mod report_json;
mod routes;
pub(crate) mod row;
pub(crate) mod statement;
pub(crate) mod table;
mod trace;

pub(crate) use dot::dot;
pub(crate) use explain::explain;
pub(crate) use html::html;
pub(crate) use json::json;
pub(crate) use report_json::{line as json_line, listed_json, report_json};
pub(crate) use trace::trace;

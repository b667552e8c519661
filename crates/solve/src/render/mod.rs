//! Values in, text out.

mod captions;
mod dot;
mod explain;
mod json;
pub(crate) mod report;
mod report_json;
mod routes;
pub(crate) mod table;

pub(crate) use dot::dot;
pub(crate) use explain::explain;
pub(crate) use json::json;
pub(crate) use report_json::report_json;

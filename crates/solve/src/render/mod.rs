//! Values in, text out.

mod captions;
mod dot;
mod explain;
mod json;
pub(crate) mod report;

pub(crate) use dot::dot;
pub(crate) use explain::explain;
pub(crate) use json::json;

//! The API as a whole: its limits, its description and its manual.

mod api_manual;
mod daily_allowance;
mod limits;
mod openapi;
mod proxies;

//! The page. Games on one device run here; online games are shown here and judged by the server.

mod api;
mod app;
mod board;
mod browser;
mod coach;
mod json;
mod notice;
mod route;
mod screens;
mod table;
mod widgets;
mod words;

fn main() {
    #[cfg(feature = "trunk")]
    console_error_panic_hook::set_once();
    if let Some(stand_in) = leptos::prelude::document().get_element_by_id("early-menu") {
        stand_in.remove();
    }
    leptos::mount::mount_to_body(app::App);
}

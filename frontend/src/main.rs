//! The page. Games on one device run here; online games are shown here and judged by the server.

mod api;
mod app;
mod board;
mod browser;
mod coach;
mod notice;
mod route;
mod screens;
mod table;
mod widgets;
mod words;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(app::App);
}

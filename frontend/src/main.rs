//! The page. Games on one device run here; online games are shown here and judged by the server.

mod analysis;
mod api;
mod app;
mod board;
mod class;
mod coach;
mod devices;
mod engine;
mod exercise;
mod game;
mod history;
mod home;
mod i18n;
mod lazy;
mod learn;
mod local;
mod navigation;
mod notice;
mod online;
mod platform;
mod privacy;
mod progress;
mod puzzles;
mod saves;
mod settings;
mod shared_device;
mod study;
mod table;
mod teaching;
#[cfg(test)]
mod test_support;
mod tournament;
mod widgets;
mod workshop;

fn main() {
    console_error_panic_hook::set_once();
    wasm_bindgen_futures::spawn_local(app::start());
}

//! The page. Games on one device run here; online games are shown here and judged by the server.

mod api;
mod app;
mod board;
mod browser;
mod coach;
mod engine;
mod games;
mod json;
mod lookout;
mod navigation;
mod notice;
mod on_demand;
mod sandbox;
mod saves;
mod screens;
mod starter;
mod study;
mod table;
#[cfg(test)]
mod test_support;
mod text;
mod trainer;
mod widgets;
mod words;

fn main() {
    #[cfg(feature = "trunk")]
    console_error_panic_hook::set_once();
    table::keep_in_first_load();
    wasm_bindgen_futures::spawn_local(app::start());
}

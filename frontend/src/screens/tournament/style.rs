use std::sync::Once;

use crate::browser::add_stylesheet;

const RULES: &str = concat!(
    include_str!("../../../style/tournament/standings.css"),
    include_str!("../../../style/tournament/podium.css"),
    include_str!("../../../style/tournament/entrant.css"),
    include_str!("../../../style/tournament/stage.css"),
    include_str!("../../../style/tournament/wall.css"),
);

pub fn load_style() {
    static LOADED: Once = Once::new();
    LOADED.call_once(|| _ = add_stylesheet(RULES));
}

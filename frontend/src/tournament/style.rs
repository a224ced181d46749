use crate::platform::Stylesheet;

pub static STYLE: Stylesheet = Stylesheet::new(concat!(
    include_str!("../../style/tournament/standings.css"),
    include_str!("../../style/tournament/podium.css"),
    include_str!("../../style/tournament/entrant.css"),
    include_str!("../../style/tournament/projector.css"),
    include_str!("../../style/tournament/live-boards.css"),
));

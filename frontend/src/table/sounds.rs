//! What a game sounds like, and the button that mutes it.

use leptos::prelude::*;
use tictactoe_shared::{Mark, protocol::GameResult};

use crate::{
    game::Scene,
    i18n::t,
    platform::sound::{GAME_STARTED, use_speaker},
    widgets::Toggle,
};

pub const WON: &[f32] = &[523.3, 659.3, 784.0];
const LOST: &[f32] = &[392.0, 311.1];
const DRAWN: &[f32] = &[440.0, 440.0];

/// Plays a sound for each change to the scene, but none when the screen opens.
pub fn play_game_sounds(scene: Memo<Scene>) {
    let speaker = use_speaker();
    Effect::new(move |before: Option<Scene>| {
        let now = scene.get();
        if let Some(notes) = before.and_then(|before| notes(&before, &now)) {
            speaker.play(notes);
        }
        now
    });
}

fn notes(before: &Scene, now: &Scene) -> Option<&'static [f32]> {
    match now.result.as_ref().filter(|_| before.result.is_none()) {
        Some(GameResult { winner: Some(winner), .. }) => {
            Some(if now.is_viewer(winner.other()) { LOST } else { WON })
        }
        _ if before.is_waiting() => now.mover().map(|_| GAME_STARTED),
        Some(_) => Some(DRAWN),
        None => (now.position.moves().len() > before.position.moves().len()).then(|| {
            match before.position.turn().mark {
                Mark::X => &[523.3][..],
                Mark::O => &[392.0][..],
            }
        }),
    }
}

#[component]
pub fn MuteButton() -> impl IntoView {
    let speaker = use_speaker();
    let is_muted = RwSignal::new(speaker.is_muted());
    Effect::watch(move || is_muted.get(), move |&is_muted, _, _| speaker.set_muted(is_muted), false);
    view! { <Toggle label=t!(mute) is_on=is_muted /> }
}

#[cfg(test)]
mod tests {
    use tictactoe_shared::{Player, Rules};

    use super::*;
    use crate::game::Perspective;

    #[test]
    fn each_move_and_result_has_its_sound_and_undo_has_none() {
        let of_o =
            |moves| Scene { viewer: Perspective::Player(Player::Two), ..Scene::after(Rules::CLASSIC, moves) };
        for (before, now, expected) in [
            ("", "1", Some(&[523.3][..])),
            ("1", "1 4", Some(&[392.0])),
            ("1 4", "1", None),
            ("1 4 2 5", "1 4 2 5 3", Some(LOST)),
            ("1 4 2 5 9", "1 4 2 5 9 6", Some(WON)),
            ("1 2 3 5 4 6 8 7", "1 2 3 5 4 6 8 7 9", Some(DRAWN)),
        ] {
            assert_eq!(notes(&of_o(before), &of_o(now)), expected, "{now}");
        }
    }
}

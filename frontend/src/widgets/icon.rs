use leptos::prelude::*;

/// A picture for a button, for those who cannot read yet. `index.html` shows some of the same files.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const AGAIN: Self = Self(include_str!("../../icons/again.svg"));
    pub const COMPUTER: Self = Self(include_str!("../../icons/computer.svg"));
    pub const FRIEND: Self = Self(include_str!("../../icons/friend.svg"));
    pub const HEART: Self = Self(include_str!("../../icons/heart.svg"));
    pub const HINT: Self = Self(include_str!("../../icons/hint.svg"));
    pub const LANGUAGE: Self = Self(include_str!("../../icons/language.svg"));
    pub const LEARN: Self = Self(include_str!("../../icons/learn.svg"));
    pub const MENU: Self = Self(include_str!("../../icons/menu.svg"));
    pub const MORE: Self = Self(include_str!("../../icons/more.svg"));
    pub const ONWARD: Self = Self(include_str!("../../icons/onward.svg"));
    pub const PUZZLE: Self = Self(include_str!("../../icons/puzzle.svg"));
    pub const QUICK: Self = Self(include_str!("../../icons/quick.svg"));
    pub const REACTIONS: Self = Self(include_str!("../../icons/reactions.svg"));
    pub const SHARE: Self = Self(include_str!("../../icons/share.svg"));
    pub const SMILE: Self = Self(include_str!("../../icons/smile.svg"));
    pub const STAR: Self = Self(include_str!("../../icons/star.svg"));
    pub const TICK: Self = Self(include_str!("../../icons/tick.svg"));
    pub const TWO_PLAYERS: Self = Self(include_str!("../../icons/two-players.svg"));
    pub const UNDO: Self = Self(include_str!("../../icons/undo.svg"));
    pub const WAVE: Self = Self(include_str!("../../icons/wave.svg"));
}

impl IntoRender for Icon {
    type Output = AnyView;

    fn into_render(self) -> AnyView {
        view! { <span class="icon" aria-hidden="true" inner_html=self.0.trim_end()></span> }.into_any()
    }
}

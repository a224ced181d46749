//! Share, and the reminder of the keys. They are loaded lazily, with the free board that a shared link opens.

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{Rules, Square, coordinates, protocol::Route};

use super::keys::{KeyCommand, handle_keys};
use crate::{
    i18n::{Message, t},
    lazy::{LoadResult, lazy, load},
    notice::{Notices, use_notices},
    platform,
    study::Study,
    widgets::{Dialog, LinkField, LoopbackCaution},
};

#[derive(Clone, Copy)]
pub struct Dialogs {
    shown: RwSignal<Option<ViewFn>>,
    notices: Notices,
}

/// The screen whose keys are explained.
#[derive(Clone, Copy)]
pub enum KeyHelp {
    Game,
    FreeBoard,
    Exercise,
}

lazy!(in analysis: fn share_dialog(dialogs: Dialogs, fragment: String) -> ViewFn {
    ViewFn::from(move || view! { <Share dialogs fragment=fragment.clone() /> })
});
lazy!(in analysis: fn keys_dialog(dialogs: Dialogs, rules: Rules, screen: KeyHelp) -> ViewFn {
    ViewFn::from(move || view! { <Keys dialogs rules screen /> })
});

impl Dialogs {
    pub fn new() -> Self {
        Self { shown: RwSignal::new(None), notices: use_notices() }
    }

    pub fn share(self, study: &Study) {
        self.open(share_dialog(self, study.to_fragment()));
    }

    /// For a board that is not a game's: squares can be typed, and the only command is the one for help.
    pub fn handle_board_keys(self, rules: Rules, screen: KeyHelp, on_choose: Callback<Square>) {
        let handle = move |command| {
            if matches!(command, KeyCommand::Help) {
                self.explain_keys(rules, screen);
            }
        };
        handle_keys(rules, on_choose, Callback::new(handle));
    }

    pub fn explain_keys(self, rules: Rules, screen: KeyHelp) {
        self.open(keys_dialog(self, rules, screen));
    }

    pub fn view(self) -> impl IntoView {
        move || self.shown.get().map(|dialog| untrack(|| dialog.run()))
    }

    fn open(self, dialog: impl Future<Output = LoadResult<ViewFn>> + 'static) {
        spawn_local(async move {
            match load(dialog).await {
                // The screen has closed meanwhile, or another dialog has opened.
                _ if self.shown.try_with_untracked(Option::is_none) != Some(true) => {}
                Some(dialog) => self.shown.set(Some(dialog)),
                None => self.notices.show_error(t!(screen_not_loaded)),
            }
        });
    }
}

#[component]
fn Share(dialogs: Dialogs, fragment: String) -> impl IntoView {
    let url = format!("{}{}#{fragment}", platform::base_url(), Route::Analysis.to_path());
    let copy_status = RwSignal::new(None);
    view! {
        <Dialog title=t!(share) on_close=move || dialogs.shown.set(None)>
            <p>{t!(share_lead)}</p>
            <LinkField label=t!(share_link) url=url.clone() on_copy=move |status: Message| copy_status.set(Some(status)) />
            <p class="copy-status" aria-live="polite">{move || copy_status.get().map(Message::view)}</p>
            <LoopbackCaution url />
        </Dialog>
    }
}

#[component]
fn Keys(dialogs: Dialogs, rules: Rules, screen: KeyHelp) -> impl IntoView {
    let by_name = if coordinates::are_shown(rules) {
        (t!(keys_coordinate), t!(keys_coordinate_does))
    } else {
        (t!(keys_digits), t!(keys_digits_do))
    };
    let mut rows =
        vec![by_name, (t!(keys_arrows), t!(keys_arrows_do)), (t!(keys_enter), t!(keys_enter_does))];
    rows.extend(match screen {
        KeyHelp::Game => vec![
            (t!(keys_save), t!(keys_save_does)),
            (t!(keys_load), t!(keys_load_does)),
            (t!(keys_answers), t!(keys_answers_do)),
            (t!(keys_steps), t!(keys_steps_in_review)),
            (t!(keys_escape), t!(keys_escape_in_review)),
        ],
        KeyHelp::Exercise => Vec::new(),
        KeyHelp::FreeBoard => {
            vec![(t!(keys_steps), t!(keys_steps_off_board)), (t!(keys_escape), t!(keys_escape_on_board))]
        }
    });
    rows.push((t!(keys_help), t!(keys_help_does)));
    let row = |(keys, effect)| view! { <dt><kbd>{keys}</kbd></dt><dd>{effect}</dd> };
    view! {
        <Dialog title=t!(keys) on_close=move || dialogs.shown.set(None)>
            <dl class="key-list">{rows.into_iter().map(row).collect_view()}</dl>
        </Dialog>
    }
}

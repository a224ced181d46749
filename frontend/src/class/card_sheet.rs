//! New cards, to be printed. The server cannot show them again, so the tab keeps them until that is done.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use tictactoe_shared::protocol::class::{ClassRole, PupilCard};

use super::live_class::use_live_class;
use crate::{
    devices::PrintedCard,
    i18n::t,
    platform::{self, json, storage::CARD_SHEETS},
    widgets::{Button, Look, LoopbackCaution, PageLayout},
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct CardSheet {
    class: String,
    pupils: Vec<PupilCard>,
    teacher: Option<String>,
}

impl CardSheet {
    pub fn of(class: &str) -> Option<Self> {
        CARD_SHEETS
            .lines()
            .iter()
            .filter_map(|line| json::read(line))
            .find(|sheet: &Self| sheet.class == class)
    }

    pub fn add_pupils(class: &str, cards: Vec<PupilCard>) {
        Self::update(class, |sheet| {
            sheet.pupils.retain(|earlier| cards.iter().all(|new| new.number != earlier.number));
            sheet.pupils.extend(cards);
        });
    }

    pub fn add_teacher(class: &str, card: String) {
        Self::update(class, |sheet| sheet.teacher = Some(card));
    }

    fn update(class: &str, change: impl FnOnce(&mut Self)) {
        let mut sheet =
            Self::of(class).unwrap_or_else(|| Self { class: class.to_owned(), ..Self::default() });
        change(&mut sheet);
        Self::replace(class, Some(&sheet));
    }

    fn replace(class: &str, sheet: Option<&Self>) {
        let others = CARD_SHEETS.lines().into_iter().filter(|line| json::parse(line)["class"] != class);
        CARD_SHEETS.set_lines(&Vec::from_iter(others.chain(sheet.map(json::write))));
    }
}

#[component]
pub fn CardSheetScreen(sheet: CardSheet) -> impl IntoView {
    let live = use_live_class();
    let is_teacher = live.read(|class| class.role) == Some(ClassRole::Teacher);
    let pupils_card = move |PupilCard { number, name, card }| {
        // Two pupils of one name are told apart by their generated ones, as in the grid.
        let has_namesake =
            live.read(|class| class.pupils.iter().any(|other| other.name == name && other.number != number));
        let subtitle = match live.read_pupil(number, |pupil| pupil.generated_name.clone()) {
            Some(second) if has_namesake == Some(true) => t!(two_facts, first = live.title(), second),
            _ => live.title(),
        };
        view! { <PrintedCard card title=t!(verbatim, text = name) subtitle=Some(subtitle) /> }
    };
    let teachers_card = move |card: String| {
        view! {
            <div class="card-sheet own">
                <PrintedCard card title=t!(teachers_card) subtitle=Some(t!(teachers_card_terms)) />
            </div>
        }
    };
    let (title, lead) = match is_teacher {
        true => (t!(two_facts, first = t!(class_cards), second = live.title()), t!(class_cards_lead)),
        false => (t!(your_card), t!(two_sentences, first = t!(your_card_lead), second = t!(card_shown_once))),
    };
    view! {
        <PageLayout title attr:id="class">
            <p class="lead">{lead}</p>
            <LoopbackCaution url=platform::base_url() />
            <div class="choices class-actions">
                <Button look=Look::Primary label=t!(card_print) on_press=platform::print />
                <Button label=t!(done) on_press=move || CardSheet::replace(&live.id.get_value(), None) />
            </div>
            <div class="card-sheet">{sheet.pupils.into_iter().map(pupils_card).collect_view()}</div>
            {sheet.teacher.map(teachers_card)}
        </PageLayout>
    }
}

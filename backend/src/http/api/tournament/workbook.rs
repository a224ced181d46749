//! A tournament's report as an `.xlsx` file. Every name is a text cell, so nothing that was typed is calculated.

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use rust_xlsxwriter::{Format, FormatAlign, Url, Workbook, Worksheet, XlsxError};
use tictactoe_shared::{
    Name,
    lessons::Lesson,
    mistakes::MistakeKind,
    protocol::{
        Route,
        tournament::{Entrant, TieBreak},
    },
};

use crate::{
    language::Language,
    tournament::{EntrantResult, TournamentSnapshot},
};

/// In print, the columns fit one page and the rows take as many as they need.
const ANY_LENGTH: u16 = 0;
/// In points, which is three lines.
const TIE_BREAK_HEIGHT: u16 = 48;

pub struct Report {
    pub snapshot: Arc<TournamentSnapshot>,
    /// `None` if there are too many.
    pub results: Option<Vec<EntrantResult>>,
    pub language: Language,
    pub base_url: String,
}

enum Cell {
    Text(String),
    Number(u32),
    Decimal(f64),
    Link { text: String, to: Route },
    Empty,
}

impl Report {
    pub fn to_xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        workbook.push_worksheet(self.standings()?);
        if !self.kinds().is_empty() {
            workbook.push_worksheet(self.mistakes()?);
        }
        workbook.push_worksheet(self.games()?);
        workbook.save_to_buffer()
    }

    fn standings(&self) -> Result<Worksheet, XlsxError> {
        let mut headings = vec![
            "column_place",
            "column_name",
            "column_points",
            "column_wins",
            "column_draws",
            "column_losses",
            "column_played",
            "column_given_up",
        ];
        headings.extend((!self.kinds().is_empty()).then_some("column_mistakes"));
        let has_rate = !self.kinds().is_empty() && self.snapshot.header.tie_break == TieBreak::MistakeRate;
        headings.extend(has_rate.then_some("column_mistakes_per_game"));
        headings.extend(self.kinds().iter().map(|&kind| kind_message(kind)));
        headings.push("all_games");
        let row = |entrant: &Entrant| {
            let &Entrant {
                rank,
                points,
                wins,
                draws,
                losses,
                played,
                given_up,
                mistakes,
                mistake_kinds,
                number,
                ..
            } = entrant;
            let mut row = vec![Cell::Number(rank), Cell::Text(self.name_of(entrant))];
            row.extend(
                [points, wins, draws, losses, played, given_up].into_iter().chain(mistakes).map(Cell::Number),
            );
            row.extend(mistakes.filter(|_| has_rate).map(|mistakes| match played {
                0 => Cell::Empty,
                _ => Cell::Decimal(f64::from(mistakes) / f64::from(played)),
            }));
            row.extend(self.kinds().iter().map(|&kind| Cell::Number(mistake_kinds.of(kind))));
            row.push(
                self.link("sheet_open", Route::TournamentEntrant(self.snapshot.header.id.clone(), number)),
            );
            row
        };
        let mut sheet = self.sheet("standings", &headings, self.snapshot.standings.iter().map(row))?;
        let (header, tournament) = (&self.snapshot.header, &self.snapshot.tournament);
        let title = header.name.as_ref().map_or_else(|| self.language.text("tournament"), Name::to_string);
        let minute =
            String::from_iter(tournament.created_at().to_string().replace('T', " ").chars().take(16));
        let tie_break = match header.tie_break {
            TieBreak::MistakeCount => "tie_break_by_count",
            TieBreak::MistakeRate if has_rate => "tie_break_with_mistakes",
            TieBreak::MistakeRate => "tie_break",
        };
        let notes =
            [format!("{title} · {minute} UTC"), self.language.text("scoring"), self.language.text(tie_break)];
        let (last_column, wrapped) =
            (headings.len() as u16 - 1, Format::new().set_text_wrap().set_align(FormatAlign::Top));
        let first_row = self.snapshot.standings.len() as u32 + 2;
        for (row, note) in (first_row..).zip(notes) {
            sheet.merge_range(row, 0, row, last_column, &note, &wrapped)?;
        }
        sheet.set_row_height(first_row + 2, TIE_BREAK_HEIGHT)?;
        Ok(sheet)
    }

    /// The commonest kind comes first.
    fn mistakes(&self) -> Result<Worksheet, XlsxError> {
        let counts = |kind| self.snapshot.standings.iter().map(move |entrant| entrant.mistake_kinds.of(kind));
        let mut kinds = self.kinds().to_vec();
        kinds.sort_by_key(|&kind| Reverse(counts(kind).sum::<u32>()));
        let row = |kind: MistakeKind| {
            let made_by = counts(kind).filter(|&count| count > 0).count() as u32;
            let mut row =
                vec![self.text(kind_message(kind)), Cell::Number(counts(kind).sum()), Cell::Number(made_by)];
            let lessons = kind.lessons(self.snapshot.header.rules).iter();
            row.extend(lessons.map(|&lesson| self.link(lesson_message(lesson), Route::Learn(Some(lesson)))));
            row
        };
        let headings = ["sheet_mistake", "sheet_times", "sheet_made_by", "sheet_lesson", "sheet_lesson"];
        self.sheet("column_mistakes", &headings, kinds.into_iter().map(row))
    }

    /// Each entrant's games, in the order of the standings. An opponent who was removed has no name.
    fn games(&self) -> Result<Worksheet, XlsxError> {
        let Some(results) = &self.results else {
            return self.sheet("all_games", &["sheet_too_many_games"], []);
        };
        let standings = self.snapshot.standings.iter().enumerate();
        let listed: HashMap<u32, (usize, String)> =
            standings.map(|(index, entrant)| (entrant.number, (index, self.name_of(entrant)))).collect();
        let mut results =
            Vec::from_iter(results.iter().filter_map(|result| Some((listed.get(&result.entrant)?, result))));
        results.sort_by_key(|((index, _), _)| index);
        let has_mistakes = !self.kinds().is_empty();
        let rows = results.into_iter().map(|((_, name), result)| {
            let mut row = vec![
                Cell::Text(name.clone()),
                listed
                    .get(&result.opponent)
                    .map_or(Cell::Text("–".to_owned()), |(_, name)| Cell::Text(name.clone())),
                result.points.map_or(Cell::Empty, Cell::Number),
                Cell::Text(self.language.format("sheet_reason", &[("reason", &result.reason)])),
            ];
            row.extend(has_mistakes.then_some(Cell::Number(result.mistakes)));
            row.push(self.link("sheet_open", Route::OnlineGame(result.game.into())));
            row
        });
        let mut headings = vec!["column_name", "sheet_opponent", "column_points", "sheet_ending"];
        headings.extend(has_mistakes.then_some("column_mistakes"));
        headings.push("sheet_game");
        self.sheet("all_games", &headings, rows)
    }

    /// The title and the headings are ids of messages.
    fn sheet(
        &self,
        title: &str,
        headings: &[&str],
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Result<Worksheet, XlsxError> {
        let mut sheet = Worksheet::new();
        sheet.set_name(self.language.text(title))?.set_freeze_panes(1, 0)?.set_repeat_rows(0, 0)?;
        sheet.set_landscape().set_print_fit_to_pages(1, ANY_LENGTH);
        sheet.set_right_to_left(self.language.text("language_direction") == "rtl");
        let (bold, centred) = (Format::new().set_bold(), Format::new().set_align(FormatAlign::Center));
        let decimal = centred.clone().set_num_format("0.00");
        let headings = Vec::from_iter(headings.iter().map(|id| self.language.text(id)));
        sheet.write_row_with_format(0, 0, &headings, &bold)?;
        // A heading needs room for its filter's button too.
        let (mut widths, mut last_row) = (Vec::from_iter(headings.iter().map(|text| width_of(text) + 3)), 0);
        for (row, cells) in (1..).zip(rows) {
            for ((column, cell), width) in (0..).zip(cells).zip(&mut widths) {
                if let Cell::Text(text) | Cell::Link { text, .. } = &cell {
                    *width = width_of(text).max(*width);
                }
                match cell {
                    Cell::Text(text) => sheet.write_string(row, column, text)?,
                    Cell::Number(number) => sheet.write_number_with_format(row, column, number, &centred)?,
                    Cell::Decimal(number) => sheet.write_number_with_format(row, column, number, &decimal)?,
                    Cell::Link { text, to } => sheet.write_url(
                        row,
                        column,
                        Url::new(format!("{}/{}", self.base_url, to.to_path())).set_text(text),
                    )?,
                    Cell::Empty => continue,
                };
            }
            last_row = row;
        }
        for (column, &width) in (0..).zip(&widths) {
            sheet.set_column_width(column, width)?;
        }
        sheet.autofilter(0, 0, last_row, widths.len() as u16 - 1)?;
        Ok(sheet)
    }

    /// Empty where mistakes are not counted.
    fn kinds(&self) -> &'static [MistakeKind] {
        let are_counted = self.snapshot.standings.first().is_some_and(|entrant| entrant.mistakes.is_some());
        if are_counted { MistakeKind::possible_under(self.snapshot.header.rules) } else { &[] }
    }

    /// The computer's is translated, as on the page. A number after it stays.
    fn name_of(&self, entrant: &Entrant) -> String {
        let Some((level, (_, number))) = entrant.computer.zip(entrant.name.as_str().split_once(')')) else {
            return entrant.name.to_string();
        };
        let level = self.language.text(&format!("level_{level}"));
        self.language.format("name_computer_at_level", &[("level", &level)]) + number
    }

    fn text(&self, id: &str) -> Cell {
        Cell::Text(self.language.text(id))
    }

    fn link(&self, id: &str, to: Route) -> Cell {
        Cell::Link { text: self.language.text(id), to }
    }
}

/// In digits. The library's own estimate is too narrow for Chinese, whose characters have three bytes and fill two.
fn width_of(text: &str) -> u32 {
    (text.chars().count() + text.len()) as u32 / 2 + 2
}

fn kind_message(kind: MistakeKind) -> &'static str {
    match kind {
        MistakeKind::MadeLine => "flaw_made_line",
        MistakeKind::MissedWin => "flaw_missed_win",
        MistakeKind::DidNotBlock => "flaw_did_not_block",
        MistakeKind::AllowedFork => "flaw_allowed_fork",
        MistakeKind::AllowedForcedWin => "flaw_allowed_forced_win",
    }
}

fn lesson_message(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Line => "lesson_line",
        Lesson::Block => "lesson_block",
        Lesson::Fork => "lesson_fork",
        Lesson::StopFork => "lesson_stop_fork",
        _ => "learn",
    }
}

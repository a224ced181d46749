//! A tournament's report as an `.xlsx` file.

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use rust_xlsxwriter::{Format, FormatAlign, Workbook, Worksheet, XlsxError};
use tictactoe_shared::{
    Name,
    mistakes::MistakeKind,
    protocol::{
        Route,
        tournament::{Entrant, TieBreak},
    },
};

use crate::{
    http::api::spreadsheet::{Cell, SheetWriter, kind_message, lesson_message},
    tournament::{EntrantResult, TournamentSnapshot},
};

/// In points, which is three lines.
const TIE_BREAK_HEIGHT: u16 = 48;

pub struct Report {
    pub snapshot: Arc<TournamentSnapshot>,
    /// `None` if there are too many.
    pub results: Option<Vec<EntrantResult>>,
    pub writer: SheetWriter,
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
                self.writer
                    .link("sheet_open", Route::TournamentEntrant(self.snapshot.header.id.clone(), number)),
            );
            row
        };
        let mut sheet = self.writer.sheet("standings", &headings, self.snapshot.standings.iter().map(row))?;
        let (header, tournament) = (&self.snapshot.header, &self.snapshot.tournament);
        let title =
            header.name.as_ref().map_or_else(|| self.writer.language.text("tournament"), Name::to_string);
        let minute =
            String::from_iter(tournament.created_at().to_string().replace('T', " ").chars().take(16));
        let tie_break = match header.tie_break {
            TieBreak::MistakeCount => "tie_break_by_count",
            TieBreak::MistakeRate if has_rate => "tie_break_with_mistakes",
            TieBreak::MistakeRate => "tie_break",
        };
        let notes = [
            format!("{title} · {minute} UTC"),
            self.writer.language.text("scoring"),
            self.writer.language.text(tie_break),
        ];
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
            let mut row = vec![
                self.writer.text(kind_message(kind)),
                Cell::Number(counts(kind).sum()),
                Cell::Number(made_by),
            ];
            let lessons = kind.lessons(self.snapshot.header.rules).iter();
            row.extend(
                lessons.map(|&lesson| self.writer.link(lesson_message(lesson), Route::Learn(Some(lesson)))),
            );
            row
        };
        let headings = ["sheet_mistake", "sheet_times", "sheet_made_by", "sheet_lesson", "sheet_lesson"];
        self.writer.sheet("column_mistakes", &headings, kinds.into_iter().map(row))
    }

    /// Each entrant's games, in the order of the standings. An opponent who was removed has no name.
    fn games(&self) -> Result<Worksheet, XlsxError> {
        let Some(results) = &self.results else {
            return self.writer.sheet("all_games", &["sheet_too_many_games"], []);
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
                Cell::Text(self.writer.language.format("sheet_reason", &[("reason", &result.reason)])),
            ];
            row.extend(has_mistakes.then_some(Cell::Number(result.mistakes)));
            row.push(self.writer.link("sheet_open", Route::OnlineGame(result.game.into())));
            row
        });
        let mut headings = vec!["column_name", "sheet_opponent", "column_points", "sheet_ending"];
        headings.extend(has_mistakes.then_some("column_mistakes"));
        headings.push("sheet_game");
        self.writer.sheet("all_games", &headings, rows)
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
        let level = self.writer.language.text(&format!("level_{level}"));
        self.writer.language.format("name_computer_at_level", &[("level", &level)]) + number
    }
}

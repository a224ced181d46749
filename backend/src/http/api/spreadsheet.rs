//! Writes the sheets of an `.xlsx` file. Every name is a text cell, so nothing that was typed is calculated.

use rust_xlsxwriter::{Format, FormatAlign, Url, Worksheet, XlsxError};
use tictactoe_shared::{lessons::Lesson, mistakes::MistakeKind, protocol::Route};

use crate::language::Language;

/// In print, the columns fit one page and the rows take as many as they need.
const ANY_LENGTH: u16 = 0;

pub enum Cell {
    Text(String),
    Number(u32),
    Decimal(f64),
    Link { text: String, to: Route },
    Empty,
}

pub struct SheetWriter {
    pub language: Language,
    pub base_url: String,
}

impl SheetWriter {
    /// The title and the headings are ids of messages.
    pub fn sheet(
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

    pub fn text(&self, id: &str) -> Cell {
        Cell::Text(self.language.text(id))
    }

    pub fn link(&self, id: &str, to: Route) -> Cell {
        Cell::Link { text: self.language.text(id), to }
    }
}

/// In digits. The library's own estimate is too narrow for Chinese, whose characters have three bytes and fill two.
fn width_of(text: &str) -> u32 {
    (text.chars().count() + text.len()) as u32 / 2 + 2
}

pub fn kind_message(kind: MistakeKind) -> &'static str {
    match kind {
        MistakeKind::MadeLine => "flaw_made_line",
        MistakeKind::MissedWin => "flaw_missed_win",
        MistakeKind::DidNotBlock => "flaw_did_not_block",
        MistakeKind::AllowedFork => "flaw_allowed_fork",
        MistakeKind::AllowedForcedWin => "flaw_allowed_forced_win",
    }
}

pub fn lesson_message(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Line => "lesson_line",
        Lesson::Block => "lesson_block",
        Lesson::Fork => "lesson_fork",
        Lesson::StopFork => "lesson_stop_fork",
        Lesson::Openings => "lesson_openings",
        Lesson::Draw => "lesson_draw",
        Lesson::Ultimate => "game_ultimate",
        Lesson::FiveInARow => "game_five_in_a_row",
    }
}

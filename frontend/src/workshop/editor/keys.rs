//! The editor's keys.

use leptos::prelude::*;
use web_sys::{InputEvent, KeyboardEvent};

use super::{code_box::CodeBox, indentation::SplitText};

/// Unlike a key's name, its code is the same in a layout without Latin letters.
const KEY_Y: u32 = 89;
const KEY_Z: u32 = 90;

#[derive(Clone, Copy)]
pub struct Keys {
    code_box: CodeBox,
    /// Tab moves on, as anywhere else, until the writer clicks or types in the editor, and again after Escape.
    tab_indents: StoredValue<bool>,
}

impl Keys {
    pub fn new(code_box: CodeBox) -> Self {
        Self { code_box, tab_indents: StoredValue::new(false) }
    }

    pub fn let_tab_indent(self, indents: bool) {
        // The editor also loses the focus when its screen is gone.
        self.tab_indents.try_set_value(indents);
    }

    pub fn press(self, event: &KeyboardEvent) {
        let is_command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        match (event.key().as_str(), event.key_code()) {
            ("Escape", _) => return self.let_tab_indent(false),
            ("Shift" | "Control" | "Alt" | "Meta", _) => return,
            ("Tab", _) if is_command || !self.tab_indents.get_value() => return,
            ("Tab", _) if event.shift_key() => _ = self.code_box.edit(|text| Some(text.outdent())),
            ("Tab", _) => _ = self.code_box.edit(|text| Some(text.indent())),
            (_, KEY_Z) if is_command && !event.shift_key() => _ = self.code_box.undo(),
            (_, KEY_Z) if is_command => _ = self.code_box.redo(),
            (_, KEY_Y) if is_command && event.ctrl_key() => _ = self.code_box.redo(),
            _ => return self.let_tab_indent(true),
        }
        event.prevent_default();
    }

    /// A phone's keyboard and the browser's menus tell what they do, but press no key.
    pub fn before_input(self, event: &InputEvent) {
        match (event.input_type().as_str(), event.data().as_deref()) {
            _ if !event.cancelable() => return,
            ("historyUndo", _) => _ = self.code_box.undo(),
            ("historyRedo", _) => _ = self.code_box.redo(),
            ("insertLineBreak", _) => _ = self.code_box.edit(|text| Some(SplitText::break_line(text))),
            ("insertText", Some(bracket @ ("}" | "]" | ")")))
                if self.code_box.edit(|text| text.close_bracket(bracket)).is_some() => {}
            ("insertFromPaste" | "insertFromDrop" | "deleteByCut", _) => return self.code_box.begin_step(),
            _ => return,
        }
        event.prevent_default();
    }
}

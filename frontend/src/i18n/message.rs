//! A message with its arguments. It is compared as that, and becomes words only when it is shown.

use std::fmt;

use leptos::{prelude::*, tachys::html::attribute::IntoAttributeValue};
use tictactoe_shared::{Mark, Square};

use super::{
    catalogue::with_pattern,
    pattern::{self, ResolvedPiece},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// Its place in the catalogue.
    index: usize,
    arguments: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Plain(String),
    /// What someone typed. A right-to-left name must not reorder the text around it.
    Name(String),
    Strong(String),
    Code(String),
    Message(Message),
}

impl Message {
    pub(super) fn new(index: usize, arguments: Vec<Argument>) -> Self {
        Self { index, arguments }
    }

    /// A translator swaps the page's text nodes for its own, so patching ours would change nothing that is
    /// seen. Leptos replaces a closure's view whole, and the `<span>` takes whatever is in it along.
    pub fn view(self) -> AnyView {
        (move || view! { <span>{self.piece_views()}</span> }).into_any()
    }

    /// For where there is no markup, such as a tab's title. Unicode's isolates do what `<bdi>` does.
    pub fn to_isolated_string(&self) -> String {
        let text = self.to_string();
        if !text.contains(is_right_to_left) {
            return text;
        }
        let isolated = |piece| match piece {
            Argument::Name(name) => format!("\u{2068}{name}\u{2069}"),
            Argument::Message(message) => message.to_isolated_string(),
            other => other.to_string(),
        };
        self.pieces().into_iter().map(isolated).collect()
    }

    fn piece_views(&self) -> AnyView {
        self.pieces().into_iter().map(Argument::view).collect_view().into_any()
    }

    /// The pattern's own text and the arguments, in reading order.
    fn pieces(&self) -> Vec<Argument> {
        let text_of = |place: usize| self.arguments.get(place).map(Argument::to_string).unwrap_or_default();
        let fill = |piece: ResolvedPiece| match piece {
            ResolvedPiece::Text(text) => Some(Argument::Plain(text.to_owned())),
            ResolvedPiece::Argument(place) => self.arguments.get(place).cloned(),
        };
        with_pattern(self.index, |pattern| {
            pattern::pieces(pattern, &text_of).into_iter().filter_map(fill).collect()
        })
    }
}

/// Unicode sets these blocks aside for scripts such as Hebrew and Arabic.
fn is_right_to_left(character: char) -> bool {
    matches!(u32::from(character), 0x590..=0x8FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFC | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF)
}

impl Argument {
    fn view(self) -> AnyView {
        match self {
            Self::Plain(text) => text.into_any(),
            Self::Name(name) => view! { <bdi translate="no">{name}</bdi> }.into_any(),
            Self::Strong(text) => view! { <b>{text}</b> }.into_any(),
            Self::Code(code) => view! { <code translate="no" dir="ltr">{code}</code> }.into_any(),
            Self::Message(message) => message.piece_views(),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().iter().try_for_each(|piece| piece.fmt(formatter))
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(text) | Self::Name(text) | Self::Strong(text) | Self::Code(text) => {
                text.fmt(formatter)
            }
            Self::Message(message) => message.fmt(formatter),
        }
    }
}

impl IntoRender for Message {
    type Output = AnyView;

    fn into_render(self) -> AnyView {
        self.view()
    }
}

impl IntoAttributeValue for Message {
    type Output = String;

    fn into_attribute_value(self) -> String {
        self.to_string()
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! plain_arguments {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                Self::Plain(value.to_string())
            }
        }
    )*};
}

plain_arguments!(String, Mark, Square, u16, u32, u64, i64, usize);

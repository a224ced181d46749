//! Creates classes, commits their changes, and issues their pupils' cards.

use std::sync::Arc;

use rand::seq::SliceRandom;
use tictactoe_shared::{
    Name,
    protocol::{
        ErrorCode,
        class::{MAX_CLASSES, PupilCard},
    },
};
use tokio::sync::Mutex;

use super::{
    model::{ClassCommand, HostedClass, no_such_class},
    sql::NewPupil,
};
use crate::{
    error::{Error, Result},
    game::MAX_ATTEMPTS,
    guest::CardCode,
    id::{Device, Id},
    language::Language,
    store::{SecretHash, Store},
    time::Clock,
};

pub struct ClassService {
    store: Arc<Store>,
    clock: Clock,
    /// A whole class may join at once, and would otherwise race to the database.
    writer: Mutex<()>,
}

impl ClassService {
    pub fn new(store: Arc<Store>, clock: Clock) -> Self {
        Self { store, clock, writer: Mutex::default() }
    }

    pub async fn create(
        &self,
        teacher: Device,
        name: Name,
        is_open: bool,
        language: Language,
    ) -> Result<HostedClass> {
        if self.store.membership(teacher.guest).await?.is_some() {
            return Err(Error::new(ErrorCode::NotTheTeacher, "a pupil cannot have a class of their own"));
        }
        for _ in 0..MAX_ATTEMPTS {
            let class = HostedClass::new(Id::random(), teacher.guest, name.clone(), is_open, language);
            if self.store.insert_class(&class, teacher.token, self.clock.now()).await? {
                return Ok(class);
            }
            if self.store.is_signed_out(teacher.token).await? {
                return Err(Error::signed_out());
            }
            if self.store.classes_taught_by(teacher.guest).await?.len() >= MAX_CLASSES as usize {
                let detail = format!("you have {MAX_CLASSES} classes, the most allowed; delete one first");
                return Err(Error::new(ErrorCode::TooManyClasses, detail));
            }
        }
        Err(Error::contended())
    }

    /// One that is being deleted counts as gone.
    pub async fn read_to_change(&self, id: Id) -> Result<HostedClass> {
        let stored = self.store.class(id, None).await?.filter(|stored| !stored.is_being_deleted);
        Ok(stored.ok_or_else(no_such_class)?.class)
    }

    /// Applies the commands. Those that make room for pupils do so for `names`, whose cards it returns.
    pub async fn change(
        &self,
        id: Id,
        commands: &[ClassCommand],
        names: &[Name],
    ) -> Result<(HostedClass, Vec<PupilCard>)> {
        let _writing = self.writer.lock().await;
        for _ in 0..MAX_ATTEMPTS {
            let before = self.read_to_change(id).await?;
            let class = before.apply(commands, self.store.pupil_count(id).await?)?;
            let card = |(name, number): (&Name, u32)| PupilCard {
                number,
                name: name.clone(),
                card: CardCode::random().into(),
            };
            let cards = Vec::from_iter(names.iter().zip(before.last_number + 1..).map(card));
            let mut name_numbers = Vec::from_iter(cards.iter().map(|card| card.number));
            name_numbers.shuffle(&mut rand::rng());
            let pupils =
                cards.iter().zip(name_numbers).map(|(PupilCard { number, name, card }, name_number)| {
                    NewPupil {
                        name_number,
                        number: *number,
                        name,
                        card: SecretHash::of(card),
                        first_token: SecretHash(rand::random()),
                    }
                });
            if self.store.update_class(&class, Vec::from_iter(pupils), self.clock.now()).await? {
                return Ok((class, cards));
            }
        }
        Err(Error::contended())
    }
}

//! Who asks about a class, and what they may see of it.

use std::sync::Arc;

use axum::{
    Json,
    extract::FromRequestParts,
    http::request::Parts,
    response::{IntoResponse, Response},
};
use tictactoe_shared::{
    Name, NameError,
    protocol::class::{Class, ClassRole},
};

use crate::{
    class::{HostedClass, PupilRecord, no_such_class, no_such_pupil},
    error::{Error, Result},
    http::{
        api::extract::{PathId, Viewer},
        app::App,
    },
    id::GuestId,
};

/// Anyone, and the class that their request names.
pub struct CallerAtClass {
    pub app: Arc<App>,
    pub viewer: Viewer,
    pub class: HostedClass,
    /// The caller's number, if they are its pupil.
    pub pupil: Option<u32>,
}

/// The same, for a route that refuses all but the teacher.
pub struct Teacher(pub CallerAtClass);

impl FromRequestParts<Arc<App>> for CallerAtClass {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        let (viewer, PathId(id)) =
            (Viewer::from_request_parts(parts, app).await?, PathId::from_request_parts(parts, app).await?);
        let stored = app.store.class(id, viewer.guest).await?.ok_or_else(no_such_class)?;
        if stored.pupil.is_some() || viewer.guest == Some(stored.class.teacher) {
            app.store.note_class_activity(&stored, app.clock.now()).await?;
        }
        Ok(Self { app: app.clone(), viewer, class: stored.class, pupil: stored.pupil })
    }
}

impl FromRequestParts<Arc<App>> for Teacher {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        let guest = GuestId::from_request_parts(parts, app).await?;
        let caller = CallerAtClass::from_request_parts(parts, app).await?;
        caller.class.require_teacher(guest).map(|()| Self(caller))
    }
}

impl CallerAtClass {
    pub fn role(&self) -> ClassRole {
        match self.pupil {
            _ if self.viewer.guest == Some(self.class.teacher) => ClassRole::Teacher,
            Some(_) => ClassRole::Pupil,
            None => ClassRole::Visitor,
        }
    }

    /// Every pupil, which is a long list in a large class.
    pub async fn all_pupils(&self) -> Result<Vec<PupilRecord>> {
        let _permit = self.app.limits.begin_long_list().await?;
        Ok(self.app.store.pupils(&self.class).await?)
    }

    pub async fn find_pupil(&self, number: u32) -> Result<(GuestId, Name)> {
        self.app.store.pupil(self.class.id, number).await?.ok_or_else(no_such_pupil)
    }

    /// Answers with the class, as the caller sees it.
    pub async fn respond(self) -> Result<Response> {
        let (app, role, id) = (self.app.clone(), self.role(), self.class.id);
        let (is_member, mut tournament) = (role != ClassRole::Visitor, None);
        if is_member {
            let latest = app.store.tournaments_in_class(id, 1).await?.decode().next();
            tournament =
                latest.map(|it| it.tournament).filter(|it| !it.is_finished()).map(|it| it.id().into());
        }
        let pupils = match self.pupil {
            _ if role == ClassRole::Teacher => self.all_pupils().await?,
            Some(number) => app.store.pupils_between(id, number, number).await?,
            None => Vec::new(),
        };
        let (Self { class, viewer, .. }, shows_name) =
            (self, is_member || !app.games.policy().generated_names);
        let render = move || {
            let view = Class {
                id: id.into(),
                url: class.url(&viewer.base_url),
                name: shows_name.then(|| class.name.clone()),
                open: class.is_open,
                shows_names: class.shows_names,
                lesson: class.lesson.clone(),
                tournament,
                role,
                pupils: pupils.iter().map(|pupil| pupil.view(&class)).collect(),
            };
            Json(view).into_response()
        };
        if role == ClassRole::Teacher { app.offload.run(render).await } else { Ok(render()) }
    }
}

/// Neither a class nor a pupil has a default name.
pub fn required_name(typed: &str) -> Result<Name, NameError> {
    Name::try_from(typed.to_owned())
}

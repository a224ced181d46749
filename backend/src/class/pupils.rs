//! What is kept of a pupil, and how the API shows it.

use std::cmp::Reverse;

use tictactoe_shared::{
    Name,
    mistakes::MistakeCounts,
    protocol::class::{Pupil, PupilStanding},
};

use super::model::HostedClass;

/// The results are summed over the class's tournaments.
pub struct PupilRecord {
    pub number: u32,
    pub name: Name,
    pub has_used_card: bool,
    /// As JSON.
    pub lessons: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub mistakes: MistakeCounts,
}

impl PupilRecord {
    /// For the teacher, or for this pupil.
    pub fn view(&self, class: &HostedClass) -> Pupil {
        Pupil {
            number: self.number,
            name: self.name.clone(),
            generated_name: class.generated_name(self.number),
            has_used_card: self.has_used_card,
            lessons: serde_json::from_str(&self.lessons).unwrap_or_default(),
            mistakes: self.mistakes,
        }
    }

    fn points(&self) -> u32 {
        2 * self.wins + self.draws
    }
}

/// `may_see_name` is asked about each pupil's number.
pub fn standings(
    class: &HostedClass,
    pupils: &[PupilRecord],
    may_see_name: impl Fn(u32) -> bool,
) -> Vec<PupilStanding> {
    let mut ranked = Vec::from_iter(pupils);
    // Numbers follow the teacher's list, whose order would hint at the real names.
    ranked.sort_by_cached_key(|pupil| {
        (Reverse(pupil.points()), class.generated_name(pupil.number).to_string())
    });
    let row = |&pupil: &&PupilRecord| PupilStanding {
        number: pupil.number,
        name: if may_see_name(pupil.number) {
            pupil.name.clone()
        } else {
            class.generated_name(pupil.number)
        },
        rank: ranked.partition_point(|other| other.points() > pupil.points()) as u32 + 1,
        points: pupil.points(),
        wins: pupil.wins,
        draws: pupil.draws,
        losses: pupil.losses,
    };
    ranked.iter().map(row).collect()
}

//! What is kept of a pupil, and how the API shows it.

use std::cmp::Reverse;

use tictactoe_shared::{
    Name,
    mistakes::MistakeCounts,
    protocol::class::{Pupil, PupilStanding},
};

use super::model::HostedClass;
use crate::tournament;

/// The results are summed over the class's tournaments.
pub struct PupilRecord {
    pub number: u32,
    pub name: Name,
    /// What their generated name follows from.
    pub name_number: u32,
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
            generated_name: class.generated_name(self.name_number),
            has_used_card: self.has_used_card,
            lessons: serde_json::from_str(&self.lessons).unwrap_or_default(),
            mistakes: self.mistakes,
        }
    }

    /// The lower comes first.
    fn rank_key(&self) -> (Reverse<u32>, bool) {
        (Reverse(self.points()), self.wins + self.draws + self.losses == 0)
    }

    fn points(&self) -> u32 {
        tournament::points(self.wins, self.draws)
    }
}

/// `may_see_name` is asked about each pupil's number.
pub fn standings(
    class: &HostedClass,
    pupils: &[PupilRecord],
    may_see_name: impl Fn(u32) -> bool,
) -> Vec<PupilStanding> {
    let mut ranked = Vec::from_iter(pupils);
    // The order of the teacher's list would hint at the real names.
    ranked.sort_by_key(|pupil| (pupil.rank_key(), pupil.name_number));
    let row = |&pupil: &&PupilRecord| {
        let generated_name = class.generated_name(pupil.name_number);
        PupilStanding {
            name: if may_see_name(pupil.number) { &pupil.name } else { &generated_name }.clone(),
            generated_name,
            rank: ranked.partition_point(|other| other.rank_key() < pupil.rank_key()) as u32 + 1,
            points: pupil.points(),
            wins: pupil.wins,
            draws: pupil.draws,
            losses: pupil.losses,
        }
    };
    ranked.iter().map(row).collect()
}

//! Lessons, puzzles, reviews and analysis. Each says what the board should show, and hears what a person tries on it.

mod activity;
mod analysis;
pub mod annotations;
pub mod course;
mod editor;
mod lesson;
mod puzzle;
mod review;
pub mod rulebook;
#[cfg(test)]
mod tests;
mod tree;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::{
    activity::{StudyActivity, StudyBoard, TickContext},
    annotations::Annotations,
};
pub use self::{
    analysis::Analysis,
    editor::Editor,
    lesson::{Lesson, LessonPhase},
    puzzle::{PuzzleAttempt, PuzzlePhase},
    review::Review,
    tree::{ROOT, TreeToken},
};
use super::{
    common::{
        schedule::GameSystems,
        time::{FrameTime, Pause},
    },
    model::{
        animation::{AnimationCue, AnimationStatus},
        input::PointPicked,
        requests::{StudyInput, TurnRequest},
        session::{Session, SessionPurpose},
    },
    settings::progress::Progress,
};
use crate::rules::{Move, View};

pub fn plugin(app: &mut App) {
    app.init_resource::<Study>().add_systems(Update, (advance, present).chain().in_set(GameSystems::Entry));
}

pub enum Activity {
    Lesson(Lesson),
    Puzzle(PuzzleAttempt),
    Review(Review),
    Analysis(Analysis),
}

#[derive(Resource, Default)]
pub struct Study {
    /// The last is on the board. Leaving it returns to the one before.
    pub activities: Vec<Activity>,
    /// What `turn` was last asked to show: the start, and then the moves.
    set_out: Option<(String, SessionPurpose)>,
    followed: Option<(Vec<Move>, bool, Option<View>)>,
}

impl Activity {
    fn conduct(&mut self) -> &mut dyn StudyActivity {
        match self {
            Self::Lesson(lesson) => lesson,
            Self::Puzzle(puzzle) => puzzle,
            Self::Review(review) => review,
            Self::Analysis(analysis) => analysis,
        }
    }

    pub fn annotations(&mut self) -> Annotations {
        self.conduct().annotations()
    }
}

/// What the player has done on the board of a study.
#[derive(SystemParam)]
struct StudyInputs<'w, 's> {
    attempts: MessageReader<'w, 's, StudyInput>,
    picks: MessageReader<'w, 's, PointPicked>,
}

fn advance(
    mut study: ResMut<Study>,
    mut inputs: StudyInputs,
    animation: Res<AnimationStatus>,
    pause: Res<Pause>,
    mut progress: ResMut<Progress>,
    mut frame_time: ResMut<FrameTime>,
    mut cues: MessageWriter<AnimationCue>,
) {
    let Study { activities, followed, .. } = &mut *study;
    let Some(activity) = activities.last_mut() else {
        inputs.attempts.clear();
        return inputs.picks.clear();
    };
    for attempt in inputs.attempts.read() {
        activity.conduct().hear(attempt);
        // `turn` takes no other move until it is told again that it may.
        followed.take_if(|_| matches!(attempt, StudyInput::Move(_)));
    }
    for &PointPicked(point) in inputs.picks.read() {
        if let Activity::Analysis(Analysis { editor: Some(editor), .. }) = activity {
            editor.touch(point);
        }
    }
    let (seconds, mut new) = (if animation.busy || pause.is_paused { 0.0 } else { frame_time.delta }, progress.clone());
    let mut moment = TickContext { seconds, progress: &mut new, cues: Vec::new() };
    if activity.conduct().tick(&mut moment) && !pause.is_paused {
        frame_time.request_redraw();
    }
    cues.write_batch(moment.cues);
    progress.set_if_neq(new);
}

fn present(mut study: ResMut<Study>, mut requests: MessageWriter<TurnRequest>, mut frame_time: ResMut<FrameTime>) {
    let Study { activities, set_out, followed } = &mut *study;
    let Some(activity) = activities.last_mut() else { return *set_out = None };
    if !activity.conduct().is_ready() {
        return;
    }
    let StudyBoard { game, moves, is_open, purpose, seats, draft } = activity.conduct().exhibit();
    let start = (format!("{} {} {}", game.game().info().id, game.options(), game.restarted().position()), purpose);
    if set_out.replace(start.clone()) != Some(start) {
        let begun = game.with_moves(&moves).unwrap_or_else(|_| game.restarted());
        requests.write(TurnRequest::Begin(Box::new(Session::new(begun, seats, purpose, 0))));
        *followed = None;
    }
    let wanted = (moves, is_open, draft.cloned());
    if followed.as_ref() != Some(&wanted) {
        let (moves, is_open, draft) = followed.insert(wanted).clone();
        requests.write(draft.map_or(TurnRequest::Follow(moves, is_open), |view| TurnRequest::Draft(Box::new(view))));
        frame_time.request_redraw();
    }
}

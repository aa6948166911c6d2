//! Study activities: lessons, puzzles, drills, reviews, replays and analysis. Each chooses what the board shows, and
//! handles the moves that a person tries on it.

mod activity;
mod analysis;
pub mod annotations;
mod block_editor;
pub mod course;
mod editor;
mod exercise;
mod heap_brush;
mod lesson;
mod mistake_drill;
pub mod opening_drill;
pub mod openings;
mod pack;
mod playback;
mod puzzle;
mod replay;
mod review;
mod review_store;
pub mod rulebook;
#[cfg(test)]
mod tests;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::{
    activity::{StudyActivity, StudyBoard, TickContext},
    annotations::Annotations,
};
pub use self::{
    analysis::Analysis,
    editor::Editor,
    exercise::{Exercise, ExercisePhase},
    lesson::{Lesson, LessonPhase},
    mistake_drill::MistakeDrill,
    opening_drill::OpeningDrill,
    pack::PackAttempt,
    puzzle::{PuzzleAttempt, PuzzlePhase},
    replay::Replay,
    review::{Review, ReviewLine, ReviewPage},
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
    platform::Store,
    profiles::Profiles,
};
use crate::rules::{Match, Move, View};

pub fn plugin(app: &mut App) {
    let systems = (review_store::sync.run_if(resource_exists::<Store>), advance, sync_board);
    app.init_resource::<Study>().add_systems(Update, systems.chain().in_set(GameSystems::Entry));
}

pub enum Activity {
    Lesson(Lesson),
    Puzzle(PuzzleAttempt),
    Pack(PackAttempt),
    Mistakes(MistakeDrill),
    Opening(OpeningDrill),
    Replay(Replay),
    Review(Review),
    Analysis(Analysis),
}

#[derive(Resource, Default)]
pub struct Study {
    /// The stack of open activities. The top one is on the board, and leaving it returns to the one below.
    pub activities: Vec<Activity>,
    /// The game, options, start position and purpose of the session that `turn` was last asked to begin.
    sent_start: Option<(String, SessionPurpose)>,
    /// The moves, whether a person may try one, and the editor's view, as they were last sent to `turn`.
    sent_board: Option<(Vec<Move>, bool, Option<View>)>,
}

impl Activity {
    fn as_dyn_mut(&mut self) -> &mut dyn StudyActivity {
        match self {
            Self::Lesson(lesson) => lesson,
            Self::Puzzle(puzzle) => puzzle,
            Self::Pack(attempt) => attempt,
            Self::Mistakes(drill) => drill,
            Self::Opening(drill) => drill,
            Self::Replay(replay) => replay,
            Self::Review(review) => review,
            Self::Analysis(analysis) => analysis,
        }
    }

    pub fn annotations(&mut self) -> Annotations {
        self.as_dyn_mut().annotations()
    }

    /// The match as it stands on the board.
    pub fn position(&mut self) -> Option<Match> {
        let board = self.as_dyn_mut().board();
        board.game.with_moves(&board.moves).ok().filter(|_| board.draft.is_none())
    }
}

/// The player's input on the board during a study.
#[derive(SystemParam)]
struct StudyInputs<'w, 's> {
    actions: MessageReader<'w, 's, StudyInput>,
    picks: MessageReader<'w, 's, PointPicked>,
}

fn advance(
    mut study: ResMut<Study>,
    mut inputs: StudyInputs,
    animation: Res<AnimationStatus>,
    pause: Res<Pause>,
    mut profiles: ResMut<Profiles>,
    mut frame_time: ResMut<FrameTime>,
    mut cues: MessageWriter<AnimationCue>,
) {
    let Study { activities, sent_board, .. } = &mut *study;
    let Some(activity) = activities.last_mut() else {
        inputs.actions.clear();
        inputs.picks.clear();
        return;
    };
    for input in inputs.actions.read() {
        activity.as_dyn_mut().handle_input(input);
        // `turn` accepts no further move until it gets another `Follow` request, so one must be sent again.
        if matches!(input, StudyInput::Move(_)) {
            *sent_board = None;
        }
    }
    for &PointPicked(point) in inputs.picks.read() {
        if let Activity::Analysis(Analysis { editor: Some(editor), .. }) = activity {
            editor.touch(point);
        }
    }
    let seconds = if animation.busy || pause.is_paused { 0.0 } else { frame_time.delta };
    let mut new_progress = profiles.active().progress.clone();
    let mut context = TickContext { seconds, progress: &mut new_progress, cues: Vec::new() };
    if activity.as_dyn_mut().tick(&mut context) && !pause.is_paused {
        frame_time.request_redraw();
    }
    cues.write_batch(context.cues);
    if new_progress != profiles.active().progress {
        profiles.active_mut().progress = new_progress;
    }
}

fn sync_board(mut study: ResMut<Study>, mut requests: MessageWriter<TurnRequest>, mut frame_time: ResMut<FrameTime>) {
    let Study { activities, sent_start, sent_board } = &mut *study;
    let Some(activity) = activities.last_mut() else {
        *sent_start = None;
        return;
    };
    if !activity.as_dyn_mut().is_ready() {
        return;
    }
    let StudyBoard { game, moves, accepts_move, purpose, seats, draft } = activity.as_dyn_mut().board();
    let start = (format!("{} {} {}", game.game().info().id, game.options(), game.restarted().position()), purpose);
    if sent_start.as_ref() != Some(&start) {
        *sent_start = Some(start);
        let played = game.with_moves(&moves).unwrap_or_else(|_| game.restarted());
        requests.write(TurnRequest::Begin(Box::new(Session::new(played, seats, purpose, 0))));
        *sent_board = None;
    }
    let wanted = (moves, accepts_move, draft.cloned());
    if sent_board.as_ref() != Some(&wanted) {
        let (moves, accepts_move, draft) = sent_board.insert(wanted).clone();
        requests
            .write(draft.map_or(TurnRequest::Follow(moves, accepts_move), |view| TurnRequest::Draft(Box::new(view))));
        frame_time.request_redraw();
    }
}

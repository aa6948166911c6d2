//! Lessons, puzzles, reviews and analysis. Each says what the board should show, and hears what a person tries on it.

mod analysis;
pub mod course;
mod editor;
mod lesson;
mod puzzle;
mod review;
#[cfg(test)]
mod tests;
mod tree;

use bevy::prelude::*;

pub use self::{
    analysis::Analysis,
    editor::Editor,
    lesson::{Lesson, LessonPhase},
    puzzle::{PuzzleAttempt, PuzzlePhase},
    review::Review,
    tree::{ROOT, TreeToken},
};
use super::{
    flow::{AnimationCue, AnimationStatus, FrameTime, GameSystems, Pause, PointPicked, StudyInput, TurnRequest},
    progress::Progress,
    seating::{SeatConfig, Session, SessionPurpose},
    sketch::Annotations,
};
use crate::rules::{Match, Move, Seat, View};

/// Seconds for which a move is looked at before it is answered or taken back.
const BEAT: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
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

/// What an activity wants on the board.
struct StudyBoard<'a> {
    /// Only its start counts.
    game: &'a Match,
    moves: Vec<Move>,
    /// A person may try a move.
    is_open: bool,
    purpose: SessionPurpose,
    /// If there are none, the seats are nameless.
    seats: &'a [SeatConfig],
    draft: Option<&'a View>,
}

impl<'a> StudyBoard<'a> {
    fn new(game: &'a Match, moves: Vec<Move>, is_open: bool, seat: Seat) -> Self {
        Self {
            game,
            moves,
            is_open,
            purpose: SessionPurpose::Study { seat, is_veiled: false },
            seats: &[],
            draft: None,
        }
    }
}

/// What an activity is told, and can bring about, in a frame.
struct TickContext<'a> {
    /// For which the board has been still and watched.
    seconds: f32,
    progress: &'a mut Progress,
    cues: Vec<AnimationCue>,
}

trait StudyActivity {
    fn exhibit(&self) -> StudyBoard<'_>;

    /// Until it is, the board stays as it was.
    fn is_ready(&self) -> bool {
        true
    }

    fn hear(&mut self, attempt: &StudyInput);

    /// Whether it has more to do by itself.
    fn tick(&mut self, moment: &mut TickContext) -> bool;

    fn sketch(&self) -> Annotations;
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

    pub fn sketch(&mut self) -> Annotations {
        self.conduct().sketch()
    }
}

fn advance(
    mut study: ResMut<Study>,
    (mut attempts, mut picks): (MessageReader<StudyInput>, MessageReader<PointPicked>),
    (animation, pause): (Res<AnimationStatus>, Res<Pause>),
    (mut progress, mut frame_time): (ResMut<Progress>, ResMut<FrameTime>),
    mut cues: MessageWriter<AnimationCue>,
) {
    let Study { activities, followed, .. } = &mut *study;
    let Some(activity) = activities.last_mut() else {
        attempts.clear();
        return picks.clear();
    };
    for attempt in attempts.read() {
        activity.conduct().hear(attempt);
        // `turn` takes no other move until it is told again that it may.
        followed.take_if(|_| matches!(attempt, StudyInput::Move(_)));
    }
    for &PointPicked(point) in picks.read() {
        if let Activity::Analysis(Analysis { editor: Some(editor), .. }) = activity {
            editor.touch(point);
        }
    }
    let (seconds, mut new) = (if animation.busy || pause.unwatched { 0.0 } else { frame_time.delta }, progress.clone());
    let mut moment = TickContext { seconds, progress: &mut new, cues: Vec::new() };
    if activity.conduct().tick(&mut moment) && !pause.unwatched {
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
    let start = (format!("{} {} {}", game.game().about().id, game.options(), game.restarted().position()), purpose);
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

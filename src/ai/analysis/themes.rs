//! A puzzle's themes, worked out from its solution.

use super::features::{Features, Genre};
use crate::{
    i18n::Phrase,
    rules::{GameEvent, Layout, Match, Move, Point, Reason},
};

const LONG_CHAIN: usize = 4;
/// The fewest steps that a move must take from the rival's longest one to be a block.
const BLOCKED_STEPS: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    /// A later chain hops over the piece that an earlier move put in place.
    Ladder,
    /// A piece moves to where its own chain can start.
    RunUp,
    Block,
    /// A piece leaves a point, and another then uses it.
    Clearance,
    LongChain,
    DoubleThreat,
    /// An attacked piece is taken all the same, or the rival is left with no move.
    Trap,
    Sacrifice,
    Checkmate,
}

impl Theme {
    pub fn name(self) -> Phrase {
        match self {
            Self::Ladder => phrase!("theme-ladder"),
            Self::RunUp => phrase!("theme-run-up"),
            Self::Block => phrase!("theme-block"),
            Self::Clearance => phrase!("theme-clearance"),
            Self::LongChain => phrase!("theme-long-chain"),
            Self::DoubleThreat => phrase!("theme-double-threat"),
            Self::Trap => phrase!("theme-trap"),
            Self::Sacrifice => phrase!("theme-sacrifice"),
            Self::Checkmate => phrase!("theme-checkmate"),
        }
    }
}

/// One of the solver's moves, with its route, and the position that it is played in.
struct SolverMove {
    before: Features,
    played: Move,
}

/// The themes of `solved`, a puzzle's match with its solution played.
pub fn themes(solved: &Match) -> Vec<Theme> {
    let solver = solved.state_after(0).to_move();
    let own = solved.plies().iter().enumerate().filter(|(_, ply)| ply.seat == solver);
    let moves: Vec<SolverMove> = own
        .filter_map(|(index, ply)| {
            let before = Features::after(solved, index);
            Some(SolverMove { played: before.state().check(&ply.played).ok()?, before })
        })
        .collect();
    let Some(genre) = moves.first().map(|first| first.before.genre()) else { return Vec::new() };
    if moves[0].before.view.heaps.is_some() {
        return Vec::new();
    }
    let mut themes = Vec::new();
    for (index, earlier) in moves.iter().enumerate() {
        for later in &moves[index + 1..] {
            themes.extend(link_between(earlier, later, genre, solved.layout()));
        }
    }
    let mut chains = solved.plies().chunk_by(|_, next| next.continues).filter(|chain| chain[0].seat == solver);
    if chains.any(|chain| chain.iter().map(|ply| ply.hops()).sum::<usize>() >= LONG_CHAIN) {
        themes.push(Theme::LongChain);
    }
    if let Some((last, preparations)) = moves.split_last() {
        match genre {
            Genre::Race => themes.extend(preparations.iter().any(is_block).then_some(Theme::Block)),
            Genre::Capture => themes.extend(capture_themes(solved, preparations, last)),
            Genre::Solitaire | Genre::FewestMoves => {}
        }
    }
    themes.sort_unstable();
    themes.dedup();
    themes
}

/// How an earlier move prepares a later one.
fn link_between(earlier: &SolverMove, later: &SolverMove, genre: Genre, layout: &Layout) -> Option<Theme> {
    let (left, reached) = earlier.played.ends()?;
    let path = later.played.path();
    let is_halfway = |hop: &[Point]| {
        let [from, to, middle] = [hop[0], hop[1], reached].map(|point| layout.place(point));
        (0..2).all(|axis| (from[axis] + to[axis] - 2.0 * middle[axis]).abs() < 0.01)
    };
    if path.first() == Some(&reached) {
        (genre == Genre::Race && path.len() > 2).then_some(Theme::RunUp)
    } else if matches!(genre, Genre::Race | Genre::Solitaire) && path.windows(2).any(is_halfway) {
        Some(Theme::Ladder)
    } else {
        path.get(1..)?.contains(&left).then_some(Theme::Clearance)
    }
}

fn is_block(SolverMove { before, played }: &SolverMove) -> bool {
    before.playing(played).is_some_and(|after| {
        let rival = after.view.to_move;
        rival != before.view.to_move
            && before.longest_gain_of(rival).steps - after.longest_gain().steps >= BLOCKED_STEPS
    })
}

fn capture_themes(solved: &Match, preparations: &[SolverMove], last: &SolverMove) -> Vec<Theme> {
    let solver = last.before.view.to_move;
    let won: Vec<_> = last.before.events(&last.played).iter().filter_map(GameEvent::victim).collect();
    let mut themes = Vec::new();
    for SolverMove { before, played } in preparations {
        let threats = before.new_threats(played);
        let rows = before.playing(played).and_then(|after| after.threats()).unwrap_or_default();
        let makes_two_rows = rows.iter().filter(|threat| threat.seat == solver).count() >= 2;
        let gives_check = before.events(played).contains(&GameEvent::Checked);
        // A position with a king in check cannot be turned round, so a check that wins a piece stands for two threats.
        if threats.len() >= 2 || makes_two_rows || gives_check && !won.is_empty() && solved.outcome().is_none() {
            themes.push(Theme::DoubleThreat);
        } else if threats.iter().filter_map(|threat| before.view.piece_at(threat.point)).any(|it| won.contains(&it.id))
        {
            themes.push(Theme::Trap);
        }
    }
    if solved.plies().iter().any(|ply| if ply.seat == solver { ply.losses().0 } else { ply.losses().1 }) {
        themes.push(Theme::Sacrifice);
    }
    match solved.outcome().map(|outcome| outcome.reason) {
        Some(Reason::Checkmate) => themes.push(Theme::Checkmate),
        Some(Reason::NoMove | Reason::Trapped) => themes.push(Theme::Trap),
        _ => {}
    }
    themes
}

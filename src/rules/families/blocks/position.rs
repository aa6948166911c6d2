//! A position of a sliding-block puzzle, with the identity of each block.

use pathfinding::prelude::dijkstra;

use super::{
    text,
    tray::{Arrangement, Cells, bit, points},
    variant::Variant,
};
use crate::rules::{
    Face, GameEvent, GameResult, GameState, Layout, Move, MoveStyle, Piece, PieceId, Place, Point, Reason, Refusal,
    Seat, SetupError, Standing, View, Viewer,
    grid::{Offset, STRAIGHT},
};

#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub letter: char,
    /// The index of its shape in the tray.
    pub shape: usize,
    /// Its anchor.
    pub at: Point,
    id: PieceId,
}

impl Block {
    pub fn new(letter: char, shape: usize, at: Point) -> Self {
        Self { letter, shape, at, id: PieceId::on(at) }
    }
}

#[derive(Clone)]
pub struct Position {
    pub variant: &'static Variant,
    /// They lie inside the tray and do not overlap. The goal's block is first.
    pub blocks: Vec<Block>,
}

fn broken(rule: &str) -> Refusal {
    Refusal::Rule(format!("blocks-{rule}"))
}

impl Position {
    /// The usual start, or `text` once validated.
    pub fn read(variant: &'static Variant, text: Option<&str>) -> Result<Self, SetupError> {
        let blocks = text.map_or_else(|| Ok(variant.start.clone()), |text| text::read(variant, text))?;
        Ok(Self { variant, blocks })
    }

    pub fn arrangement(&self) -> Arrangement {
        self.blocks.iter().map(|block| self.variant.tray.arranged(block.shape, bit(block.at))).sum()
    }

    /// The same blocks, moved to the anchors of `arrangement`, which must have as many of each shape.
    pub fn rearranged(&self, mut arrangement: Arrangement) -> Self {
        let tray = &self.variant.tray;
        let place = |block: &Block| {
            let at = points(tray.anchors(arrangement, block.shape)).next()?;
            arrangement ^= tray.arranged(block.shape, bit(at));
            Some(Block::new(block.letter, block.shape, at))
        };
        Self { variant: self.variant, blocks: self.blocks.iter().filter_map(place).collect() }
    }

    pub fn occupied(&self) -> Cells {
        self.blocks.iter().map(|block| self.variant.tray.covered(block.shape, bit(block.at))).sum()
    }

    fn targets(&self, block: Block) -> Cells {
        self.variant.tray.targets(block.shape, bit(block.at), self.occupied())
    }

    /// The index of the block that a move from `from` would slide.
    fn mover(&self, from: Point) -> Result<usize, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        match self.blocks.iter().position(|block| block.at == from) {
            Some(index) if self.targets(self.blocks[index]) == 0 => Err(broken("wedged")),
            Some(index) => Ok(index),
            None if points(self.occupied()).any(|cell| cell == from) => Err(broken("anchor")),
            None => Err(Refusal::NoPiece),
        }
    }

    /// The corners and the end of a shortest way through the anchors in `open`, with the fewest corners.
    fn route(&self, from: Point, to: Point, open: Cells) -> Option<Vec<Point>> {
        // A step costs more than all the corners of any route.
        const STEP_COST: u32 = Cells::BITS;
        let grid = self.variant.tray.grid;
        let steps = |&(at, heading): &(Point, Offset)| {
            STRAIGHT.into_iter().filter_map(move |step| {
                let next = grid.offset(at, step).filter(|&next| open & bit(next) != 0)?;
                Some(((next, step), STEP_COST + u32::from(step != heading)))
            })
        };
        let (way, _) = dijkstra(&(from, (0, 0)), steps, |&(at, _)| at == to)?;
        let legs = way[1..].chunk_by(|(_, heading), (_, next)| heading == next);
        Some(legs.filter_map(|leg| leg.last().map(|&(at, _)| at)).collect())
    }
}

impl GameState for Position {
    fn layout(&self) -> &'static Layout {
        &self.variant.layout
    }

    fn seats(&self) -> usize {
        1
    }

    fn to_move(&self) -> Seat {
        Seat::FIRST
    }

    fn legal_moves(&self) -> Vec<Move> {
        let (tray, arrangement) = (&self.variant.tray, self.arrangement());
        let mut moves = Vec::new();
        if !tray.is_solved(arrangement) {
            tray.for_each_move(arrangement, |from, to, _| moves.push(Move::go(from, to)));
        }
        moves
    }

    fn check(&self, attempt: &Move) -> Result<Move, Refusal> {
        let (from, to) = match *attempt {
            _ if self.outcome().is_some() => return Err(Refusal::GameOver),
            Move::Go { from, to, .. } => (from, to),
            Move::Place(_) => return Err(Refusal::NoPlacing),
            Move::Turn(_) => return Err(Refusal::NoTurning),
            Move::Remove(_) => return Err(broken("no-lifting")),
            Move::Pass | Move::Resign(_) => return Err(Refusal::NoPassing),
        };
        let open = self.targets(self.blocks[self.mover(from)?]) | bit(from);
        let mut path = vec![from];
        for link in attempt.path().windows(2) {
            if from == to || link[0] == link[1] {
                return Err(Refusal::NoChange);
            }
            path.extend(self.route(link[0], link[1], open).ok_or_else(|| broken("no-way"))?);
        }
        Move::along(&path).ok_or(Refusal::NoChange)
    }

    fn play(&mut self, attempt: &Move) -> Result<Vec<GameEvent>, Refusal> {
        let path = self.check(attempt)?.path();
        let index = self.mover(path[0])?;
        self.blocks[index].at = path[path.len() - 1];
        Ok(vec![GameEvent::Moved { piece: self.blocks[index].id, path, style: MoveStyle::Slide }])
    }

    fn check_pick(&self, from: Point) -> Result<(), Refusal> {
        self.mover(from).map(|_| ())
    }

    fn outcome(&self) -> Option<GameResult> {
        if self.variant.tray.is_solved(self.arrangement()) {
            return Some(GameResult { winners: vec![Seat::FIRST], reason: Reason::Goal, places: None });
        }
        // Every move can be reversed, so only a start can be without one.
        let is_jammed = self.blocks.iter().all(|&block| self.targets(block) == 0);
        is_jammed.then_some(GameResult { winners: Vec::new(), reason: Reason::NoMove, places: None })
    }

    fn ranking(&self) -> Vec<Vec<Seat>> {
        vec![vec![Seat::FIRST]]
    }

    fn view(&self, _: Viewer) -> View {
        let piece = |block: &Block| Piece {
            id: block.id,
            face: Face { size: self.variant.tray.size(block.shape), ..Face::new(Seat::FIRST, block.letter) },
            at: Place::Point(block.at),
            layer: 0,
        };
        let nothing_counted =
            Standing { count: 0, total: 0, share: 0.0, finished: false, resigned: false, partner: None };
        View {
            pieces: self.blocks.iter().map(piece).collect(),
            standings: vec![nothing_counted],
            outcome: self.outcome(),
            ..View::default()
        }
    }

    fn forget_history(&mut self) {}

    fn duplicate(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }
}

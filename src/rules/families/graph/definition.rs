//! The `[rules]` table of a `game.toml`, as it is written. `docs/graph-games.md` describes it.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Table;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Definition {
    pub board: BoardDefinition,
    /// What the two sides share. Each side's own table is a patch on it.
    #[serde(default)]
    pub sides: Table,
    #[serde(default)]
    pub side1: Table,
    #[serde(default)]
    pub side2: Table,
    /// By a name of the author's choice, which lets an option patch one.
    #[serde(default)]
    pub shapes: BTreeMap<String, ShapeDefinition>,
    #[serde(default)]
    pub capture: CaptureRules,
    pub placing: Option<PlacingRules>,
    pub row: Option<RowDefinition>,
    /// The points on which the game's first piece may not be placed.
    #[serde(default)]
    pub barred_first: String,
    /// The number of the seat that moves first.
    #[serde(default = "one")]
    pub first: usize,
    /// Whether the first mover begins by removing an enemy piece.
    #[serde(default)]
    pub first_removes: bool,
    /// Whether a step straight away from a friend must be answered by a step onto the point that it left.
    #[serde(default)]
    pub forced_bait: bool,
    /// If any, the only points on which a side's last piece may be left with no move.
    #[serde(default)]
    pub trap_only_on: String,
    /// The moves without a capture that draw the game, or 0 for no limit.
    #[serde(default = "usual_quiet_moves")]
    pub quiet_moves: usize,
    /// The pieces that each step of a handicap leaves off.
    #[serde(default)]
    pub handicap: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BoardDefinition {
    /// The files and ranks of a grid, whose rows and columns are lines.
    pub grid: Option<[u8; 2]>,
    /// The grid's points that are left out.
    #[serde(default)]
    pub without: String,
    /// Whether every diagonal of the grid is a line too.
    #[serde(default)]
    pub diagonals: bool,
    /// Further lines, each its points joined by dashes.
    #[serde(default)]
    pub lines: Vec<String>,
    /// Further lines that are drawn as smooth curves.
    #[serde(default)]
    pub curves: Vec<String>,
    /// Where points are drawn, to the right and up, if not at their file and rank.
    #[serde(default)]
    pub places: BTreeMap<String, [f32; 2]>,
    /// The distances between files and between ranks.
    pub spacing: Option<[f32; 2]>,
    /// The points that are marked with a circle.
    #[serde(default)]
    pub circles: String,
    /// The points that are marked with a dot, as on a Go board.
    #[serde(default)]
    pub stars: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ShapeDefinition {
    /// Lists of points, or the words `lines` and `squares` for all of those on the board.
    pub of: Vec<String>,
    /// How many pieces it takes. A shape with no prize wins the game.
    pub prize: Option<u8>,
}

/// The rules of a game in which the sides only place, from hands without limit, until one has a row.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RowDefinition {
    pub length: usize,
    /// Whether a longer row does not win.
    #[serde(default)]
    pub exact: bool,
    /// Whether the game's first piece must go on the centre point.
    #[serde(default)]
    pub centre_first: bool,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct CaptureRules {
    pub clear: Clearance,
    /// Whether a piece taken by a pattern changes sides where it stands.
    pub converts: bool,
    /// Whether a move's patterns take nothing until the mover chooses one of them.
    pub chooses: bool,
    /// A carry, or a clamp, takes nothing from a side with this many pieces or fewer.
    pub carry_floor: usize,
    pub clamp_floor: usize,
    /// Whether several shapes at once earn only the best of their prizes, and not the sum.
    pub best_prize_only: bool,
    /// Whether a piece that stands in a shape is safe from removal, while any other is not.
    pub protection: bool,
    /// Whether a step that reverses its owner's last one earns no prize.
    pub void_return: bool,
}

/// Where no other piece may stand for a pattern to capture.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Clearance {
    #[default]
    Nothing,
    /// Next to the pattern's ends.
    Ends,
    Line,
}

/// The rules of a game that begins with both sides placing all their pieces.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlacingRules {
    pub prizes: PlacingPrizes,
    /// The number of the seat that moves first once every piece is placed.
    pub moves_first: usize,
    /// The pieces that each seat removes from a full board, that seat first. With none, seat 1 loses on a full board.
    #[serde(default)]
    pub opening: [u8; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum PlacingPrizes {
    /// A taken piece blocks its point until every piece is placed.
    Pin,
    Remove,
    /// Shapes take nothing until the board is full, and then all that stand do.
    Counted,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SideDefinition {
    /// Its pieces' character in a position. By default it is the seat's digit.
    pub letter: Option<char>,
    /// The id of the `rule-` message that says how its pieces move. Without one, they are said to step.
    pub rule: Option<String>,
    #[serde(default)]
    pub start: String,
    /// The pieces on each point of `start`. They leave one at a time, and never pile up again.
    #[serde(default = "one")]
    pub pile: usize,
    /// The pieces that it must place before it moves any.
    #[serde(default)]
    pub hand: u8,
    #[serde(default)]
    pub places: Placement,
    #[serde(default = "one_step")]
    pub moves: Vec<MoveDefinition>,
    #[serde(default)]
    pub direction: Direction,
    /// The points that it may not enter.
    #[serde(default)]
    pub barred: String,
    /// With this many pieces or fewer, it may move to any empty point.
    #[serde(default)]
    pub flies_with: usize,
    #[serde(default)]
    pub captures: Vec<Pattern>,
    /// The points that win the game when one of its pieces arrives.
    #[serde(default)]
    pub goal: String,
    /// It wins if the game lasts this many moves.
    pub survives: Option<u8>,
    /// With fewer pieces than this, it has lost.
    #[serde(default = "one")]
    pub least: usize,
    /// With fewer pieces than this, it can no longer win.
    #[serde(default)]
    pub hopeless_below: usize,
    #[serde(default)]
    pub blocked: Blocked,
    /// Where it is trapped: with no move, if it would otherwise pass, or else while an enemy holds `door`.
    #[serde(default)]
    pub trap: String,
    #[serde(default)]
    pub door: String,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Placement {
    #[default]
    Singly,
    /// The whole hand, and then a move, in one turn.
    AtOnce,
    /// Two on neighbouring points, as one move.
    InPairs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Direction {
    #[default]
    Any,
    NotDown,
    Up,
    Down,
}

/// A capture by the pieces round the point that a move reaches. `O` is the mover's piece, and `x` an enemy.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Pattern {
    /// `OxO`.
    Clamp,
    /// `Ox…xO`.
    LongClamp,
    /// `xOx`.
    Carry,
    /// `OOx`.
    Push,
    /// A neighbour whose neighbours are all the mover's.
    Surround,
    /// Any group with no empty neighbour, once the other patterns have captured.
    SurroundGroup,
}

/// What becomes of a side that has no move on its turn.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Blocked {
    #[default]
    Loses,
    Wins,
    /// It loses, and is said to be trapped.
    Trapped,
    Passes,
    /// It removes an enemy piece, loses one in return, and is to move again.
    Removes,
}

/// A path along the lines. It takes an enemy that it passes over as `enemy`, or that it lands on.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct MoveDefinition {
    /// Whether it goes any distance along one line over empty points. The other fields then do not apply.
    pub slide: bool,
    pub length: usize,
    /// Whether it may change lines. It never visits a point twice.
    pub turns: bool,
    pub over: Content,
    pub onto: Content,
    /// Whether only a side's last piece may make it.
    pub last_piece: bool,
}

/// What a point must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Content {
    Empty,
    Enemy,
    Friend,
    EmptyOrEnemy,
    Anything,
}

impl MoveDefinition {
    pub const STEP: Self =
        Self { slide: false, length: 1, turns: false, over: Content::Empty, onto: Content::Empty, last_piece: false };
}

impl Default for MoveDefinition {
    fn default() -> Self {
        Self::STEP
    }
}

fn one() -> usize {
    1
}

fn usual_quiet_moves() -> usize {
    100
}

fn one_step() -> Vec<MoveDefinition> {
    vec![MoveDefinition::STEP]
}

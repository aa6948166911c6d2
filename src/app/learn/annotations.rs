//! Board annotations (arrows, rings and dots), and the diagram format in which lessons and the rule book specify them.

use serde::Deserialize;

use crate::{
    i18n::Phrase,
    rules::{GameRules, Match, Move, Options, Point, notation},
};

/// The marks that are drawn over a board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotations {
    /// Arrows, each along a move's whole path.
    pub arrows: Vec<Vec<Point>>,
    /// Arrows for illegal or bad moves.
    pub faults: Vec<Vec<Point>>,
    pub rings: Vec<Point>,
    pub dots: Vec<Point>,
}

impl Annotations {
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.arrows.iter().chain(&self.faults).chain([&self.rings, &self.dots]).flatten().copied()
    }
}

/// A diagram as it is written in TOML. The items of each list are separated by spaces.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct DiagramSpec {
    options: String,
    /// The position. If it is left out, the game's normal start is used.
    position: Option<String>,
    /// Alternative moves, each legal in the position.
    arrows: String,
    /// A sequence of legal moves.
    line: String,
    /// Moves that the rules refuse.
    faults: String,
    rings: String,
    /// Pieces whose targets get dots.
    reach: String,
}

/// Parses a move, checks it and plays it.
pub fn play(game: &mut Match, text: &str) -> Result<Move, Phrase> {
    let attempt = notation::read_move(game.layout(), text).map_err(|cause| cause.phrase())?;
    let routed = game.state().check(&attempt).unwrap_or(attempt);
    game.play(&routed).map_err(|cause| cause.phrase())?;
    Ok(routed)
}

impl DiagramSpec {
    pub fn start(&self, game: &'static dyn GameRules) -> Result<Match, Phrase> {
        let start = Options::parse(self.options.split_whitespace())
            .and_then(|options| Match::new(game, &options, self.position.as_deref()));
        start.map_err(|cause| cause.phrase())
    }

    /// Builds the annotations. Returns an error if any of them contradicts the rules.
    pub fn annotations(&self, game: &Match) -> Result<Annotations, Phrase> {
        let points = |names: &str| {
            let points = names.split_whitespace().map(|name| notation::read_point(game.layout(), name));
            points.collect::<Result<Vec<Point>, _>>().map_err(|cause| cause.phrase())
        };
        let mut annotations = Annotations { rings: points(&self.rings)?, ..Annotations::default() };
        let mut line_game = game.clone();
        for text in self.arrows.split_whitespace() {
            annotations.arrows.push(play(&mut game.clone(), text)?.path());
        }
        for text in self.line.split_whitespace() {
            annotations.arrows.push(play(&mut line_game, text)?.path());
        }
        for text in self.faults.split_whitespace() {
            let refused = play(&mut game.clone(), text).err().map(|_| text.replace('-', " "));
            annotations.faults.push(points(&refused.ok_or_else(|| Phrase::verbatim(text))?)?);
        }
        let pieces = points(&self.reach)?;
        let legal = game.legal_moves();
        annotations.dots =
            legal.iter().filter_map(Move::ends).filter(|(from, _)| pieces.contains(from)).map(|(_, to)| to).collect();
        Ok(annotations)
    }
}

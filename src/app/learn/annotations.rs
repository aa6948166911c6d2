//! A position with arrows and rings on it, as lessons and the Book write one down.

use serde::Deserialize;

use crate::{
    i18n::Phrase,
    rules::{GameRules, Match, Move, Options, Point, notation},
};

/// What is drawn over a board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotations {
    /// Each is a move's whole path.
    pub arrows: Vec<Vec<Point>>,
    /// The same, for moves that are against the rules or bad.
    pub faults: Vec<Vec<Point>>,
    pub rings: Vec<Point>,
    pub dots: Vec<Point>,
}

impl Annotations {
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.arrows.iter().chain(&self.faults).chain([&self.rings, &self.dots]).flatten().copied()
    }
}

/// Lists are separated by spaces.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct DiagramSpec {
    options: String,
    /// The usual start, if left out.
    position: Option<String>,
    /// Moves that are each legal now.
    arrows: String,
    /// Moves that are legal one after another.
    line: String,
    /// Moves that the rules refuse.
    faults: String,
    rings: String,
    /// Pieces whose targets get dots.
    reach: String,
}

/// Checks the text of a move, and plays it.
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

    /// An error if any of it disagrees with the rules.
    pub fn annotations(&self, game: &Match) -> Result<Annotations, Phrase> {
        let points = |names: &str| {
            let points = names.split_whitespace().map(|name| notation::read_point(game.layout(), name));
            points.collect::<Result<Vec<Point>, _>>().map_err(|cause| cause.phrase())
        };
        let (mut annotations, mut onward) =
            (Annotations { rings: points(&self.rings)?, ..Annotations::default() }, game.clone());
        for text in self.arrows.split_whitespace() {
            annotations.arrows.push(play(&mut game.clone(), text)?.path());
        }
        for text in self.line.split_whitespace() {
            annotations.arrows.push(play(&mut onward, text)?.path());
        }
        for text in self.faults.split_whitespace() {
            let refused = play(&mut game.clone(), text).err().map(|_| text.replace('-', " "));
            annotations.faults.push(points(&refused.ok_or_else(|| Phrase::verbatim(text))?)?);
        }
        let (pieces, legal) = (points(&self.reach)?, game.legal_moves());
        annotations.dots =
            legal.iter().filter_map(Move::ends).filter(|(from, _)| pieces.contains(from)).map(|(_, to)| to).collect();
        Ok(annotations)
    }
}

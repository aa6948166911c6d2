//! Prints a position as a diagram or as JSON.

use std::io::{self, Write};

use serde::Serialize;

use crate::rules::{GameResult, Layout, Match, Move, Point, Seat, View, Viewer, notation};

#[derive(Serialize)]
struct PositionJson {
    game: &'static str,
    position: String,
    to_move: usize,
    moves: Vec<String>,
    result: Option<ResultJson>,
}

#[derive(Serialize)]
struct ResultJson {
    winners: Vec<usize>,
    reason: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<Vec<Vec<usize>>>,
}

/// A position as one viewer knows it.
pub(super) struct Shown<'a> {
    /// The game's id.
    pub game: &'static str,
    pub layout: &'a Layout,
    pub view: &'a View,
    pub moves: Vec<Move>,
}

impl Shown<'_> {
    pub fn write(&self, out: &mut impl Write, json: bool) -> io::Result<()> {
        let Self { game, layout, view, moves } = self;
        let position = notation::write_position(layout, view);
        if !json {
            let status = view.outcome.as_ref().map_or_else(|| format!("Seat {} to move", view.to_move), result_text);
            return writeln!(out, "{}\n{position}\n{status}", diagram(layout, view));
        }
        let numbers = |seats: &Vec<Seat>| seats.iter().map(|seat| seat.number()).collect();
        let result = view.outcome.as_ref().map(|outcome| ResultJson {
            winners: numbers(&outcome.winners),
            reason: outcome.reason.id(),
            places: outcome.places.as_ref().map(|places| places.iter().map(numbers).collect()),
        });
        let moves = sorted_texts(layout, moves);
        write_json(out, &PositionJson { game, position, to_move: view.to_move.number(), moves, result })
    }
}

pub(super) fn position(out: &mut impl Write, game: &Match, seat: Option<Seat>, json: bool) -> io::Result<()> {
    let view = game.view(seat.map_or(Viewer::Omniscient, Viewer::Seat));
    // Another seat's legal moves would reveal its mines and its engineers.
    let are_secret = game.state().has_secrets() && seat.is_some_and(|seat| seat != view.to_move);
    let moves = if are_secret { Vec::new() } else { game.legal_moves() };
    Shown { game: game.game().info().id, layout: game.layout(), view: &view, moves }.write(out, json)
}

pub(super) fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)
}

pub(super) fn move_list(game: &Match) -> Vec<String> {
    sorted_texts(game.layout(), &game.legal_moves())
}

pub(super) fn sorted_texts(layout: &Layout, moves: &[Move]) -> Vec<String> {
    let mut texts: Vec<String> = moves.iter().map(|legal| notation::write_move(layout, legal)).collect();
    texts.sort();
    texts
}

/// The board, with the name of the first and last point of each row beside it.
fn diagram(layout: &Layout, view: &View) -> String {
    let left = layout.points().map(|point| layout.place(point)[0]).fold(0.0, f32::min);
    // A heap's count may have three digits.
    let indent = usize::from(view.heaps.is_some());
    let column = |point: Point| ((layout.place(point)[0] - left) * 4.0).round() as usize + 1 + indent;
    let width = layout.points().map(column).max().unwrap_or(0) + 1;
    let line = |row: &Vec<Point>| {
        let mut cells = vec![' '; width];
        for &point in row {
            for (back, character) in notation::text_over(layout, view, point).chars().rev().enumerate() {
                cells[column(point) - back] = character;
            }
        }
        let [first, last] = [row.first(), row.last()].map(|end| end.map_or("", |&point| layout.name(point)));
        format!("{first:<4}{}  {last}\n", String::from_iter(cells))
    };
    let stores = view.heaps.iter().flat_map(|heaps| Seat::all(2).zip(heaps.stores));
    let stores = stores.map(|(seat, seeds)| format!("Seat {seat}'s store: {seeds}\n"));
    layout.rows().iter().map(line).chain(stores).collect()
}

fn result_text(outcome: &GameResult) -> String {
    let joined = |seats: &Vec<Seat>| seats.iter().map(Seat::to_string).collect::<Vec<_>>().join(" and ");
    let who = match outcome.winners.len() {
        0 => "No winner".to_owned(),
        1 => format!("Seat {} wins", joined(&outcome.winners)),
        _ => format!("Seats {} win", joined(&outcome.winners)),
    };
    let places = outcome
        .places
        .as_ref()
        .map(|places| format!(". Places: {}", places.iter().map(joined).collect::<Vec<_>>().join(", ")));
    format!("{who}: {}{}", outcome.reason.id(), places.unwrap_or_default())
}

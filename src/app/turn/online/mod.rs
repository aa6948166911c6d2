//! A game in a room on a server.

mod absence;
mod game;
mod prediction;
mod requests;
mod view_model;

pub(super) use self::game::OnlineGame;

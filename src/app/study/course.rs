//! Each game's lessons, from `assets/lessons`. `docs/learning.md` describes the files.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::{
    app::sketch::{self, Scene, Sketch},
    rules::{Game, Match, Move},
    words::Phrase,
};

macro_rules! files {
    ($($game:literal),*) => {
        [$(($game, include_str!(concat!("../../../assets/lessons/", $game, ".toml")))),*]
    };
}

const FILES: &[(&str, &str)] = &files!(
    "chinese-checkers",
    "peg-solitaire",
    "two-eats-one",
    "sheep-and-tigers",
    "tank-mule-lion",
    "luzhanqi",
    "pong-hau-ki"
);

#[derive(Default, Deserialize)]
struct Course {
    lesson: Vec<Plan>,
}

#[derive(Deserialize)]
pub struct Plan {
    id: String,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Step {
    #[serde(flatten)]
    scene: Scene,
    /// It begins where the first answer to the step before left off.
    continues: bool,
    /// The moves that are right, of which the first is shown to someone who watches.
    answers: String,
    /// Every legal move is right as well.
    any: bool,
    /// Instead of answers: one way to win the game, where any way will do.
    solution: String,
    reply: String,
}

/// A step, worked out through the rules.
pub(super) struct Task {
    /// With the moves of the steps that led to it.
    pub game: Match,
    pub sketch: Sketch,
    /// Each as the plies that it is made of.
    pub answers: Vec<Vec<Move>>,
    pub takes_any: bool,
    pub is_played_out: bool,
    pub reply: Option<Move>,
}

pub fn of(game: &dyn Game) -> &'static [Plan] {
    static COURSES: LazyLock<Vec<Course>> =
        LazyLock::new(|| FILES.iter().map(|(_, text)| toml::from_str(text).unwrap_or_default()).collect());
    let place = FILES.iter().position(|(id, _)| *id == game.about().id);
    place.map_or(&[], |place| &COURSES[place].lesson)
}

impl Plan {
    /// What the progress keeps.
    pub fn key(&self, game: &dyn Game) -> String {
        format!("{}/{}", game.about().id, self.id)
    }

    pub fn title(&self, game: &dyn Game) -> Phrase {
        self.phrase(game, "")
    }

    pub(super) fn phrase(&self, game: &dyn Game, ending: &str) -> Phrase {
        Phrase::new(format!("lesson-{}-{}{ending}", game.about().id, self.id))
    }

    /// An error if any of it disagrees with the rules.
    pub(super) fn tasks(&self, rules: &'static dyn Game) -> Result<Vec<Task>, Phrase> {
        let (mut tasks, mut left_off): (Vec<Task>, Option<Match>) = (Vec::new(), None);
        for step in &self.steps {
            let game = left_off.take().filter(|_| step.continues).map_or_else(|| step.scene.start(rules), Ok)?;
            let (mut answers, mut reply) = (Vec::new(), None);
            let texts =
                step.answers.split_whitespace().chain(Some(step.solution.as_str()).filter(|text| !text.is_empty()));
            for answer in texts {
                let mut next = game.clone();
                answer.split_whitespace().try_for_each(|text| sketch::play(&mut next, text).map(drop))?;
                answers.push(next.moves().split_off(game.plies().len()));
                reply = step.reply.split_whitespace().next().map(|text| sketch::play(&mut next, text)).transpose()?;
                left_off.get_or_insert(next);
            }
            left_off.get_or_insert_with(|| game.clone());
            let (sketch, is_played_out) = (step.scene.sketch(&game)?, !step.solution.is_empty());
            tasks.push(Task { game, sketch, answers, takes_any: step.any, is_played_out, reply });
        }
        Ok(tasks)
    }
}

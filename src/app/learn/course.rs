//! Each game's lessons, from `assets/lessons`. `docs/learning.md` describes the files.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::annotations::{self, Annotations, DiagramSpec};
use crate::{
    i18n::Phrase,
    rules::{GameRules, Match, Move},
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
    lesson: Vec<LessonDefinition>,
}

#[derive(Deserialize)]
pub struct LessonDefinition {
    id: String,
    #[serde(rename = "step")]
    pub steps: Vec<StepDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct StepDefinition {
    #[serde(flatten)]
    scene: DiagramSpec,
    /// It begins where the learner's answer to the step before left off.
    continues: bool,
    /// Instead of answers: for each answer to the step before, the move that is right, which gets an arrow.
    after: BTreeMap<String, String>,
    /// The moves that are right, of which the first is shown to someone who watches.
    answers: String,
    /// Every legal move is right as well.
    any: bool,
    /// Instead of answers: one way to win the game, where any way will do.
    solution: String,
    reply: String,
}

/// A step, worked out through the rules.
pub(super) struct LessonStep {
    /// With the moves of the steps that led to it.
    pub game: Match,
    pub annotations: Annotations,
    /// Each as the plies that it is made of.
    pub answers: Vec<Vec<Move>>,
    pub takes_any: bool,
    pub is_played_out: bool,
    pub reply: Option<Move>,
}

pub fn of(game: &dyn GameRules) -> &'static [LessonDefinition] {
    static COURSES: LazyLock<Vec<Course>> =
        LazyLock::new(|| FILES.iter().map(|(_, text)| toml::from_str(text).unwrap_or_default()).collect());
    let place = FILES.iter().position(|(id, _)| *id == game.info().id);
    place.map_or(&[], |place| &COURSES[place].lesson)
}

impl LessonDefinition {
    /// What the progress keeps.
    pub fn key(&self, game: &dyn GameRules) -> String {
        format!("{}/{}", game.info().id, self.id)
    }

    pub fn title(&self, game: &dyn GameRules) -> Phrase {
        self.phrase(game, "")
    }

    pub(super) fn phrase(&self, game: &dyn GameRules, ending: &str) -> Phrase {
        Phrase::new(format!("lesson-{}-{}{ending}", game.info().id, self.id))
    }

    /// `chosen` says which of its answers each step got; the first, where it says nothing.
    /// An error if any of it disagrees with the rules.
    pub(super) fn tasks(&self, rules: &'static dyn GameRules, chosen: &[usize]) -> Result<Vec<LessonStep>, Phrase> {
        let (mut tasks, mut left_off): (Vec<LessonStep>, Option<Match>) = (Vec::new(), None);
        let mut last_answer = "";
        for (number, step) in self.steps.iter().enumerate() {
            let game = left_off.take().filter(|_| step.continues).map_or_else(|| step.scene.start(rules), Ok)?;
            let mut annotations = step.scene.annotations(&game)?;
            let mut texts: Vec<&str> = step.answers.split_whitespace().collect();
            if !step.solution.is_empty() {
                texts.push(&step.solution);
            }
            if !step.after.is_empty() {
                let text = step.after.get(last_answer).ok_or_else(|| Phrase::verbatim(last_answer))?;
                annotations.arrows.push(annotations::play(&mut game.clone(), text)?.path());
                texts.push(text);
            }
            let (mut answers, mut reply) = (Vec::new(), None);
            left_off = Some(game.clone());
            for (index, answer) in texts.into_iter().enumerate() {
                let mut next = game.clone();
                answer.split_whitespace().try_for_each(|text| annotations::play(&mut next, text).map(drop))?;
                answers.push(next.moves().split_off(game.plies().len()));
                reply =
                    step.reply.split_whitespace().next().map(|text| annotations::play(&mut next, text)).transpose()?;
                if index == chosen.get(number).copied().unwrap_or(0) {
                    (left_off, last_answer) = (Some(next), answer);
                }
            }
            let is_played_out = !step.solution.is_empty();
            tasks.push(LessonStep { game, annotations, answers, takes_any: step.any, is_played_out, reply });
        }
        Ok(tasks)
    }
}

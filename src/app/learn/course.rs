//! Each game's lessons, from its `lessons.toml`. `docs/learning.md` describes the files.

use std::{collections::BTreeMap, sync::OnceLock};

use serde::Deserialize;

use super::annotations::{self, Annotations, DiagramSpec};
use crate::{
    ai::analysis::fault::Habit,
    app::{downloads, profiles::progress::Progress, shelf},
    game_files::GameFiles,
    i18n::Phrase,
    rules::{GameRules, Match, Move, catalogue::GAMES},
};

const FILES: GameFiles = game_list!("lessons.toml");

#[derive(Default, Deserialize)]
struct Course {
    lesson: Vec<LessonDefinition>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonDefinition {
    id: String,
    /// The habits for which a review links to this lesson.
    #[serde(default)]
    teaches: Vec<Habit>,
    #[serde(rename = "step")]
    pub steps: Vec<StepDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct StepDefinition {
    #[serde(flatten)]
    diagram: DiagramSpec,
    /// Whether the step starts from the position after the learner's answer to the previous step.
    continues: bool,
    /// An alternative to `answers`: maps each answer to the previous step to the right move, which gets an arrow.
    after: BTreeMap<String, String>,
    /// The right moves. A watched lesson shows the first.
    answers: String,
    /// Every legal move is right as well.
    any: bool,
    /// An alternative to `answers`: one winning line, for a step in which any win is accepted.
    solution: String,
    reply: String,
}

/// A lesson step, with its moves parsed and checked against the rules.
pub(super) struct LessonStep {
    /// The step's position, including the moves of the steps that led to it.
    pub game: Match,
    pub annotations: Annotations,
    /// The right answers, each as a list of plies.
    pub answers: Vec<Vec<Move>>,
    pub accepts_any: bool,
    pub is_played_out: bool,
    pub reply: Option<Move>,
}

/// The game's lessons. On the web there are none until their file has arrived.
pub fn of(game: &dyn GameRules) -> &'static [LessonDefinition] {
    static COURSES: [OnceLock<Course>; GAMES.len()] = [const { OnceLock::new() }; _];
    let Some(index) = GAMES.iter().position(|other| other.info().id == game.info().id) else { return &[] };
    if let Some(course) = COURSES[index].get() {
        return &course.lesson;
    }
    let Some(text) = downloads::text(FILES, game, "lessons.toml") else { return &[] };
    &COURSES[index].get_or_init(|| toml::from_str(&text).unwrap_or_default()).lesson
}

/// The index of the game's lesson on a habit.
pub fn lesson_on(game: &dyn GameRules, habit: Habit) -> Option<usize> {
    of(game).iter().position(|lesson| lesson.teaches.contains(&habit))
}

/// How many of the game's lessons are finished. It does not read the course.
pub fn done(game: &dyn GameRules, progress: &Progress) -> usize {
    shelf::label(game).lessons.iter().filter(|lesson| progress.lessons.contains(&key(game, lesson))).count()
}

fn key(game: &dyn GameRules, lesson: &str) -> String {
    format!("{}/{lesson}", game.info().id)
}

impl LessonDefinition {
    /// The key under which `Progress` records this lesson.
    pub fn key(&self, game: &dyn GameRules) -> String {
        key(game, &self.id)
    }

    pub fn title(&self, game: &dyn GameRules) -> Phrase {
        self.phrase(game, "")
    }

    pub(super) fn phrase(&self, game: &dyn GameRules, suffix: &str) -> Phrase {
        Phrase::new(format!("lesson-{}-{}{suffix}", game.info().id, self.id))
    }

    /// Builds the steps. `chosen` has the index of the answer played in each step, and a missing index means the first.
    /// Returns an error if any step contradicts the rules.
    pub(super) fn build_steps(
        &self,
        rules: &'static dyn GameRules,
        chosen: &[usize],
    ) -> Result<Vec<LessonStep>, Phrase> {
        let mut steps = Vec::new();
        let mut previous_end: Option<Match> = None;
        let mut last_answer = "";
        for (number, step) in self.steps.iter().enumerate() {
            let game = previous_end.take().filter(|_| step.continues).map_or_else(|| step.diagram.start(rules), Ok)?;
            let mut annotations = step.diagram.annotations(&game)?;
            let mut texts: Vec<&str> = step.answers.split_whitespace().collect();
            if !step.solution.is_empty() {
                texts.push(&step.solution);
            }
            if !step.after.is_empty() {
                let text = step.after.get(last_answer).ok_or_else(|| Phrase::verbatim(last_answer))?;
                annotations.arrows.push(annotations::play(&mut game.clone(), text)?.path());
                texts.push(text);
            }
            let mut answers = Vec::new();
            let mut reply = None;
            previous_end = Some(game.clone());
            for (index, answer) in texts.into_iter().enumerate() {
                let mut next = game.clone();
                for text in answer.split_whitespace() {
                    annotations::play(&mut next, text)?;
                }
                answers.push(next.moves().split_off(game.plies().len()));
                reply =
                    step.reply.split_whitespace().next().map(|text| annotations::play(&mut next, text)).transpose()?;
                if index == chosen.get(number).copied().unwrap_or(0) {
                    previous_end = Some(next);
                    last_answer = answer;
                }
            }
            let is_played_out = !step.solution.is_empty();
            steps.push(LessonStep { game, annotations, answers, accepts_any: step.any, is_played_out, reply });
        }
        Ok(steps)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_course_can_be_read() {
        for (id, text) in super::FILES {
            toml::from_str::<super::Course>(text).unwrap_or_else(|cause| panic!("{id}/lessons.toml: {cause}"));
        }
    }
}

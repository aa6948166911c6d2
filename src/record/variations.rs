//! A [`MoveTree`] as a record, in which each side line is a note in round brackets.

use super::{
    Record,
    lexer::{self, Token},
    model::Note,
    movetext,
    tree::{MoveTree, ROOT, TreeToken},
};
use crate::rules::{Match, notation};

const KIND: &str = "Kind";
const ANALYSIS: &str = "analysis";

impl Record {
    /// A saved analysis: the tree's main line from the start of `game`, with its side lines.
    pub fn of_tree(game: &Match, tree: &MoveTree) -> Self {
        let mut main_line = Vec::new();
        let mut notes: Vec<Note> = Vec::new();
        let mut depth = 0;
        for token in tree.tokens() {
            let text = match token {
                TreeToken::Move(_, played) if depth == 0 => {
                    main_line.push(played);
                    continue;
                }
                TreeToken::Number(..) if depth == 0 => continue,
                TreeToken::Move(_, played) => notation::write_move(game.layout(), &played) + " ",
                TreeToken::Number(round, begins_round) => format!("{round}{} ", if begins_round { "." } else { "..." }),
                TreeToken::Open => {
                    notes.extend((depth == 0).then(|| Note { after_moves: main_line.len(), text: String::new() }));
                    depth += 1;
                    "(".to_owned()
                }
                TreeToken::Close => {
                    depth -= 1;
                    ") ".to_owned()
                }
            };
            if let Some(note) = notes.last_mut() {
                note.text += &text;
            }
        }
        for note in &mut notes {
            note.text = note.text.trim_end().replace(" )", ")");
        }
        let played = game.with_moves(&main_line).unwrap_or_else(|_| game.restarted());
        let mut record = Self { notes, annotated: main_line, ..Self::new(played) };
        record.set_tag(KIND, ANALYSIS);
        record
    }

    pub fn is_analysis(&self) -> bool {
        self.tag(KIND) == Some(ANALYSIS)
    }

    /// The record's moves and side lines, and whether every move of those could be played.
    pub fn tree(&self) -> (MoveTree, bool) {
        let mut tree = MoveTree::default();
        let nodes = tree.add_plies(ROOT, &self.game, 0);
        let followed = self.game.moves().iter().zip(&self.annotated).take_while(|(a, b)| a == b).count();
        let mut is_whole = true;
        for note in self.notes.iter().filter(|note| (1..=followed).contains(&note.after_moves)) {
            is_whole &= add_side_line(&mut tree, &self.game, nodes[note.after_moves - 1], &note.text).is_some();
        }
        (tree, is_whole)
    }
}

/// Adds a note's side line in place of the move at `replaced`. `None` if it stops at a move that cannot be played.
fn add_side_line(tree: &mut MoveTree, game: &Match, replaced: usize, note: &str) -> Option<()> {
    let Some(inside) = note.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) else { return Some(()) };
    let mut node = tree.parent(replaced);
    let mut line = game.with_moves(&tree.moves_to(node)).ok()?;
    let mut tokens = lexer::tokens(inside, 1);
    let mut words = Vec::new();
    loop {
        let token = tokens.next().transpose().ok()?.map(|(_, token)| token);
        if let Some(Token::Word(word)) = token {
            words.push(word);
            continue;
        }
        for written in movetext::read(std::mem::take(&mut words), game.layout()).ok()?.moves {
            let before = line.plies().len();
            line.play_text(&written.text).ok()?;
            node = tree.add_plies(node, &line, before).pop().unwrap_or(node);
        }
        match token {
            Some(Token::Note(inner)) => add_side_line(tree, game, node, &inner)?,
            Some(_) => return None,
            None => return Some(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, seq::IndexedRandom};

    use super::*;
    use crate::{
        ai::SeededRng,
        rules::{catalogue::GAMES, testing::options},
    };

    fn written(tree: &MoveTree) -> Vec<TreeToken> {
        let without_node =
            |token| if let TreeToken::Move(_, played) = token { TreeToken::Move(0, played) } else { token };
        tree.tokens().into_iter().map(without_node).collect()
    }

    #[test]
    fn a_random_tree_of_any_game_comes_back_from_its_text() {
        let mut rng = SeededRng::seed_from_u64(3);
        for &rules in GAMES.iter().cycle().take(5 * GAMES.len()) {
            let start = Match::dealt(rules, &options(""), 1).unwrap();
            let (mut tree, mut nodes) = (MoveTree::default(), vec![ROOT]);
            for _ in 0..60 {
                let node =
                    if rng.random_ratio(1, 4) { *nodes.choose(&mut rng).unwrap() } else { nodes[nodes.len() - 1] };
                let mut game = start.with_moves(&tree.moves_to(node)).unwrap();
                if let Some(next) = game.legal_moves().choose(&mut rng) {
                    game.play(next).unwrap();
                    nodes.extend(tree.add_plies(node, &game, game.plies().len() - 1));
                }
            }
            let text = Record::of_tree(&start, &tree).to_string();
            let record: Record = text.parse().unwrap();
            let (read, is_whole) = record.tree();
            assert!(is_whole && record.is_analysis() && written(&read) == written(&tree), "{text}");
        }
    }

    #[test]
    fn the_sample_opens_whole_and_an_illegal_side_line_is_reported() {
        let sample = include_str!("../../tests/data/analysis-1.folk");
        let record: Record = sample.parse().unwrap();
        let (tree, is_whole) = record.tree();
        assert!(is_whole);
        assert_eq!(Record::of_tree(&record.game, &tree).to_string(), sample);
        assert!(!sample.replace("d4-e8", "d4-k8").parse::<Record>().unwrap().tree().1);
    }
}

//! A tree of moves: a main line with variations.

use super::round_numbers;
use crate::rules::{GameState, Match, Move};

/// The root node, which is the position before any move.
pub const ROOT: usize = 0;

struct TreeNode {
    played: Move,
    round: usize,
    parent: usize,
    /// The first child is the main line.
    children: Vec<usize>,
}

/// A tree of moves in an arena. Nodes are never reused, so their indices stay valid.
pub struct MoveTree(Vec<TreeNode>);

/// A token of the tree's text form: a move number, a move with its node, or a bracket round a variation.
#[derive(Clone, Debug, PartialEq)]
pub enum TreeToken {
    /// A round's number, and whether the move that follows is the round's first.
    Number(usize, bool),
    Move(usize, Move),
    Open,
    Close,
}

impl Default for MoveTree {
    fn default() -> Self {
        Self(vec![TreeNode { played: Move::Pass, round: 0, parent: ROOT, children: Vec::new() }])
    }
}

impl MoveTree {
    /// Adds the plies of `game` that follow its first `known`, which lead to `parent`. Returns their nodes.
    pub fn add_plies(&mut self, mut parent: usize, game: &Match, known: usize) -> Vec<usize> {
        let mut nodes = Vec::new();
        for (index, (ply, round)) in game.plies().iter().zip(round_numbers(game.plies())).enumerate().skip(known) {
            parent = self.add(parent, game.state_after(index), ply.played.clone(), round);
            nodes.push(parent);
        }
        nodes
    }

    /// The node that `played` leads to from `parent`, whose position is `state`. It is added if it is new.
    fn add(&mut self, parent: usize, state: &dyn GameState, played: Move, round: usize) -> usize {
        let is_same = |&child: &usize| state.is_same_move(&self.0[child].played, &played);
        self.0[parent].children.iter().copied().find(is_same).unwrap_or_else(|| {
            let child = self.0.len();
            self.0.push(TreeNode { played, round, parent, children: Vec::new() });
            self.0[parent].children.push(child);
            child
        })
    }

    pub fn parent(&self, node: usize) -> usize {
        self.0[node].parent
    }

    pub fn next(&self, node: usize) -> Option<usize> {
        self.0[node].children.first().copied()
    }

    /// The node and its ancestors, without the root.
    fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| Some(self.parent(node))).take_while(|&node| node != ROOT)
    }

    pub fn moves_to(&self, node: usize) -> Vec<Move> {
        let mut moves: Vec<Move> = self.ancestry(node).map(|node| self.0[node].played.clone()).collect();
        moves.reverse();
        moves
    }

    pub fn is_side_line(&self, node: usize) -> bool {
        self.ancestry(node).any(|node| self.next(self.parent(node)) != Some(node))
    }

    /// Makes the path to the node the main line.
    pub fn promote(&mut self, node: usize) {
        for node in self.ancestry(node).collect::<Vec<_>>() {
            let parent = self.parent(node);
            self.0[parent].children.sort_by_cached_key(|&child| child != node);
        }
    }

    /// Removes the node and its subtree.
    pub fn prune(&mut self, node: usize) {
        let parent = self.parent(node);
        self.0[parent].children.retain(|&child| child != node);
    }

    /// The tree in a record's order: each variation in brackets, after the move that it replaces.
    pub fn tokens(&self) -> Vec<TreeToken> {
        let mut tokens = Vec::new();
        self.write_after(ROOT, &mut tokens);
        tokens
    }

    fn write_after(&self, mut node: usize, tokens: &mut Vec<TreeToken>) {
        while let Some((&main, variations)) = self.0[node].children.split_first() {
            self.write_move(main, tokens);
            for &variation in variations {
                tokens.push(TreeToken::Open);
                self.write_move(variation, tokens);
                self.write_after(variation, tokens);
                tokens.push(TreeToken::Close);
            }
            node = main;
        }
    }

    /// A move is numbered if it begins a round, or comes just after a bracket.
    fn write_move(&self, node: usize, tokens: &mut Vec<TreeToken>) {
        let TreeNode { played, round, parent, .. } = &self.0[node];
        let begins_round = *round != self.0[*parent].round;
        if begins_round || matches!(tokens.last(), Some(TreeToken::Open | TreeToken::Close)) {
            tokens.push(TreeToken::Number(*round, begins_round));
        }
        tokens.push(TreeToken::Move(node, played.clone()));
    }
}

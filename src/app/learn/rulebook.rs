//! The Book. Its pages are the manual's, under `docs/rules`, each as far as its first horizontal rule.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use serde::Deserialize;

use super::annotations::DiagramSpec;
use crate::{i18n::Language, rules::GameRules};

macro_rules! pages {
    ($($name:literal),*) => {
        [$(($name, [
            include_str!(concat!("../../../docs/rules/", $name, ".md")),
            include_str!(concat!("../../../docs/rules/zh/", $name, ".md")),
        ])),*]
    };
}

/// Each in the order of [`Language`].
const PAGES: &[(&str, [&str; 2])] = &pages!(
    "chinese-checkers",
    "peg-solitaire",
    "two-eats-one",
    "sheep-and-tigers",
    "tank-mule-lion",
    "luzhanqi",
    "pong-hau-ki",
    "glossary"
);

#[derive(Debug, Default)]
pub struct Chapter {
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Debug)]
pub enum Block {
    /// `lead` is the bold text that it begins with, if any.
    Passage {
        lead: String,
        text: String,
    },
    Diagram(Diagram),
}

/// A fenced block of TOML.
#[derive(Debug, Deserialize)]
pub struct Diagram {
    pub caption: String,
    #[serde(flatten)]
    pub scene: DiagramSpec,
}

/// A game's chapters, and then the glossary.
pub fn chapters(game: &dyn GameRules, language: Language) -> Vec<Chapter> {
    let pages = PAGES.iter().filter(|(name, _)| [game.info().id, "glossary"].contains(name));
    pages.flat_map(|(_, texts)| read(texts[language as usize])).collect()
}

/// What stands before the first chapter's heading opens that chapter. A page that has none is one chapter.
fn read(page: &str) -> Vec<Chapter> {
    let (mut chapters, mut has_heading) = (vec![Chapter::default()], false);
    let (mut lead, mut text) = (String::new(), String::new());
    for event in Parser::new(page).take_while(|event| *event != Event::Rule) {
        if matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }))
            && std::mem::replace(&mut has_heading, true)
        {
            chapters.push(Chapter::default());
        }
        let Some(chapter) = chapters.last_mut() else { break };
        match event {
            Event::Text(words) | Event::Code(words) => text.push_str(&words),
            Event::SoftBreak => text.push(' '),
            Event::End(TagEnd::Image) => text.clear(),
            Event::End(TagEnd::Strong) => lead = std::mem::take(&mut text),
            Event::End(TagEnd::Heading(_)) => chapter.title = std::mem::take(&mut text),
            Event::End(TagEnd::CodeBlock) => {
                chapter.blocks.extend(toml::from_str(&std::mem::take(&mut text)).map(Block::Diagram))
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item) if !text.is_empty() => {
                let text = std::mem::take(&mut text).trim().to_owned();
                chapter.blocks.push(Block::Passage { lead: std::mem::take(&mut lead), text });
            }
            _ => {}
        }
    }
    chapters
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::catalogue::GAMES;

    fn scenes(chapter: &Chapter) -> Vec<Option<&DiagramSpec>> {
        chapter
            .blocks
            .iter()
            .map(|block| if let Block::Diagram(diagram) = block { Some(&diagram.scene) } else { None })
            .collect()
    }

    #[test]
    fn every_game_has_the_same_chapters_with_the_same_passages_and_diagrams_in_both_languages() {
        for &game in GAMES {
            let [english, chinese] = Language::ALL.map(|language| chapters(game, language));
            let titles: Vec<&str> = english.iter().map(|chapter| chapter.title.as_str()).collect();
            assert_eq!(titles, ["Board", "Pieces", "Play", "House rules", "Strategy", "Origins", "Glossary"]);
            assert_eq!(english.iter().map(scenes).collect::<Vec<_>>(), chinese.iter().map(scenes).collect::<Vec<_>>());
        }
    }

    #[test]
    fn more_than_a_hundred_diagrams_agree_with_the_rules() {
        let mut count = 0;
        for &game in GAMES {
            for block in chapters(game, Language::English).into_iter().flat_map(|chapter| chapter.blocks) {
                let Block::Diagram(Diagram { caption, scene }) = block else { continue };
                let annotations = scene.start(game).and_then(|start| scene.annotations(&start));
                annotations.unwrap_or_else(|cause| panic!("{caption} {cause}"));
                count += 1;
            }
        }
        assert_eq!(count, PAGES.iter().map(|(_, texts)| texts[0].matches("```toml").count()).sum::<usize>());
        assert!(count > 100);
    }
}

//! The in-game rule book. Its pages are each game's `rules.en.md` and `rules.zh.md`, up to the first horizontal rule.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use serde::Deserialize;

use super::annotations::DiagramSpec;
use crate::{app::downloads, game_files::GameFiles, i18n::Language, rules::GameRules};

/// These are in the order of [`Language`].
const PAGES: [GameFiles; 2] = [game_list!("rules.en.md"), game_list!("rules.zh.md")];
const PAGE_NAMES: [&str; 2] = ["rules.en.md", "rules.zh.md"];
const GLOSSARIES: [&str; 2] =
    [include_str!("../../../assets/words/en/glossary.md"), include_str!("../../../assets/words/zh/glossary.md")];

#[derive(Debug, Default)]
pub struct Chapter {
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Debug)]
pub enum Block {
    /// A paragraph or a list item. `lead` is the bold text that it begins with, if any.
    Passage {
        lead: String,
        text: String,
    },
    Diagram(Diagram),
}

/// A diagram, read from a fenced block of TOML.
#[derive(Debug, Deserialize)]
pub struct Diagram {
    pub caption: String,
    #[serde(flatten)]
    pub scene: DiagramSpec,
}

/// A game's chapters, and then the glossary.
pub fn chapters(game: &dyn GameRules, language: Language) -> Vec<Chapter> {
    let page = downloads::text(PAGES[language as usize], game, PAGE_NAMES[language as usize]);
    page.as_deref().into_iter().chain([GLOSSARIES[language as usize]]).flat_map(parse_page).collect()
}

/// Splits a page into chapters. Text before the first chapter heading belongs to that chapter, and a page with no such
/// heading is one chapter.
fn parse_page(page: &str) -> Vec<Chapter> {
    let mut chapters = vec![Chapter::default()];
    let mut has_heading = false;
    let mut is_lead = false;
    let mut lead = String::new();
    let mut text = String::new();
    for event in Parser::new(page).take_while(|event| *event != Event::Rule) {
        if matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H2, .. })) {
            if has_heading {
                chapters.push(Chapter::default());
            }
            has_heading = true;
        }
        let Some(chapter) = chapters.last_mut() else { break };
        match event {
            Event::Text(words) | Event::Code(words) => text.push_str(&words),
            Event::SoftBreak => text.push(' '),
            Event::End(TagEnd::Image) => text.clear(),
            // Only bold text that opens a passage is its lead.
            Event::Start(Tag::Strong) => is_lead = lead.is_empty() && text.is_empty(),
            Event::End(TagEnd::Strong) if is_lead => lead = std::mem::take(&mut text),
            Event::End(TagEnd::Heading(_)) => chapter.title = std::mem::take(&mut text),
            Event::End(TagEnd::CodeBlock) => {
                if let Ok(diagram) = toml::from_str(&std::mem::take(&mut text)) {
                    chapter.blocks.push(Block::Diagram(diagram));
                }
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
    fn bold_text_within_a_passage_stays_in_it() {
        let passages = |page: &str| match &parse_page(page)[0].blocks[..] {
            [Block::Passage { lead, text }] => [lead.clone(), text.clone()],
            _ => panic!("{page}"),
        };
        assert_eq!(passages("A **four**, or a **three**."), ["", "A four, or a three."]);
        assert_eq!(passages("**Threats.** A **four** wins."), ["Threats.", "A four wins."]);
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
        assert_eq!(count, PAGES[0].iter().map(|(_, text)| text.matches("```toml").count()).sum::<usize>());
        assert!(count > 100);
    }
}

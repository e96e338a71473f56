//! Reads `screens.txt`. It does so at run time, so that a change to it needs no build.

use std::{collections::HashSet, fs};

use code_breaker::testing::Panels;

use crate::{in_project, options::Options, walk};

#[derive(Clone, Debug)]
pub struct Route {
    pub name: String,
    pub steps: Vec<String>,
}

/// Far deeper than lines use each other, unless they do so in a circle.
const DEEPEST: usize = 16;

/// The named screens, or all of them if none is named.
pub fn routes(names: &[String]) -> Vec<Route> {
    let text = fs::read_to_string(in_project("tests/screens/screens.txt")).unwrap();
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let lines: Vec<Vec<&str>> = lines.map(|line| line.split_whitespace().collect()).collect();
    let route = |name: &str| Route { name: name.into(), steps: steps(&lines, name, 0) };
    match names {
        [] => lines.iter().map(|it| it[0]).filter(|it| !it.starts_with('_')).map(route).collect(),
        _ => names.iter().map(|name| route(name)).collect(),
    }
}

fn steps(lines: &[Vec<&str>], name: &str, depth: usize) -> Vec<String> {
    assert!(depth < DEEPEST, "{name} uses itself");
    let found: Vec<_> = lines.iter().filter(|line| line[0] == name).collect();
    let [line] = found[..] else { panic!("screens.txt has {} lines for {name}", found.len()) };
    let expand = |word: &&str| match (word.strip_prefix('@'), word.split_once('*')) {
        (Some(other), _) => steps(lines, other, depth + 1),
        (_, Some((step, times))) => vec![step.into(); times.parse().expect(word)],
        _ => vec![(*word).into()],
    };
    line[1..].iter().flat_map(expand).collect()
}

#[test]
fn every_route_can_be_walked_and_together_they_show_every_panel() {
    let open_panel = |route: &Route| {
        let mut game = walk::walk(route, &Options::default(), false);
        game.settle();
        let panels = game.app.world().resource::<bevy::prelude::State<Panels>>();
        panels.last().map(|panel| first_word(&format!("{panel:?}")).to_owned())
    };
    let shown: HashSet<_> =
        walk::for_each(&routes(&[]), open_panel).into_iter().flatten().collect();

    let source = fs::read_to_string(in_project("src/features/panels.rs")).unwrap();
    let variants = source.lines().skip_while(|line| *line != "pub enum Panel {").skip(1);
    let panels = variants.take_while(|line| *line != "}").map(|line| first_word(line.trim()));
    assert_eq!(shown, panels.filter(|it| !it.is_empty()).map(String::from).collect());
}

fn first_word(text: &str) -> &str {
    text.split(|letter: char| !letter.is_alphanumeric()).next().unwrap()
}

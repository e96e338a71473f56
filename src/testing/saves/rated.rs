//! Ways to get round a rated puzzle, or to count one twice.

use code_breaker_core::{Move, Technique, rated::Deal};

use super::tab::{Disk, Tab};
use crate::{
    app::{FrameBudget, PlatformReply},
    features::{Action, CoachAction, ModeId, Setup, Shareable, for_tests::Kind},
};

fn deal(tab: &Tab) -> Deal {
    let Kind::Rated(rated) = tab.game().unwrap().kind() else { panic!("not rated") };
    rated.deal
}

fn outcomes(tab: &Tab) -> Vec<bool> {
    tab.history().rating().outcomes(usize::MAX)
}

fn follow_link(from: &mut Tab, to: &mut Tab) {
    let link = from.copy(Shareable::Progress).unwrap();
    from.act(Action::Back);
    to.take_in(PlatformReply::Link(link), false).unwrap();
}

#[test]
fn a_second_tab_a_file_and_a_link_all_have_the_same_puzzle() {
    let mut tab = Tab::new(1);
    let (mut beside, mut by_file, mut by_link) = (tab.another(2), Tab::new(3), Tab::new(4));
    for _ in 0..3 {
        tab.start(Setup::Rated);
        tab.win();
    }
    tab.start(Setup::Rated);
    beside.frame();
    by_file.import_from(&mut tab);
    follow_link(&mut tab, &mut by_link);
    for other in [&mut beside, &mut by_file, &mut by_link] {
        other.start(Setup::Rated);
        assert_eq!(other.game().unwrap().state, tab.game().unwrap().state);
        assert_eq!(other.history().rating().now, tab.history().rating().now);
    }
}

#[test]
fn a_hint_on_one_device_outlasts_a_clean_solve_on_another_and_an_older_file() {
    let (mut tab, mut other) = (Tab::new(1), Tab::new(2));
    tab.start(Setup::Rated);
    let before = tab.export().unwrap();
    other.import(&before, true).unwrap();
    tab.act(CoachAction::Hint.into());
    tab.import(&before, true).unwrap();
    assert!(tab.matches().kept(ModeId::Rated).unwrap().helped);
    other.start(Setup::Rated);
    other.win();
    assert_eq!([outcomes(&tab), outcomes(&other)], [[false], [true]]);
    tab.import_from(&mut other);
    other.import_from(&mut tab);
    assert_eq!([outcomes(&tab), outcomes(&other)], [[false]; 2]);
}

#[test]
fn a_damaged_match_is_dealt_again() {
    let mut tab = Tab::new(1);
    tab.start(Setup::Rated);
    tab.disk().records.get_mut("practice").unwrap().truncate(40);
    let mut again = tab.restarted(2);
    again.start(Setup::Rated);
    assert_eq!(again.game().unwrap().state, tab.game().unwrap().state);
}

#[test]
fn a_puzzle_of_the_path_counts_as_solved_and_not_for_the_rating_once_its_code_was_seen() {
    let dealt = (0..).map(|seed| {
        let mut tab = Tab::new(seed);
        tab.start(Setup::Rated);
        (deal(&tab).number_on_path(), tab)
    });
    let mut dealt = dealt.filter_map(|(number, tab)| Some((number?, tab)));
    let (number, mut tab) = dealt.next().unwrap();
    tab.win();
    assert!(tab.history().progress().is_solved(number) && outcomes(&tab) == [true]);

    let (number, mut tab) = dealt.next().unwrap();
    tab.start(Setup::PathPuzzle(number));
    tab.act(Action::Play(Move::GiveUp));
    tab.start(Setup::Rated);
    assert_eq!(deal(&tab).number_on_path(), Some(number));
    tab.win();
    tab.start(Setup::Rated);
    assert!(outcomes(&tab).is_empty() && deal(&tab).number_on_path() != Some(number));
}

#[test]
fn an_unfinished_practice_puzzle_of_release_2_comes_first_and_counts_only_for_mastery() {
    // That of `tests/fixtures/save-2-full.txt`, before its answer.
    let record = r#"(version:2,data:(id:16467657326350399798,recency:14,changed:1,
        kind:Practice((technique:OneChange,solved_before:1)),level:None,
        rules:(positions:4,pieces:6,repeats:true,tries:4),strict:true,answerer:Fixed,stage:Guessing,
        code:"hpdnmoik",rows:[("5342",0,3),("5461",1,1),("3441",0,1)],draft:"____",pins:[],
        notes:[],helped:false))"#;
    let records = [("practice".into(), record.into())].into();
    let mut tab = Tab::alone_on(Disk { records, ..Disk::default() }, 1);
    tab.start(Setup::Rated);
    tab.guess("2563".parse().unwrap());
    assert_eq!(tab.history().progress().mastery(Technique::OneChange), 1);
    tab.act(Action::Again);
    assert!(outcomes(&tab).is_empty() && tab.history().was_dealt(deal(&tab)));
}

#[test]
fn the_next_puzzle_is_ready_after_a_solve_or_a_miss_and_is_the_one_that_its_deal_makes() {
    let mut tab = Tab::new(1);
    tab.start(Setup::Rated);
    for takes_a_hint in [false, false, true, false] {
        if takes_a_hint {
            tab.act(CoachAction::Hint.into());
        }
        tab.settle();
        tab.win();
        let before = deal(&tab);
        tab.app.world_mut().resource_mut::<FrameBudget>().steps_a_frame = Some(1);
        tab.app.world_mut().write_message(Action::Again);
        tab.frame();
        assert_ne!(deal(&tab).id, before.id);
        let made = deal(&tab).puzzle(Vec::new()).finish().puzzle;
        assert_eq!(tab.game().unwrap().state.shown(), made.shown());
    }
}

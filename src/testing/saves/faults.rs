//! Ways in which a save has lost progress or given too much, one to a test.

use code_breaker_core::{Challenge, Date, Move, Piece, Puzzle, journey::Lock};
use code_breaker_history::DayResult;
use code_breaker_links::{Dare, DareLink, Name, Turn};

use super::tab::{TODAY, Tab};
use crate::{
    app::{Level, Notice, Settings},
    features::{
        Action, CoachAction, ModeId, NoteAction, Panel, ReviewAction, Setup,
        for_tests::LessonAction,
    },
};

const EASY: Level = Level::Easy;
const DAILY: Setup = Setup::Daily { level: EASY, date: None };

pub fn day(from_today: i32) -> Date {
    TODAY.parse::<Date>().unwrap().plus_days(from_today).unwrap()
}

fn lock(number: usize) -> Lock {
    Lock::new(number).unwrap()
}

fn win(tab: &mut Tab, setup: Setup) {
    tab.start(setup);
    tab.win();
}

fn give_up(tab: &mut Tab, setup: Setup) {
    tab.start(setup);
    tab.act(Action::Play(Move::GiveUp));
}

pub fn hint(tab: &mut Tab) {
    tab.act(Action::Coach(CoachAction::Hint));
    tab.settle();
    tab.act(Action::Coach(CoachAction::CloseCard));
    assert!(tab.game().unwrap().helped);
}

fn stars(tab: &Tab) -> u8 {
    tab.game().unwrap().stars(Some(100)).unwrap().count()
}

/// Played, won, the streak and the best streak.
fn figures(tab: &Tab) -> [u32; 4] {
    let totals = tab.history().totals(EASY);
    [totals.played, totals.won(), totals.streak, totals.best_streak]
}

fn dare(number: u32, day: Option<Date>) -> DareLink {
    let rules = EASY.rules();
    let code = day.map_or(rules.code_for_seed(number.into()), |day| rules.code_for_date(day));
    let challenge = Challenge::new(rules, false, code, number.into()).unwrap();
    Dare { day, ..Dare::new(challenge, number, Name::new("Ana")) }.into()
}

fn tries(tab: &Tab) -> usize {
    tab.game().unwrap().state.clues().len()
}

#[test]
fn a_stale_tab_that_loses_its_context_takes_nothing_from_another() {
    let stale = Tab::new(1);
    let mut other = stale.another(2);
    (2..5).for_each(|number| win(&mut other, Setup::Lock(lock(number))));
    other.start(Setup::solo(EASY));
    other.miss();
    let reloaded = stale.after_a_lost_context(3).restarted(4);
    assert_eq!((reloaded.history().progress().total(Lock::all()), tries(&reloaded)), (9, 1));
}

#[test]
fn what_could_not_be_saved_is_carried_over_a_lost_context_and_saved_then() {
    let mut tab = Tab::new(1);
    tab.disk().fails_only_writes = true;
    tab.disk().failing = 0..usize::MAX;
    win(&mut tab, Setup::solo(EASY));
    tab.start(Setup::solo(EASY));
    tab.miss();
    let tab = tab.after_a_lost_context(2);
    tab.disk().failing = 0..0;
    win(&mut tab.another(3), Setup::Lock(lock(2)));
    let again = tab.after_a_lost_context(4).restarted(5);
    assert_eq!((figures(&again), again.history().progress().stars(lock(2))), ([1; 4], Some(3)));
    assert_eq!(again.matches().kept(ModeId::Solo).unwrap().own_tries(), 1);
}

#[test]
fn a_win_outranks_the_same_match_replaced_elsewhere() {
    let (mut here, mut there) = (Tab::new(1), Tab::new(2));
    here.start(Setup::solo(EASY));
    here.miss();
    there.import_from(&mut here);
    there.start(Setup::solo(EASY));
    here.win();
    assert_eq!(here.import_from(&mut there).gains, Default::default());
    assert_eq!(there.import_from(&mut here).gains.bettered, 1);
    assert_eq!([figures(&here), figures(&there)], [[1; 4]; 2]);
}

#[test]
fn an_import_lowers_no_best_streak_and_says_when_it_shortens_the_current_one() {
    let mut tabs = [1, 2, 3].map(Tab::new);
    for tab in &mut tabs[..2] {
        (0..3).for_each(|_| win(tab, Setup::solo(EASY)));
    }
    let [here, second, third] = &mut tabs;
    win(third, Setup::solo(Level::Hard));
    give_up(third, Setup::solo(EASY));
    here.import_from(second);
    assert_eq!(figures(here), [6; 4]);
    assert!(here.import_from(third).gains.shortens_a_streak);
    assert!(matches!(figures(&here.restarted(4)), [7, 6, 2..5, 6]));
}

#[test]
fn an_import_keeps_the_help_the_half_built_row_and_the_pins_of_a_match() {
    let (mut here, mut there) = (Tab::new(1), Tab::new(2));
    here.start(Setup::solo(EASY));
    here.miss();
    there.import_from(&mut here);
    there.act(Action::Continue(ModeId::Solo));
    there.miss();
    hint(&mut here);
    let piece = |index| Move::Place(Piece::new(index).unwrap());
    for played in [piece(5), Move::Pin, piece(5)] {
        here.act(Action::Play(played));
    }
    let row = here.game().unwrap().state.draft().clone();
    here.import(&there.export().unwrap(), true).unwrap();
    there.import_from(&mut here);
    let game = here.matches().kept(ModeId::Solo).unwrap();
    assert_eq!((game.own_tries(), game.helped, game.state.draft()), (2, true, &row));
    assert!(there.matches().kept(ModeId::Solo).unwrap().helped);
}

#[test]
fn a_loss_under_a_clock_that_is_ahead_stays_behind_later_wins() {
    let (mut here, mut there) = (Tab::new(1), Tab::new(2));
    (here.clock().today, here.clock().now) = (day(365), 1 << 50);
    give_up(&mut here, Setup::solo(EASY));
    (here.clock().today, here.clock().now) = (day(0), 5);
    (0..3).for_each(|_| win(&mut here, Setup::solo(EASY)));
    there.import_from(&mut here);
    here.import_from(&mut there);
    assert_eq!([figures(&here), figures(&there)], [[4, 3, 3, 3]; 2]);
}

#[test]
fn tomorrows_match_waits_for_a_player_who_flies_west() {
    let mut tab = Tab::new(1);
    tab.clock().today = day(1);
    tab.start(DAILY);
    tab.miss();
    tab.clock().today = day(0);
    win(&mut tab, DAILY);
    assert_eq!(tab.history().days().on_level(EASY, day(1)), None);
    tab.clock().today = day(1);
    win(&mut tab, DAILY);
    assert_eq!(tab.history().days().on_level(EASY, day(1)), Some(DayResult::Won(2)));
    assert_eq!([0, 1].map(|today| tab.history().calendar().streak(day(today), &[])), [2, 2]);
}

#[test]
fn a_last_locks_mistake_waits_once_in_every_tab() {
    let mut tab = Tab::new(1);
    let mut other = tab.another(2);
    tab.start(Setup::Lock(lock(20)));
    let code = tab.game().unwrap().state.secret_code().unwrap().to_string();
    let absent = ('1'..='5').find(|&it| !code.contains(it)).unwrap();
    for last in [absent.to_string(), code[..1].to_owned()] {
        tab.guess(format!("{absent}{absent}{last}").parse().unwrap());
    }
    tab.win();
    for tab in [&mut tab, &mut other] {
        tab.act(Panel::ChoosePuzzles.into());
        tab.settle();
    }
    for tab in [&tab, &other, &tab.restarted(3)] {
        assert_eq!(tab.history().mistakes().waiting(), 1);
    }
}

#[test]
fn a_begun_dare_keeps_its_tries_behind_a_hundred_others() {
    let mut tab = Tab::new(1);
    tab.receive(&dare(1, None));
    tab.miss();
    for number in 2..=110 {
        tab.receive(&dare(number, None));
        tab.win();
    }
    let mut tab = tab.restarted(2);
    tab.receive(&dare(1, None));
    assert_eq!((tries(&tab), tab.history().exchanges().iter().count()), (1, 110));
}

#[test]
fn a_dare_on_a_past_day_keeps_its_tries_and_its_code_hidden_when_another_day_is_opened() {
    let mut tab = Tab::new(1);
    tab.receive(&dare(1, Some(day(-3))));
    tab.miss();
    tab.start(Setup::Daily { level: EASY, date: Some(day(-5)) });
    assert!(tab.history().kept().is_empty());
    let mut tab = tab.restarted(2);
    tab.receive(&dare(1, Some(day(-3))));
    tab.win();
    assert!(tab.share().unwrap().contains("Cracked in 2 tries, without help"));
}

#[test]
fn a_dare_on_a_day_that_was_practised_is_answered_by_the_first_attempt() {
    let (mut tab, practice) = (Tab::new(1), Setup::Daily { level: EASY, date: Some(day(-3)) });
    give_up(&mut tab, practice);
    win(&mut tab, practice);
    tab.receive(&dare(1, Some(day(-3))));
    let exchange = tab.history().exchanges().iter().next().unwrap();
    assert_eq!((exchange.turn(), exchange.attempts()[0].unwrap().guesses.len()), (Turn::Reply, 0));
}

#[test]
fn a_kill_just_after_a_last_locks_win_costs_no_star() {
    let mut tab = Tab::new(1);
    tab.start(Setup::Lock(lock(60)));
    let mut state = tab.game().unwrap().state.clone();
    while !state.is_over() {
        let guess = state.position().hint_in_time().finish().unwrap().guess;
        state = state.after([guess]).unwrap();
        tab.app.world_mut().resource_mut::<crate::app::FrameBudget>().steps_a_frame = Some(1);
        tab.guess(guess);
    }
    assert_eq!(tab.history().progress().stars(lock(60)), Some(2));
    let mut again = tab.restarted(2);
    again.start(Setup::Lock(lock(61)));
    again.settle();
    assert_eq!(again.history().progress().stars(lock(60)), Some(3));
}

#[test]
fn a_lesson_that_is_skipped_in_one_tab_is_gone_from_the_other() {
    let mut tab = Tab::new(1);
    tab.start(Setup::Guide(0));
    let mut other = tab.another(2);
    other.act(Action::Lesson(LessonAction::Skip));
    tab.act(Action::Leave);
    for tab in [tab.after_a_lost_context(3), tab.restarted(4), tab] {
        assert!(tab.matches().kept(ModeId::Guide).is_none());
        assert!(tab.app.world().resource::<Settings>().has_learned);
    }
}

#[test]
fn an_import_without_room_says_so_and_changes_nothing() {
    let (mut here, mut there) = (Tab::new(1), Tab::new(2));
    win(&mut there, Setup::solo(EASY));
    let before = here.disk().records.clone();
    here.disk().fails_only_writes = true;
    here.disk().failing = 0..usize::MAX;
    assert!(here.import(&there.export().unwrap(), false).is_none());
    assert!(matches!(here.notices[..], [Notice::ImportNotStored { has_no_room: true }]));
    assert!(figures(&here) == [0; 4] && here.disk().records == before);
}

#[test]
fn a_puzzle_whose_answer_was_read_earns_nothing_by_any_way_that_leads_to_it() {
    let (level, grade) = Puzzle::kind_of_day(day(0));
    let link = Setup::Puzzle { level, grade, seed: Some(Puzzle::seed_of_day(day(0))) };
    let lock = Setup::HeistPractice(day(0), None);
    for [first, second] in [[lock; 2], [link, lock], [lock, link]] {
        let (mut here, mut there) = (Tab::new(1), Tab::new(2));
        there.start(second);
        give_up(&mut here, first);
        here.start(Setup::Puzzle { level, grade, seed: Some(1) });
        there.import_from(&mut here);
        for mut tab in [here.another(3), there] {
            win(&mut tab, second);
            assert_eq!((stars(&tab), tab.history().progress().daily_puzzle(day(0))), (0, None));
            assert!(tab.share().unwrap().contains("Solved, with the code already seen"));
        }
    }
    let mut tab = Tab::new(1);
    win(&mut tab, link);
    assert_eq!(tab.history().progress().daily_puzzle(day(0)), Some(3));
}

#[test]
fn a_lock_whose_answer_was_seen_opens_with_one_star_and_keeps_its_most() {
    let mut tab = Tab::new(1);
    give_up(&mut tab, Setup::Lock(lock(2)));
    for number in [2, 3, 3] {
        win(&mut tab, Setup::Lock(lock(number)));
    }
    let progress = tab.history().progress();
    assert_eq!((stars(&tab), [2, 3].map(|it| progress.stars(lock(it)))), (1, [Some(1), Some(3)]));
}

#[test]
fn leaving_a_puzzle_for_another_forgets_no_hint_and_no_miss() {
    let mut tab = Tab::new(1);
    tab.start(Setup::Lock(lock(12)));
    hint(&mut tab);
    tab.miss();
    tab.start(Setup::Lock(lock(13)));
    win(&mut tab, Setup::Lock(lock(12)));
    assert_eq!(tab.history().progress().stars(lock(12)), Some(1));
}

#[test]
fn a_hint_counts_in_a_copy_of_the_same_puzzle_that_is_open_beside_it() {
    let (mut tab, (level, grade)) = (Tab::new(1), Puzzle::kind_of_day(day(0)));
    tab.start(Setup::Puzzle { level, grade, seed: Some(Puzzle::seed_of_day(day(0))) });
    hint(&mut tab);
    win(&mut tab, Setup::HeistPractice(day(0), None));
    assert_eq!(tab.history().progress().daily_puzzle(day(0)), Some(2));
}

#[test]
fn a_replay_says_so_and_gives_a_friend_nothing_to_beat() {
    let retry = |tab: &mut Tab| {
        tab.start(Setup::Lock(lock(10)));
        tab.miss();
        tab.act(Action::Play(Move::GiveUp));
        tab.act(Action::Review(ReviewAction::Open(None)));
        tab.act(Action::Review(ReviewAction::LaterStep));
        win(tab, Setup::Retry);
    };
    let day_again = |tab: &mut Tab| {
        win(tab, DAILY);
        tab.clock().today = day(1);
        win(tab, Setup::Daily { level: EASY, date: Some(day(0)) });
    };
    let seed_again =
        |tab: &mut Tab| (0..2).for_each(|_| win(tab, Setup::Solo { level: EASY, seed: Some(7) }));
    for replay in [retry, day_again, seed_again] {
        let mut tab = Tab::new(1);
        replay(&mut tab);
        let text = tab.share().unwrap();
        assert!(text.contains("Cracked in 1 try, with the code already seen\n"), "{text}");
        assert!(!text.contains("beat") && DareLink::find(&text).unwrap().dare.attempt.is_none());
    }
}

#[test]
fn a_day_whose_dare_gave_way_at_midnight_still_counts_for_the_streak() {
    let mut tab = Tab::new(1);
    win(&mut tab, DAILY);
    tab.clock().today = day(1);
    tab.receive(&dare(1, Some(day(1))));
    tab.miss();
    tab.clock().today = day(2);
    win(&mut tab, DAILY);
    assert_eq!(tab.history().calendar().streak(day(2), &[]), 2);
    tab.receive(&dare(1, Some(day(1))));
    tab.win();
    assert_eq!((tries(&tab), tab.history().calendar().streak(day(2), &[])), (2, 3));
}

#[test]
fn tries_in_practice_are_not_free_when_the_clock_goes_back_to_their_day() {
    let mut tab = Tab::new(1);
    tab.start(Setup::Daily { level: EASY, date: Some(day(-1)) });
    tab.miss();
    tab.clock().today = day(-1);
    win(&mut tab, DAILY);
    assert_eq!(tab.history().days().on_level(EASY, day(-1)), Some(DayResult::Won(2)));
}

fn own_rows(tab: &Tab) -> Vec<Option<usize>> {
    tab.history()
        .exchanges()
        .iter()
        .map(|it| it.attempts()[0].map(|rows| rows.guesses.len()))
        .collect()
}

#[test]
fn a_code_that_was_given_up_under_another_dare_cannot_be_answered_again() {
    let (mut here, mut there, mut passed_on) = (Tab::new(1), Tab::new(2), dare(1, None));
    here.receive(&passed_on);
    (passed_on.dare.id.number, passed_on.dare.is_passed_on) = (2, true);
    there.receive(&passed_on);
    there.act(Action::Play(Move::GiveUp));
    here.import_from(&mut there);
    here.receive(&dare(1, None));
    assert!(own_rows(&here) == [Some(0); 2] && here.game().unwrap().state.is_over());
}

#[test]
fn a_reply_that_is_not_yet_sent_takes_the_win_in_place_of_the_replaced_match() {
    let (mut here, mut there) = (Tab::new(1), Tab::new(2));
    here.start(DAILY);
    here.miss();
    there.import_from(&mut here);
    here.win();
    there.clock().today = day(1);
    there.start(DAILY);
    there.receive(&dare(1, Some(day(0))));
    assert_eq!(own_rows(&there), [Some(1)]);
    there.import_from(&mut here);
    assert_eq!(own_rows(&there), [Some(2)]);
}

#[test]
fn a_second_tab_goes_on_with_a_liar_and_its_mask() {
    let mut first = Tab::new(1);
    first.start(Setup::Lock(lock(106)));
    first.act(NoteAction::Mask(1).into());
    let mut second = first.another(2);
    assert_eq!(second.game().map(|it| &it.state), first.game().map(|it| &it.state));
    assert_eq!(second.game().unwrap().notes.mask(), Some(1));
    second.act(NoteAction::Mask(2).into());
    first.settle();
    assert_eq!(first.game().unwrap().notes.mask(), Some(2));
}

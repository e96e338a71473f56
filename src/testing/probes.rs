//! Entry points for the fuzzer. Whatever loads must survive being used, saved and loaded again.

use std::collections::BTreeMap;

use code_breaker_history::{Gains, Journal, page};

use crate::{
    app::{Clock, Level, Settings},
    features::{
        dares,
        for_tests::{ShareText, next_mistake, statistics},
    },
    play::{Game, History, Matches, game_of},
    save::{export::Export, link, record::Record},
    ui::words,
};

/// Reads the text as each kind of record.
pub fn read_record(text: &str) {
    if let Ok(game) = Game::from_record(text) {
        describe(&game);
        assert_eq!(Game::from_record(&game.to_record()), Ok(game));
    }
    if let Ok(settings) = Settings::from_record(text) {
        assert_eq!(Settings::from_record(&settings.to_record()), Ok(settings));
    }
    for key in ["entries-0", "history", "history-a0", "tallies-a0"] {
        let mut store = BTreeMap::from([(key.to_owned(), text.to_owned())]);
        let (mut journal, mut history) = (Journal::default(), History::default());
        let changes = journal.changes(&mut store).expect("a map can be read");
        journal.take_in(changes.expect("the record is new"), &mut history.known);
        sum_up(&history);
        assert!(page::read(&journal.export(), |_, _| {}).is_intact);
    }
}

/// Imports the file into an empty save, twice.
pub fn read_export(bytes: &[u8]) {
    Export::read(bytes).into_iter().for_each(import);
}

/// The same for a progress link, whose history must make a link again.
pub fn read_link(text: &str) {
    let Ok(file) = link::read(text) else { return };
    let mut history = History::default();
    file.add_to(&mut history.known);
    let today = Clock::new(None, 0).today;
    _ = link::write(&history, &Matches::default(), &file.settings, today).map(|it| link::read(&it));
    import(file);
}

fn import(file: Export) {
    file.games.iter().for_each(describe);
    let mut history = History::default();
    file.add_to(&mut history.known);
    sum_up(&history);
    let mut twice = history.clone();
    file.add_to(&mut twice.known);
    assert_eq!(Gains::between(&history, &twice), Gains::default(), "a second import adds nothing");
    let games = history.merge(file.games.clone(), &file.games, &[]).games;
    games.iter().filter_map(|game| history.caught_up(game)).for_each(|game| describe(&game));
    assert!(Export::read(Export { games, ..file }.write().as_bytes()).is_ok());
}

fn describe(game: &Game) {
    _ = (
        words::header(game, None),
        words::card(game),
        game.dare(Default::default())
            .map(|it| ShareText::of_link(&it.into(), Some(game), None).text()),
        ShareText::of_puzzle(game, None).text(),
        words::replacing_loses(game, false),
    );
    _ = (words::spoken::introduction(game), words::spoken::status(game), game.state.position());
}

fn sum_up(history: &History) {
    for level in Level::ALL {
        _ = (statistics::figures(history.totals(level)), history.costs(level));
    }
    _ = (history.calendar().streaks(), history.progress().next_lock(), next_mistake(history, None));
    _ = (history.next_to_review().map(game_of), history.answers_from([].into_iter()));
    for exchange in history.exchanges().iter() {
        _ = (dares::listed(exchange), dares::verdict(exchange), dares::score(exchange, history));
    }
    for number in history.listed(0) {
        _ = history.past_match(number).map(|it| (statistics::entry(number, it), game_of(it)));
    }
}

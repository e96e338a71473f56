//! Entry points for the fuzzer. Whatever loads must survive being used, saved and loaded again.

use crate::{
    history::{History, Ledger, Tally},
    modes::Game,
    settings::Settings,
    storage::{envelope::Record, export, record::HistoryPage},
    words::{self, dares, share::Shared},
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
    if let Ok(ledger) = Ledger::from_record(text) {
        assert_eq!(Ledger::from_record(&ledger.to_record()).as_ref(), Ok(&ledger));
        sum_up(&History { ledger, ..History::default() });
    }
    _ = (HistoryPage::from_record(text), Vec::<Tally>::from_record(text));
}

/// Imports the file into an empty save, twice.
pub fn read_export(bytes: &[u8]) {
    let Ok((theirs, settings)) = export::read(bytes) else { return };
    theirs.games.iter().for_each(describe);
    let mut merged = crate::history::Archive::default();
    merged.merge(&theirs, &[]);
    assert_eq!(merged.clone().merge(&theirs, &[]).matches, 0, "a second import adds no match");
    let history = merged.history(&Ledger::default(), &[]);
    assert!(Ledger::from_record(&history.ledger.to_record()).is_ok());
    sum_up(&history);
    assert!(export::read(export::write(&merged, &settings).as_bytes()).is_ok());
}

fn describe(game: &Game) {
    _ = (
        words::header(game, None),
        words::card(game),
        game.dare(Default::default())
            .map(|it| Shared::of_letter(&it.into(), Some(game), None).text()),
        Shared::of_puzzle(game, None).text(),
        words::replacing_loses(game),
    );
    _ = (words::spoken::introduction(game), words::spoken::standing(game), game.round.position());
}

fn sum_up(history: &History) {
    for level in crate::level::Level::ALL {
        _ = words::statistics::figures(history.totals(level));
    }
    _ = (history.days().streaks(), history.progress().next_lock());
    for exchange in history.exchanges().iter() {
        _ = (dares::listed(exchange), dares::verdict(exchange), dares::score(exchange));
    }
    for number in history.listed(0) {
        _ = history.entry(number).map(|entry| words::statistics::entry(number, entry));
    }
}

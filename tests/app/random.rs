use crate::monkey::{Monkey, ROUNDS_FOR_EVERY_MODE};

#[test]
fn random_input_in_every_mode_never_panics_traps_the_player_or_shows_a_hidden_code() {
    let mut monkey = Monkey::new(5);
    monkey.round(0);
    let entities = monkey.entities();
    for _ in 0..ROUNDS_FOR_EVERY_MODE {
        monkey.round(250);
        assert!(monkey.entities() <= entities, "{} entities on the menu", monkey.entities());
    }
    for place in
        "Solo Duo Guide PastDay Puzzle Invite Challenge Computer Versus Shifty Custom HideCode Playing"
            .split(' ')
    {
        assert!(monkey.seen.contains(place), "{place} is not among {:?}", monkey.seen);
    }
}

//! Rusted and Liar between friends.

use code_breaker_core::{Challenge, Twist};

use super::{KEYS, answer, called, play, send};
use crate::driver::*;

/// Ana, who cracked 2526 in 4 tries, and the text of her dare.
fn ana(twist: Twist) -> (Driver, String) {
    let mut ana = called("Ana", &format!("{MEDIUM_2526} --{}", twist.name()));
    play(&mut ana, "1122 3344 5566 2526");
    let dare = send(&mut ana, "share");
    (ana, dare)
}

#[test]
fn the_text_has_the_clues_as_they_were_shown() {
    for (twist, rows) in [
        (Twist::Rusted, "🟢???\n????\n🟢🟢??\n🟢🟢🟢🟢\n"),
        // The second is the lie.
        (Twist::Liar, "🟢🔶➖➖\n🟢➖➖➖\n🟢🟢➖➖\n🟢🟢🟢🟢\n"),
    ] {
        let dare = ana(twist).1;
        assert!(dare.contains(rows) && dare.to_lowercase().contains(twist.name()), "{dare}");
        assert_eq!(Challenge::find(&dare).unwrap().twist(), Some(twist));
    }
}

#[test]
fn a_series_keeps_its_twist_from_the_dare_to_the_next_code() {
    for twist in Twist::OF_MATCHES {
        let (mut ana, dare) = ana(twist);
        let (mut ben, reply) = answer("Ben", &dare, "1122 3344 2526");
        assert_eq!(ben.state().shown().rows[..2], ana.state().shown().rows[..2]);
        assert!(ben.said("You win, with 3 tries against 4!"), "{:?}", ben.lines);

        let heard = ana.paste(&reply);
        let second =
            if twist == Twist::Liar { "1 in the right place, 0" } else { "0 in the right place." };
        assert!(
            heard.contains(&format!("Ben, try 2: square, square, star, star. {second}")),
            "{heard}"
        );
        assert!(!heard.contains("Accuracy"), "{heard}");

        ana.go(KEYS, "counter");
        assert_eq!(ana.after_a_kill("").state().twist(), Some(twist));
        play(&mut ana, "1234");
        let next = send(&mut ana, "copy-text");
        assert!(next.contains("The twist is"), "{next}");
        ben.paste(&next);
        assert_eq!((ben.state().twist(), &*ben.secret()), (Some(twist), "1234"));
        play(&mut ben, "5566");
        assert_eq!(ben.after_a_kill("").state(), ben.state());
    }
}

//! What is sent, and how it leaves.

use bevy::ecs::message::{MessageCursor, Messages};

use super::dares::{KEYS, ana};
use crate::driver::*;

#[test]
fn a_share_sheet_gets_the_link_and_only_a_link_gets_a_qr_code() {
    let (mut game, for_pasting) = ana();
    game.go(KEYS, "share");
    assert!(for_pasting.contains("then Paste:\nchallenge=") && !game.offers("QR code"));
    let mut abilities = game.app.world_mut().resource_mut::<Abilities>();
    (abilities.sheet, abilities.site) = (true, Some("https://example.org/play/".into()));
    game.frames(2);
    game.press(Hand::Mouse, "share");
    let requests = game.app.world().resource::<Messages<PlatformRequest>>();
    let sent = MessageCursor::default().read(requests).last().cloned();
    let Some(PlatformRequest::Send(text)) = sent else { panic!("{sent:?}") };
    assert!(text.contains("\nhttps://example.org/play/?challenge="));
    assert!(game.hear(|it| it.go(KEYS, "qr-code")).contains("Point a phone’s camera at it."));
}

#[test]
fn shared_texts_tell_a_strict_board_a_give_up_and_no_given_rows() {
    let mut game = Driver::new("--level medium --strict --seed 7");
    game.typing("1122 ");
    game.go(Hand::Mouse, "menu give-up give-up share copy-text back");
    assert!(game.copied[0].contains("possible codes, strict\nGave up after 1 try,"));
    let review = game.hear(|it| it.go(Hand::Mouse, "review"));
    assert!(review.contains("You stopped after 1 try.") && !review.contains("good"), "{review}");

    let mut game = Driver::new("--puzzle 3");
    game.win();
    game.go(Hand::Mouse, "share");
    let text = game.last_copied();
    assert!(
        text.starts_with("Code Breaker: Puzzle 3\nSolved, without help\nCan you solve it too?")
    );
    let mut friend = Driver::new("");
    friend.paste(&text);
    assert_eq!(friend.secret(), game.secret());
}

use code_breaker_links::Name;

#[test]
fn a_name_keeps_its_letters_and_loses_what_could_act_on_other_text() {
    for (typed, name) in [
        ("  Ana \t María\n", "Ana María"),
        ("Zoë O’Neil", "Zoë O’Neil"),
        ("Jose\u{301}", "Jose\u{301}"),
        ("Дмитрий", "Дмитрий"),
        ("美咲", "美咲"),
        ("<b>{$x}</b>", "<b>{$x}</b>"),
        ("A\u{202e}na\u{0}\u{200b}\u{e000}", "Ana"),
        ("Ben 🎉\u{fe0f}", "Ben"),
        ("\u{3164}\u{2800}", ""),
        ("Maximiliane Musterfrau", "Maximiliane"),
    ] {
        assert_eq!(Name::new(typed).as_str(), name);
        assert_eq!(Name::new(name).as_str(), name);
    }
}

#[test]
fn twelve_of_the_longest_characters_fit() {
    assert_eq!(Name::new(&"𐐀".repeat(40)).as_str(), "𐐀".repeat(12));
}

//! Makes a dare or a reply, notes it among the exchanges, and hands it to the platform.

use bevy::{ecs::system::SystemParam, prelude::*};
use code_breaker_core::Event;
use code_breaker_links::{Dare, DareLink, Exchanges, Key, Name, Side};

use super::{Shareable, Sharing, qr_code, wording::ShareText};
use crate::{
    features::{
        dares::{arrival::StrayReply, invite},
        prelude::*,
    },
    save::link,
};

#[derive(SystemParam)]
pub struct Outbox<'w> {
    matches: Res<'w, Matches>,
    history: ResMut<'w, History>,
    settings: ResMut<'w, Settings>,
    abilities: Res<'w, Abilities>,
    stray: Res<'w, StrayReply>,
    clock: Res<'w, Clock>,
}

struct Prepared {
    shared: ShareText,
    /// The exchange that it is the link of, and the list as it would then be.
    exchange: Option<(Key, Exchanges)>,
}

impl Outbox<'_> {
    fn prepare(&self, shareable: Shareable) -> Option<Prepared> {
        let (mut exchanges, site) =
            (self.history.exchanges().clone(), self.abilities.site.as_deref());
        let name = self.settings.name.trimmed();
        let game = self.matches.current().filter(|_| shareable == Shareable::Match);
        let plain = |shared| Some(Prepared { shared, exchange: None });
        let key = match shareable {
            Shareable::Progress => {
                return plain(ShareText::of_progress(&self.progress_link()?, site));
            }
            Shareable::Stray => return plain(ShareText::of_stray(self.stray.0.as_ref()?, site)),
            Shareable::Clues => return plain(ShareText::of_clues(self.matches.current()?, site)),
            Shareable::Heist(day) => {
                return plain(ShareText::of_heist(self.history.heists().result(day)?, site));
            }
            Shareable::Exchange(key) => key,
            Shareable::PassedOn(key) => {
                let dare = Dare { sender: name, ..exchanges.get(key)?.link.passed_on()? };
                exchanges.write(&dare, Name::default())
            }
            Shareable::Match => match (self.history.reply_with(game?), game?.dare(name)) {
                (Some(exchange), _) => exchange.key(),
                (None, Some(dare)) => match game?.counters() {
                    Some(after) => exchanges.counter(after, &dare),
                    None => exchanges.write(&dare, Name::default()),
                },
                (None, None) => return plain(ShareText::of_puzzle(game?, site)),
            },
        };
        let link = signed(&mut exchanges, key, name)?;
        let own = game.cloned().or_else(|| Game::own_in(exchanges.carrier(key)?));
        let result = own.as_ref().filter(|game| game.state.is_over());
        let shared = ShareText::of_link(&link, result, site);
        Some(Prepared { shared, exchange: Some((key, exchanges)) })
    }

    fn progress_link(&self) -> Option<String> {
        link::write(&self.history, &self.matches, &self.settings, self.clock.today)
    }

    fn must_ask_for_name(&self, shared: &ShareText) -> bool {
        shared.is_signed
            && self.settings.name.trimmed().is_empty()
            && !self.settings.was_asked_for_name
    }

    fn request(&self, shared: &ShareText, prefers_sheet: bool) -> PlatformRequest {
        let text = shared.text().to_string();
        match prefers_sheet && self.abilities.sheet {
            true => PlatformRequest::Send(text),
            false => PlatformRequest::Copy(text),
        }
    }

    /// What a press of this would ask of the platform.
    #[cfg(target_arch = "wasm32")]
    pub fn foresee(&self, share: super::ShareAction) -> Option<PlatformRequest> {
        use super::ShareAction::{Copy, Send};
        let (Send(shareable) | Copy(shareable)) = share;
        let shared =
            Some(self.prepare(shareable)?.shared).filter(|it| !self.must_ask_for_name(it))?;
        Some(self.request(&shared, share == Send(shareable)))
    }

    #[cfg(target_arch = "wasm32")]
    pub fn is_changed(&self) -> bool {
        self.matches.is_changed() || self.history.is_changed() || self.settings.is_changed()
    }
}

/// The player's own link in an exchange, under the name that they have now.
fn signed(exchanges: &mut Exchanges, key: Key, name: Name) -> Option<DareLink> {
    let carrier = exchanges.carrier(key)?;
    let (key, dare) = (carrier.key(), Dare { sender: name, ..carrier.link.dare.clone() });
    if key.side == Side::Sender {
        exchanges.write(&dare, Name::default());
        return Some(dare.into());
    }
    exchanges.write_reply(key, name);
    Some(exchanges.get(key)?.link.clone()).filter(|link| link.reply.is_some())
}

#[derive(SystemParam)]
pub struct Sender<'w> {
    outbox: Outbox<'w>,
    sharing: ResMut<'w, Sharing>,
    navigator: Navigator<'w>,
    requests: MessageWriter<'w, PlatformRequest>,
    notices: MessageWriter<'w, Notice>,
}

impl Sender<'_> {
    /// `prefers_sheet` is `None` unless the player pressed for it, and only a press opens a share
    /// sheet. The first dare waits for a name.
    pub fn send(&mut self, shareable: Shareable, prefers_sheet: Option<bool>) {
        let Self { outbox, sharing, .. } = self;
        sharing.signed_as = outbox.settings.name.trimmed();
        let Some(Prepared { shared, exchange }) = outbox.prepare(shareable) else {
            let is_too_long = shareable == Shareable::Progress;
            self.notices.write_batch(is_too_long.then_some(Notice::TooLongForALink));
            return;
        };
        // Once it is sent, the same match may stand for something else.
        let replied = outbox.matches.current().and_then(|game| outbox.history.reply_with(game));
        let shareable = match replied.filter(|_| shareable == Shareable::Match) {
            Some(exchange) => Shareable::Exchange(exchange.key()),
            None => shareable,
        };
        let exchange = exchange.map(|(key, exchanges)| {
            outbox.history.change_exchanges(|list| *list = exchanges);
            key
        });
        let asks_for_name = outbox.must_ask_for_name(&shared);
        if asks_for_name {
            outbox.settings.was_asked_for_name = true;
        } else if prefers_sheet.is_some() || !outbox.abilities.sheet {
            self.requests.write(outbox.request(&shared, prefers_sheet == Some(true)));
        }
        // The question only put off what the player had asked for.
        let was_asked_for = prefers_sheet.is_some() || sharing.was_asked_for;
        let signed_as = sharing.signed_as;
        **sharing =
            Sharing { shared, exchange, was_asked_for, asks_for_name, signed_as, ..default() };
        self.navigator.open(Panel::Share(shareable));
    }
}

/// A code that was just hidden for a friend, a text that has a new name, and a QR code.
pub fn send_unasked(mut happened: MessageReader<Happened>, mut sender: Sender) {
    let Sender { outbox, sharing, navigator, .. } = &mut sender;
    let hides = |it: &&Happened| matches!(it, Happened::Moved { event: Event::Hidden, .. });
    let was_hidden = happened.read().filter(hides).count() > 0;
    match navigator.panel() {
        _ if was_hidden && outbox.matches.current().and_then(invite::code).is_some() => {
            sharing.was_asked_for = false;
            sender.send(Shareable::Match, None);
        }
        Some(Panel::Share(shareable)) if sharing.signed_as != outbox.settings.name.trimmed() => {
            sender.send(shareable, None)
        }
        Some(Panel::QrCode) if sharing.qr_code.is_none() => {
            sharing.qr_code = sharing.shared.link.as_deref().and_then(qr_code::of);
            sharing.note_delivery(&mut outbox.history, true);
        }
        _ => {}
    }
}

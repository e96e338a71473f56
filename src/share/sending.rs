//! Makes a dare or a reply, notes it among the exchanges, and hands it to the platform.

use bevy::{ecs::system::SystemParam, prelude::*};
use code_breaker_core::Event;
use code_breaker_links::{Dare, Exchanges, Key, Letter, Name, Side};
use qrcodegen::{QrCode, QrCodeEcc};

use super::Sharing;
use crate::{
    action::{Action, Share},
    happened::Happened,
    history::History,
    modes::Game,
    navigation::{Navigator, Panel, Parcel},
    play::Matches,
    request::{Abilities, PlatformRequest},
    settings::Settings,
    words::share::Shared,
};

#[derive(SystemParam)]
pub struct Outbox<'w> {
    matches: Res<'w, Matches>,
    history: ResMut<'w, History>,
    settings: ResMut<'w, Settings>,
    abilities: Res<'w, Abilities>,
}

impl Outbox<'_> {
    /// What would be sent, and the exchanges as they would then be.
    fn prepare(&self, parcel: Parcel) -> Option<(Shared, Exchanges)> {
        let (mut exchanges, site) =
            (self.history.exchanges().clone(), self.abilities.site.as_deref());
        let name = self.settings.name.trimmed();
        let game = self.matches.current().filter(|_| parcel == Parcel::Match);
        let key = match parcel {
            Parcel::Exchange(key) => key,
            Parcel::PassedOn(key) => {
                let dare = Dare { sender: name, ..exchanges.get(key)?.letter.passed_on()? };
                exchanges.send(&dare, Name::default())
            }
            Parcel::Match => match (self.history.reply_with(game?), game?.dare(name)) {
                (Some(exchange), _) => exchange.key(),
                (None, Some(dare)) => match game?.counters() {
                    Some(after) => exchanges.counter(after, &dare),
                    None => exchanges.send(&dare, Name::default()),
                },
                (None, None) => return Some((Shared::of_puzzle(game?, site), exchanges)),
            },
        };
        let letter = signed(&mut exchanges, key, name)?;
        let own = game.cloned().or_else(|| Game::own_in(exchanges.carrier(key)?));
        let result = own.as_ref().filter(|game| game.round.is_over());
        Some((Shared::of_letter(&letter, result, site), exchanges))
    }

    fn request(&self, shared: &Shared, prefers_sheet: bool) -> PlatformRequest {
        let text = shared.text().to_string();
        match prefers_sheet && self.abilities.sheet {
            true => PlatformRequest::Send(text),
            false => PlatformRequest::Copy(text),
        }
    }

    /// What a press of this would ask of the platform.
    #[cfg(target_arch = "wasm32")]
    pub fn foresee(&self, share: Share) -> Option<PlatformRequest> {
        let (Share::Send(parcel) | Share::Copy(parcel)) = share else { return None };
        Some(self.request(&self.prepare(parcel)?.0, share == Share::Send(parcel)))
    }

    #[cfg(target_arch = "wasm32")]
    pub fn is_changed(&self) -> bool {
        self.matches.is_changed() || self.history.is_changed() || self.settings.is_changed()
    }
}

/// The player's own letter in an exchange, under the name that they have now.
fn signed(exchanges: &mut Exchanges, key: Key, name: Name) -> Option<Letter> {
    let carrier = exchanges.carrier(key)?;
    let (key, dare) = (carrier.key(), Dare { sender: name, ..carrier.letter.dare.clone() });
    if key.side == Side::Sender {
        exchanges.send(&dare, Name::default());
        return Some(dare.into());
    }
    exchanges.send_reply(key, name);
    Some(exchanges.get(key)?.letter.clone()).filter(|letter| letter.reply.is_some())
}

/// Sends when asked. A code that was just hidden, or a text that has a new name, is copied
/// unasked, but a share sheet opens only on a press.
pub fn send(
    mut actions: MessageReader<Action>,
    mut happened: MessageReader<Happened>,
    mut outbox: Outbox,
    mut sharing: ResMut<Sharing>,
    mut navigator: Navigator,
    mut requests: MessageWriter<PlatformRequest>,
    mut signed_as: Local<Name>,
) {
    let asked = actions.read().filter_map(|action| match *action {
        Action::Share(Share::Send(parcel)) => Some((parcel, true)),
        Action::Share(Share::Copy(parcel)) => Some((parcel, false)),
        _ => None,
    });
    let asked = asked.last();
    let hides = |it: &&Happened| matches!(it, Happened::Moved { event: Event::Hidden, .. });
    let was_hidden = happened.read().filter(hides).count() > 0
        && outbox.matches.current().is_some_and(Game::is_for_a_friend);
    let (panel, name) = (navigator.panel(), outbox.settings.name.trimmed());
    let parcel = match (asked, panel) {
        (Some((parcel, _)), _) => parcel,
        _ if was_hidden => Parcel::Match,
        (_, Some(Panel::Share(parcel))) if *signed_as != name => parcel,
        (_, Some(Panel::QrCode)) if sharing.qr_code.is_none() => {
            let link = sharing.shared.link.as_deref();
            sharing.qr_code = link.and_then(|it| QrCode::encode_text(it, QrCodeEcc::Medium).ok());
            return;
        }
        _ => return,
    };
    *signed_as = name;
    let Some((shared, exchanges)) = outbox.prepare(parcel) else { return };
    // Once it is sent, the same match may stand for something else.
    let replied = outbox.matches.current().and_then(|game| outbox.history.reply_with(game));
    let parcel = match replied.filter(|_| parcel == Parcel::Match) {
        Some(exchange) => Parcel::Exchange(exchange.key()),
        None => parcel,
    };
    outbox.history.change_exchanges(|list| *list = exchanges);
    if asked.is_some() || !outbox.abilities.sheet {
        requests.write(outbox.request(&shared, asked.is_some_and(|(_, sends)| sends)));
    }
    let is_still_asking = sharing.asks_for_name && panel == Some(Panel::Share(parcel));
    let asks_for_name = shared.is_signed
        && name.is_empty()
        && (is_still_asking || !std::mem::replace(&mut outbox.settings.was_asked_for_name, true));
    *sharing = Sharing { shared, asks_for_name, ..default() };
    navigator.open(Panel::Share(parcel));
}

## What each way to play is called.

name-level = { $level }
name-replay = { $level }, od nowa
name-daily = { $level } kod dnia
name-practice = { $level } trening
name-puzzle = Zagadka { $number }
name-graded = { $grade } zagadka
name-lock = Skarbiec { $vault }, zamek { $number }
name-lock-replay = Skarbiec { $vault }, zamek { $number }, od nowa
name-little-lock = Mały zamek { $number }/3
my-mistakes = Moje błędy
name-invite = Twoje wyzwanie
name-challenge = Kod rywala
name-computer = Komputer { $strength }
two-players = Dwóch graczy
learn-to-play = Naucz się grać
take-turns = Na zmianę
shifty-codemaker = Krętacz
custom-board = Własna plansza

subtitle-rules = { $rules }
subtitle-level = { $level }: { $rules }
subtitle-date = { $date }: { $rules }
subtitle-open-code = Tym razem widzisz kod.

introduction = { $name }. { $subtitle }.
introduction-short = { $name }: { $subtitle }.
introduction-unnamed = { $subtitle }.
introduction-guide = { $subtitle }

shared-daily = { $level } kod dnia { $day }
shared-practice = { $level } kod dnia { $day }, treningowo
shared-two-players = { $level }, dwóch graczy
shared-computer = { $level }, zgaduje komputer
shared-challenge = Kod rywala, { $level }
shared-shifty = Krętacz, { $level }
shared-custom = Własna plansza, możliwe kody: { $codes }

loses-match =
    { $tries ->
        [0] Twoja partia ({ $name }) przepadnie wraz z tym, co w niej jest.
        [one] Twoja partia ({ $name }) przepadnie, a z nią 1 zagrana próba.
        [few] Twoja partia ({ $name }) przepadnie, a z nią { $tries } zagrane próby.
       *[other] Twoja partia ({ $name }) przepadnie, a z nią { $tries } zagranych prób.
    }
loses-counted =
    { $tries ->
        [0] Twoja partia ({ $level }) przepadnie wraz z notatkami.
        [one] Twoja partia ({ $level }), przerwana po 1 próbie, będzie przegrana.
       *[other] Twoja partia ({ $level }), przerwana po { $tries } próbach, będzie przegrana.
    }
loses-daily =
    { $tries ->
        [0] Twoje notatki do kodu dnia z { $date } przepadną.
        [one] Kod dnia z { $date }, przerwany po 1 próbie, liczy się jako przegrana.
       *[other] Kod dnia z { $date }, przerwany po { $tries } próbach, liczy się jako przegrana.
    }
loses-notes = Notatki do zaczętej partii przepadną. Jej próby zostaną, aż do niej wrócisz.
loses-rounds = Gra dla dwóch graczy i jej wynik przepadną.
loses-puzzle = Niedokończona zagadka i jej notatki przepadną.
loses-invite = Ostatniego wyzwania nie da się już wysłać ponownie. Kto je ma, nadal może zagrać.

prompt-first-puzzle = Jeden kod pasuje do wszystkich rzędów. Ułóż go!
prompt-technique = { $tip }
prompt-little-lock =
    { $number ->
        [1] Żaden z nich nie punktuje. Co zostaje?
        [2] Dobre pionki, same złe miejsca. Przestaw je!
       *[3] Dwa razy złe miejsca. Gdzie pasuje każdy?
    }
prompt-strict = Tu jest rygor: każda próba musi pasować do wskazówek.
prompt-few-tries =
    { $allowed ->
        [one] Ten zamek zacina się po { $allowed } próbie.
       *[other] Ten zamek zacina się po { $allowed } próbach.
    }
prompt-shifty = Krętacz ciągle zmienia kod. Nie daj mu uciec!
prompt-race = Wyścig! Złam swój kod, zanim { $strength } złamie swój.
prompt-mistake = Twoja próba { $number } przeczyła tym wskazówkom. Ułóż taką, która pasuje.

player-two = Gracz 2
player-computer = Komputer

tag-two-players = dwóch graczy
tag-daily = kod dnia
tag-challenge = wyzwanie
tag-shifty = Krętacz

play = Graj
play-again = Graj ponownie
next-round = Nowa runda
next-puzzle = Kolejna zagadka
next-lock = Kolejny zamek
try-again = Jeszcze raz
to-the-map = Do mapy
start-journey = Zacznij Wyprawę
new-game = Nowa gra
calendar = Kalendarz
new-challenge = Nowe wyzwanie
challenge-back = Teraz twój kod

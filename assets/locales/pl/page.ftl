## The web page around the game.

page-description = Złam ukryty kod z kolorowych pionków w dziesięciu próbach.
page-download = Pobierz
page-loading = Wczytywanie…
page-starting = Uruchamianie…
page-reload = Odśwież
page-needs-javascript = Gra wymaga JavaScriptu. Włącz go i odśwież stronę.
page-needs-feature = Gra wymaga obsługi { $detail }, której ta przeglądarka nie ma lub ma ją wyłączoną. Zaktualizuj przeglądarkę, sprawdź ustawienia albo użyj innej.
page-not-downloaded = Nie udało się pobrać gry. Sprawdź połączenie i odśwież stronę.
page-server-answered = Odpowiedź serwera: { $detail }.
page-damaged = Pobrany plik jest uszkodzony albo przeglądarka jest za stara. Odśwież stronę, by spróbować ponownie.
page-crashed = Niestety gra przestała działać. Odśwież stronę, by wrócić do ostatniego zapisu.
page-graphics-failing = Grafika na tym urządzeniu ciągle się wyłącza. Zamknij inne karty lub aplikacje i odśwież stronę.
page-graphics-restarting = Ponowne uruchamianie grafiki…
page-copy = Kopiuj
page-close = Zamknij
page-send = Wyślij
page-file-ready = Ten plik jest gotowy:
page-paste-here = Wklej tu link lub wiadomość:
page-preview = W skarbcu ukryto kod. Złamiesz go? Gra działa w przeglądarce, bez instalowania.
page-preview-picture = Drzwi skarbca między czterema kolorowymi pionkami
page-kind = Gra w łamanie kodów
page-keywords = łamigłówka;zagadka;logika;dedukcja;szyfr;pionki;

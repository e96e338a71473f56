## Exporting and importing the save.

transfer-about = Cały twój zapis w jednym pliku.
export-detail = Zrób kopię
import-detail = Wczytaj zapis
progress-link = Link z postępami
progress-link-detail = Na nowy telefon, bez pliku
paste-a-link = Wklej link
transfer-keep-own = Z urządzenia
transfer-take-theirs = Z pliku

transfer-found =
    { $count ->
        [0] Nie ma jeszcze eksportu
       *[other] Wybierz eksport
    }
transfer-folder = Eksporty są w „{ $folder }”.
transfer-drop = Możesz też upuścić tu plik.
transfer-dated = Zapis z { $date }
import-counter-matches = Ukończone partie
import-counter-days = Wyniki dnia
import-counter-puzzles = Rozwiązane zagadki
import-counter-unfinished = Zaczęte partie
import-finished =
    { $count ->
        [one] { $count } ukończoną partię
        [few] { $count } ukończone partie
       *[other] { $count } ukończonych partii
    }
import-days =
    { $count ->
        [one] { $count } wynik dnia
        [few] { $count } wyniki dnia
       *[other] { $count } wyników dnia
    }
import-puzzles =
    { $count ->
        [one] { $count } rozwiązaną zagadkę
        [few] { $count } rozwiązane zagadki
       *[other] { $count } rozwiązanych zagadek
    }
import-unfinished =
    { $count ->
        [one] { $count } zaczętą partię
        [few] { $count } zaczęte partie
       *[other] { $count } zaczętych partii
    }
import-adds = Ten plik dodaje { $added }.
import-link-adds = Ten link dodaje { $added }.
import-updates =
    { $count ->
        [one] Aktualizuje { $count } zaczętą partię.
        [few] Aktualizuje { $count } zaczęte partie.
       *[other] Aktualizuje { $count } zaczętych partii.
    }
import-closes =
    { $count ->
        [one] Zamyka { $count } zaczętą partię, którą skończono na innym urządzeniu.
        [few] Zamyka { $count } zaczęte partie, które skończono na innym urządzeniu.
       *[other] Zamyka { $count } zaczętych partii, które skończono na innym urządzeniu.
    }
import-dares =
    { $count ->
        [one] Ma wieści o { $count } pojedynku.
       *[other] Ma wieści o { $count } pojedynkach.
    }
import-stars =
    { $count ->
        [one] Dodaje { $count } gwiazdkę.
        [few] Dodaje { $count } gwiazdki.
       *[other] Dodaje { $count } gwiazdek.
    }
import-betters =
    { $count ->
        [one] Ma lepszy wynik { $count } partii.
       *[other] Ma lepsze wyniki { $count } partii.
    }
import-shortens = Skraca twoją obecną passę. Rekord passy zostaje.
import-damaged = Część pliku jest uszkodzona i zostanie pominięta. Zawierała { $lost }.
lost-dares =
    { $count ->
        [one] { $count } etap pojedynku
        [few] { $count } etapy pojedynków
       *[other] { $count } etapów pojedynków
    }
lost-games =
    { $count ->
        [one] { $count } zapisaną partię
        [few] { $count } zapisane partie
       *[other] { $count } zapisanych partii
    }
lost-settings = twoje ustawienia
lost-details =
    { $count ->
        [one] { $count } drobny szczegół
        [few] { $count } drobne szczegóły
       *[other] { $count } drobnych szczegółów
    }
lost-unknown = nieznaną część twojej historii
import-nothing = Masz już wszystkie partie z tego pliku.
import-link-nothing = Masz już wszystkie partie z tego linku.
import-link-yours = Importuj tylko własne postępy.
import-conflict = { $name }: i tu, i w pliku jest zaczęta partia. Która ma zostać?
import-conflict-plain = I tu, i w pliku jest zaczęta partia. Która ma zostać?
import-notes =
    { $count ->
        [one] { $count } notatka
        [few] { $count } notatki
       *[other] { $count } notatek
    }

keep-title = Zachowaj postępy
keep-week = Ta przeglądarka usuwa zapis gry po tygodniu bez odwiedzin. Zostaw tę kartę otwartą, a zapis wróci.
keep-visit = Tutaj przeglądarka usuwa zapis gry, gdy ją zamkniesz.
keep-home-screen = Bezpieczniej: w menu Udostępnij przeglądarki wybierz „Do ekranu początkowego”. Postępy zostaną przeniesione.
keep-link = Link z postępami przywróci gwiazdki i passy. Wyślij go sobie.

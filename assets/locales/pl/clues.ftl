## Bring your own clues.

name-clues = Twoje wskazówki
introduction-clues = { $name }. { $subtitle }. Nie ma tu ukrytego kodu. Ułóż rząd, naciśnij Enter i wpisz dwie liczby jego wskazówki.
shared-clues = Moje wskazówki, { $rules }
loses-clues =
    { $tries ->
        [0] Notatki do twoich wskazówek przepadną.
        [one] Wpisana wskazówka przepadnie.
        [few] Przepadną { $tries } wpisane wskazówki.
       *[other] Przepadnie { $tries } wpisanych wskazówek.
    }
prompt-first-clue = Ułóż pierwszy rząd i dodaj jego wskazówkę.
new-clues = Od nowa

bring-clues = Własne wskazówki
bring-clues-detail = Z planszówki lub zagadki
clues-introduction = Planszówka albo zagadka nie wychodzi? Wpisz jej rzędy, a trener pomoże.
enter-clues = Wpisz wskazówki
riddle = Zagadka 682
riddle-detail = Pięć wskazówek, jedna kłódka
show-pieces-as = Pionki jako
style-symbols = Symbole
style-digits = Cyfry

add-clue = Dodaj
change-clues = Zmień
change-clues-in-full = Zmień wskazówki
clue-for = Próba { $row }
clues-type-them = Obie liczby możesz też wpisać.
clues-which-try = W której próbie jest błąd?
clues-conflict = Żaden kod tu nie pasuje.
clues-doubts =
    { $count ->
        [1] Wskazówka próby { $tries } jest na tej planszy niemożliwa.
        [2] Próby { $tries } przeczą sobie nawzajem.
       *[other] W którejś z prób { $tries } musi być błąd.
    }
clues-fit-with-repeats = Z powtórkami jakiś kod pasuje.
allow-repeats = Dopuść powtórki
clues-clears-notes = Zmiana czyści notatki.
take-back = Cofnij
spoken-taken-back = Cofnięto próbę { $row }.
refusal-no-row-left = Limit wskazówek to { $most }. Cofnij jedną, by dodać nową.

cause-clues-unreadable = wskazówka { $row } musi być rzędem i dwiema liczbami, np. 682=1,0
cause-clues-ambiguous = wskazówka { $row } jest niejednoznaczna; podaj obie liczby, np. 682=1,0
cause-clues-length = liczba pionków we wskazówce { $row } to { $found }, a pól na planszy jest { $positions }; podaj właściwy poziom lub planszę
cause-clues-piece = wskazówka { $row } ma pionek { $digit }, którego nie ma na planszy; podaj właściwy poziom lub planszę
cause-clues-answer = żaden rząd nie da tego, co podaje wskazówka { $row }
cause-clues-after = wskazówka { $row } łamie kod, więc musi być ostatnia
cause-clues-many = wskazówek może być najwyżej { $most }
cause-digits = digits działa tylko razem z clues

paste-riddle = Wklej zagadkę
paste-title = Co odczytano
paste-left-out = Pominięte
paste-line = Wiersz { $line }: „{ $text }”
paste-more-lines = Inne pominięte wiersze: { $count }.
paste-one-without-repeats = Bez powtórek pasuje tylko jeden.
paste-no-clues = Nie wklejono żadnej wskazówki. Najpierw skopiuj zagadkę albo jej link.
paste-too-long = Tekst przekracza limit znaków: { $most }. Skopiuj samą zagadkę.
paste-unreadable = Nie da się odczytać tego wiersza. Popraw go i wklej ponownie.
paste-ambiguous = Ten wiersz jest niejednoznaczny. Podaj jego dwie liczby i wklej ponownie.
paste-other-length = Ten rząd ma inną długość niż pierwszy.
paste-refused = Z tymi wskazówkami nie da się grać: { $cause }.
paste-forms = Wskazówka to rząd od 3 do 6 cyfr, a po nim dwie liczby albo proste słowa po angielsku.

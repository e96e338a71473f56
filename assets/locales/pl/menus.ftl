## The pages of the other ways to play, and dates.

challenge-detail = Wyślij kod lub otwórz czyjś
shifty-detail = Zmienia swój kod
custom-detail = Ustal własne zasady
bulls-and-cows = Byki i krowy
bulls-detail = Klasyka z cyframi
bulls-rules = Znajdź cztery różne cyfry. Byk stoi na swoim miejscu, a krowa jest do przestawienia.
daily-rules = Wygraj skok lub kod za pierwszym podejściem, by utrzymać passę. Jeden dzień na siedem możesz nadrobić w ciągu dwóch dni.
puzzle-rules = Próby są już zagrane i pasuje do nich dokładnie jeden kod.
practise = Trening
no-mistakes = Nie ma błędów do poprawy. Te z twoich partii będą czekać tutaj.
mistakes-waiting = { $count } do poprawy
challenge-rules = Ułóż kod i wyślij go jako krótki tekst, który go nie zdradzi.
got-one = Ktoś rzucił ci wyzwanie?
shifty-rules = Nie ma stałego kodu. Zawsze daje wskazówkę, która zostawia najwięcej kodów, i poddaje się dopiero, gdy zostanie jeden. Nigdy nie kłamie: na koniec pokazuje kod, który pasuje do wszystkich wskazówek.
shifty-says = Ciągle zmieniam kod, ale nigdy nie kłamię. Przyprzesz mnie do muru?
watch-detail = Ukryj kod i patrz, jak myśli
in-head-detail = Ty dajesz wskazówki
versus-detail = Dwóch graczy: ty i komputer
sheet-detail = Sześć, z rozwiązaniami
boards-detail = Dla dwóch osób z ołówkami

weekday =
    { $day ->
        [1] Pn
        [2] Wt
        [3] Śr
        [4] Cz
        [5] Pt
        [6] So
       *[7] Nd
    }
month-and-year = { month } { $year }
date =
    { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    } { $year }
month =
    { $month ->
        [1] Styczeń
        [2] Luty
        [3] Marzec
        [4] Kwiecień
        [5] Maj
        [6] Czerwiec
        [7] Lipiec
        [8] Sierpień
        [9] Wrzesień
        [10] Październik
        [11] Listopad
       *[12] Grudzień
    }
figure-days-won = Wygrane dni
grade =
    { $grade ->
        [1] Prosta
        [2] Chytra
        [3] Zawiła
       *[4] Piekielna
    }
grade-detail =
    { $grade ->
        [1] Odczytaj jeden rząd
        [2] Wczytaj się w jeden rząd
        [3] Porównaj dwa rzędy
       *[4] Załóż i sprawdź
    }
strength-forgetful = Gapa
strength-careful = Pedant
strength-best = Mistrz
strength-forgetful-detail =
    { $count ->
        [one] Pamięta tylko ostatnią wskazówkę
        [few] Pamięta tylko { $count } ostatnie wskazówki
       *[other] Pamięta tylko { $count } ostatnich wskazówek
    }
strength-careful-detail = Zawsze wybiera kod zgodny ze wskazówkami
strength-best-detail = Gra najlepszą strategią, jaką znamy
paper-a4 = A4
paper-letter = Letter
code-count =
    { $count ->
        [one] { $count } możliwy kod
        [few] { $count } możliwe kody
       *[other] { $count } możliwych kodów
    }
keypad-progress = Wpisano { $count } z { $length }.

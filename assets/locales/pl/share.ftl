## Texts for a chat.

share-copied = Skopiowano. Wklej to do wiadomości.
share-sent = Wysłano.
share-not-copied = Nie udało się skopiować. Oto tekst:

share-challenge =
    { $strict ->
        [yes] Złamiesz mój kod w Code Breaker? Jest rygor: każdy układ musi pasować do wskazówek.
       *[no] Złamiesz mój kod w Code Breaker?
    }
share-counter =
    { $strict ->
        [yes] Twój kod w Code Breaker mam już za sobą. Teraz złam mój! Jest rygor: każdy układ musi pasować do wskazówek.
       *[no] Twój kod w Code Breaker mam już za sobą. Teraz złam mój!
    }
share-reply = Twój kod mam już za sobą. Zobacz, jak mi poszło.
share-beat = Pobijesz mój wynik na tym samym kodzie?
share-crack = Złamiesz kod, który mnie pokonał?
share-try = Złamiesz ten kod?
share-solve = Też ją rozwiążesz?
share-progress = Moje postępy w Code Breaker. Otwórz ten link tam, gdzie chcesz grać dalej.
share-paste = W grze wybierz „Razem”, „Rzuć wyzwanie”, a potem „Wklej”:
ending-solved = Rozwiązano
ending-cracked =
    { $tries ->
        [one] Złamano w { $tries } próbie
       *[other] Złamano w { $tries } próbach
    }
ending-gave-up =
    { $tries ->
        [0] Poddano
        [one] Poddano po { $tries } próbie
       *[other] Poddano po { $tries } próbach
    }
share-help =
    { $helped ->
        [yes] z pomocą
       *[no] bez pomocy
    }
share-seen = ze znanym już kodem
share-title = Code Breaker: { $title }

send = Wyślij
qr-code = Kod QR
qr-code-detail = Skieruj na niego aparat telefonu.
ask-name = Chcesz się podpisać?
add-your-name = Dodaj swoje imię
signed-as = Od: { $name }
change-name = Zmień imię

your-name = Twoje imię
name-limit = Do { $most } znaków. Możesz nic nie wpisywać.
name-empty = Bez imienia

## Texts for a chat.

share-copied = Copiado. Cole em uma mensagem.
share-sent = Enviado.
share-not-copied = Não foi possível copiar. Aqui está o texto:

share-challenge =
    { $strict ->
        [yes] Consegue decifrar meu código no Code Breaker? É no modo rigoroso: todo palpite deve combinar com as pistas.
       *[no] Consegue decifrar meu código no Code Breaker?
    }
share-counter =
    { $strict ->
        [yes] Joguei seu código no Code Breaker. Agora decifre o meu! É no modo rigoroso: todo palpite deve combinar com as pistas.
       *[no] Joguei seu código no Code Breaker. Agora decifre o meu!
    }
share-reply = Joguei seu código. Veja como me saí.
share-beat = Consegue fazer melhor no mesmo código?
share-crack = Consegue decifrar o código que me venceu?
share-try = Consegue decifrar este código?
share-solve = Consegue resolver também?
share-progress = Meu progresso no Code Breaker. Abra este link onde quiser continuar jogando.
share-paste = No jogo, escolha Juntos, Desafiar amigo e depois Colar:
ending-solved = Resolvido
ending-cracked =
    { $tries ->
        [one] Decifrado em { $tries } jogada
       *[other] Decifrado em { $tries } jogadas
    }
ending-gave-up =
    { $tries ->
        [0] Desistência
        [one] Desistência após { $tries } jogada
       *[other] Desistência após { $tries } jogadas
    }
share-help =
    { $helped ->
        [yes] com ajuda
       *[no] sem ajuda
    }
share-seen = com o código já visto
share-title = Code Breaker: { $title }

send = Enviar
qr-code = QR code
qr-code-detail = Aponte a câmera do celular.
ask-name = Quer assinar a mensagem?
add-your-name = Incluir seu nome
signed-as = De { $name }
change-name = Mudar o nome

your-name = Seu nome
name-limit = Até { $most } caracteres. Pode deixar em branco.
name-empty = Sem nome

## The Journey's places, its last locks and its ending.

place =
    { $place ->
        [fair] O parque
        [castle] O castelo
        [lighthouse] O farol
        [jungle] A selva
        [mine] A mina de ouro
        [ice-palace] O palácio de gelo
        [pyramids] As pirâmides
        [volcano] O vulcão
        [wreck] O naufrágio
        [train] O trem noturno
        [garden] O jardim
        [ball] O baile de máscaras
       *[moon] A Lua
    }
introduction-lock = { $name }. { $place }. { $subtitle }.
mixture = Tudo junto
mixture-tip = Ferrugem, totais, peças cobertas e mentiras, em cinco casas.
last-lock = Última tranca
news-last-lock = Três perfeitas seguidas! Tentar a última tranca?
last-lock-open = Você já pode ir direto à última tranca.
ask-coach = Manter a estrela?
coach-costs-a-star = O treinador está ligado. Nesta tranca, a ajuda dele custa uma estrela.
without-coach = Desta vez sem treinador
step-inside = Entrar
see-the-ending = Ver o final
ending-title = Gênio dos códigos
ending-text = Seus tesouros abriram mais uma porta. A chave mestra é sua, com peças de luz das estrelas.
ending-stars = Estrelas
ending-locks = Trancas
use-new-pieces = Usar as peças
third-star-par = Terceira estrela: vença até a jogada { $par }.
third-star-accuracy = Terceira estrela: precisão { $needed }, então aproveite bem cada jogada.
race-won = O { $name } ficou para trás!

## The Journey's places, its last locks and its ending.

place =
    { $place ->
        [fair] La feria
        [castle] El castillo
        [lighthouse] El faro
        [jungle] La selva
        [mine] La mina de oro
        [ice-palace] El palacio de hielo
        [pyramids] Las pirámides
        [volcano] El volcán
        [wreck] El naufragio
        [train] El tren nocturno
        [garden] El jardín
        [ball] La mascarada
       *[moon] La Luna
    }
introduction-lock = { $name }. { $place }. { $subtitle }.
mixture = Todo junto
mixture-tip = Óxido, totales, fichas tapadas y mentiras, en cinco casillas.
last-lock = Último cerrojo
news-last-lock = ¡Tres perfectos seguidos! ¿Vas al último cerrojo?
last-lock-open = Puedes ir directamente al último cerrojo.
ask-coach = ¿Conservar la estrella?
coach-costs-a-star = El tutor está activado. En este cerrojo, su ayuda cuesta una estrella.
without-coach = Esta vez, sin tutor
step-inside = Entrar
see-the-ending = Ver el final
ending-title = Genio de los códigos
ending-text = Tus tesoros abrieron una puerta más. La llave maestra es tuya, con fichas de luz de estrellas.
ending-stars = Estrellas
ending-locks = Cerrojos
use-new-pieces = Usar las fichas
third-star-par = Tercera estrella: gana en el intento { $par } o antes.
third-star-accuracy = Tercera estrella: precisión { $needed }, así que saca mucho de cada intento.
race-won = ¡{ $name } no llegó a tiempo!

## Texts for a chat.

share-copied = Copied. Paste it into a message.
share-sent = Sent.
share-not-copied = It could not be copied. Here is the text:

share-challenge =
    { $strict ->
        [yes] Can you crack my code in Code Breaker? It is strict: each guess must fit the clues.
       *[no] Can you crack my code in Code Breaker?
    }
share-counter =
    { $strict ->
        [yes] I played your code in Code Breaker. Now crack mine! It is strict: each guess must fit the clues.
       *[no] I played your code in Code Breaker. Now crack mine!
    }
share-reply = I played your code. See how I did.
share-beat = Can you beat that on the same code?
share-crack = Can you crack the code that beat me?
share-try = Can you crack this code?
share-solve = Can you solve it too?
share-progress = My progress in Code Breaker. Open this link where you want to go on playing.
# Before a text that stands in for a link. Its words are the names of three buttons.
share-paste = In the game, choose Together, Challenge a friend, then Paste:
ending-solved = Solved
ending-cracked =
    { $tries ->
        [one] Cracked in { $tries } try
       *[other] Cracked in { $tries } tries
    }
ending-gave-up =
    { $tries ->
        [0] Gave up
        [one] Gave up after { $tries } try
       *[other] Gave up after { $tries } tries
    }
# Follows an ending, after a comma.
share-help =
    { $helped ->
        [yes] with help
       *[no] without help
    }
share-seen = with the code already seen
share-title = Code Breaker: { $title }

## The page that sends them.

send = Send
qr-code = QR code
qr-code-detail = Point a phone’s camera at it.
ask-name = Shall it say who it is from?
add-your-name = Add your name
signed-as = From { $name }
change-name = Change the name

## Typing a name.

your-name = Your name
name-limit = Up to { $most } characters. You may leave it empty.
name-empty = No name

## Texts for a chat.

share-copied = Copied. Paste it into a message.
share-not-copied = It could not be copied. Here is the text:

share-challenge =
    { $strict ->
        [yes] Can you crack my code in Code Breaker? It is strict: each guess must fit the clues.
       *[no] Can you crack my code in Code Breaker?
    }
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
share-title = Code Breaker: { $title }

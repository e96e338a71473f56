## Dares between friends. $friend is a name, or else a-friend. It cannot be inflected and has no
## known gender, so it always begins its sentence.

a-friend = A friend
you = You
your-dare = Your dare
dare-a-friend = Dare a friend
dares-you = { $friend } dares you
goal-built =
    { $tries ->
        [one] Crack their hidden code in { $tries } try.
       *[other] Crack their hidden code in { $tries } tries.
    }
goal-held = This code beat them. Can you crack it?
goal-beat =
    { $helped ->
        [yes]
            { $tries ->
                [one] They cracked this code in { $tries } try, with help. Can you match that?
               *[other] They cracked this code in { $tries } tries, with help. Can you beat that?
            }
       *[no]
            { $tries ->
                [one] They cracked this code in { $tries } try. Can you match that?
               *[other] They cracked this code in { $tries } tries. Can you beat that?
            }
    }
header-to-beat = { $friend }: { $tries } to beat
header-dare = { $friend } dares you

## The rules in 20 seconds, for someone who has never played. $clue is a badge.

primer-example = Example
primer-code =
    { $tries ->
        [one] Crack a hidden code of { $slots } pieces in { $tries } try.
       *[other] Crack a hidden code of { $slots } pieces in { $tries } tries.
    }
primer-guess = Place pieces in a row, then check your guess.
primer-exact = { $clue } means one piece is right, in the right place.
primer-misplaced = { $clue } means one piece is right, but in another position.
primer-spoken = A code of { $slots } pieces is hidden. Tries to crack it: { $tries }. Place pieces, then check your guess. Each clue counts the pieces in the right place, and those that belong in another position.

## How one code went.

side-by-side = Side by side
verdict-waiting = No reply yet. When one comes, open its link.
verdict-unsent = This dare has not been sent yet.
verdict-won =
    { $own ->
        [one] You win, with { $own } try against { $other }!
       *[other] You win, with { $own } tries against { $other }!
    }
verdict-lost =
    { $other ->
        [one] { $friend } wins, with { $other } try against { $own }.
       *[other] { $friend } wins, with { $other } tries against { $own }.
    }
verdict-tie =
    { $tries ->
        [one] It is a tie, at { $tries } try each.
       *[other] It is a tie, at { $tries } tries each.
    }
verdict-only-you = You win! Only you cracked it.
verdict-only-friend = { $friend } wins. Only they cracked it.
verdict-neither = The code beat you both.
verdict-you-cracked =
    { $tries ->
        [one] You cracked their code in { $tries } try.
       *[other] You cracked their code in { $tries } tries.
    }
verdict-theirs-held = Their code held.
verdict-friend-cracked =
    { $tries ->
        [one] { $friend } cracked your code in { $tries } try.
       *[other] { $friend } cracked your code in { $tries } tries.
    }
verdict-yours-held = Your code held!
column-tries =
    { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
spoken-friend-row = { $player }, try { $row }: { $pegs }.

## The score of several codes, in tries.

dares-you-lead = You lead the series, { $own } to { $other }. Fewest tries wins.
dares-friend-leads = { $friend } leads the series, { $other } to { $own }. Fewest tries wins.
dares-level =
    { $tries ->
        [one] The series is level, at { $tries } try each.
       *[other] The series is level, at { $tries } tries each.
    }
dares-uneven =
    { $own_codes ->
        [one] You: { $own } on { $own_codes } code.
       *[other] You: { $own } on { $own_codes } codes.
    } { $other_codes ->
        [one] { $friend }: { $other } on { $other_codes } code.
       *[other] { $friend }: { $other } on { $other_codes } codes.
    } Fewest tries wins.

## What can be done next.

compare = Compare
reply = Reply
reply-with-code = Reply with a code
play-their-code = Play their code
next-code = The next code
send-again = Send again
pass-on = Dare someone else
play-it-here = Let someone play it here

## The list.

dares = Dares
all-dares = All { $count } dares
code-is-waiting = A friend’s code is waiting
listed-day = { $level }, { $date }
listed-play = Your turn
listed-reply = Your turn to reply
listed-unsent = Not sent yet
listed-copied = Copied, no reply
listed-theirs = Their turn
listed-unanswered =
    { $tries ->
        [one] Their turn, { $tries } try to beat
       *[other] Their turn, { $tries } tries to beat
    }
listed-won = You won
listed-lost = They won
listed-tie = A tie
listed-built =
    { $own ->
        [yes]
            { $cracked ->
                [yes] They cracked it
               *[no] Your code held
            }
       *[no]
            { $cracked ->
                [yes] You cracked it
               *[no] Their code held
            }
    }

## A reply to a dare that this device has not seen.

stray-title = Is this reply for you?
stray-text = { $friend } replied to a dare that was not sent from here.
my-dare = Yes, I sent that dare
my-dare-detail = Shows the code and the rows
not-my-dare = No, let me play it
not-my-dare-detail = The code stays hidden
stray-copy = Copy it for my app
stray-copy-detail = If you play somewhere else
stray-copied = Copied. Open the game where you usually play. Choose { together }, { challenge-a-friend }, then { paste }.
stray-code = Is this code for you?
stray-series = { $friend } goes on with a series that was not played here.
my-series = Yes, it is our series
my-series-detail = Keeps the score

"""Chip counts and prizes as sites, programs and people write them.

`reading` is the entry point. It passes the input to the reader in `hands`, `exports`, `tables` or `lists`, and then
closes the `account`, which refuses whatever that reader left unexplained. `words` says what one cell or line means.

In these modules a fact is a row about the tournament, such as "Entries: 40". A result is a player who is out, with a
rank and winnings. News is a sentence or a title that only happens to end in a number.
"""

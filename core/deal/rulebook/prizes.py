"""Faults in the pool, the ladder and a save."""

from ...checks import LARGEST_POOL
from ...language import Text
from ..inputs import COUNTS, FEES, PRICES
from ..rules import Rule
from ..terms import HALF_CENT

MOST_PLACES = 100  # The most that a suggested ladder pays.

# For each kind of purchase.
POOL_FAULTS = (
    Rule(
        lambda is_typed, is_on_roster, typed_count, count: is_typed & is_on_roster & (abs(typed_count - count) > 0),
        Text("{purchase}: {typed_count:,.0f} are typed here, but the Players tab has {count:,.0f}. Keep one."),
        COUNTS,
    ),
    Rule(
        lambda has_prices, count, has_price: has_prices & (count > 0) & ~has_price,
        Text("{purchase}: type the price, or 0 if they are free."),
        PRICES,
    ),
    Rule(
        lambda has_prices, entries: has_prices & (entries <= 0),
        Text("There are prices, but no entries. Type how many, or each player's buy-ins on the Players tab."),
        "Entries",
    ),
    Rule(
        lambda price, fee, bounty: fee + bounty > price + HALF_CENT,
        Text("{purchase}: the fee and the bounty are more than the price, which must include them."),
        PRICES,
    ),
    # A spreadsheet stores a typed 10% as 0.1.
    Rule(
        lambda price, fee, bounty: (price >= 20) & (((fee > 0) & (fee < 1)) | ((bounty > 0) & (bounty < 1))),
        Text("{purchase}: the fee or the bounty looks like a percentage. Type it as money, for each one."),
        FEES,
    ),
    Rule(
        lambda has_prices, entries, guarantee, typed_pool: (
            ~has_prices & (entries > 0) & (guarantee > 0) & (typed_pool <= 0)
        ),
        Text("With a guarantee, type the price of an entry, or 0 for a freeroll."),
        "EntryPrice",
    ),
    Rule(
        lambda staff_share: staff_share >= 0.5,
        Text("The share for staff is half or more. Type one such as 3%."),
        "StaffShare",
    ),
    Rule(
        lambda has_prices, staff_share: ~has_prices & (staff_share > 0),
        Text("A share for staff needs the entries and their price."),
        "StaffShare",
    ),
    Rule(
        lambda has_prices, typed_pool, guarantee, added, held: (
            ~has_prices & (typed_pool + guarantee <= 0) & (added + held > 0)
        ),
        Text("To add money or hold it back, give the prize pool before that, or the entries and their price."),
        "PrizePool",
    ),
    Rule(
        lambda held, raised: held > raised + HALF_CENT,
        Text("{held:,.2f} is held back, but only {raised:,.2f} was raised for prizes."),
        "HeldFromPool",
    ),
    Rule(
        lambda has_prices, typed_pool, pool: has_prices & (typed_pool > 0) & (abs(typed_pool - pool) >= HALF_CENT),
        Text("The prize pool is given as {typed_pool:,.2f}, but the entries make it {pool:,.2f}. Keep one."),
        "PrizePool",
    ),
    Rule(lambda pool: pool > LARGEST_POOL, Text("The prize pool of {pool:,.2f} is too large."), "PrizePool"),
)

_GAP = Text("The prize for place {place:,.0f} is empty, but there are more after it. Fill it in.")
_RISES = Text("The prize for place {place:,.0f} is more than the one above. List them from first place down.")
# For each place.
PRIZE_FAULTS = (
    Rule(
        lambda has_amounts, has_percents, suggests: (
            (has_amounts & has_percents) | (suggests & (has_amounts | has_percents))
        ),
        Text("The prizes are given in two ways. Keep the amounts, the percentages or the suggestion."),
        "SuggestPrizes",
    ),
    Rule(lambda has_amounts, is_gap: has_amounts & is_gap, _GAP, "Prizes"),
    Rule(lambda is_gap: is_gap, _GAP, "PrizePercents"),
    Rule(lambda has_amounts, rises: has_amounts & rises, _RISES, "Prizes"),
    Rule(lambda rises: rises, _RISES, "PrizePercents"),
    Rule(
        lambda has_percents, suggests, pool: (has_percents | suggests) & (pool <= 0),
        Text("Percentages and suggested prizes need the prize pool, to become money."),
        "PrizePool",
    ),
    # 50, 30 and 20 are taken as well as 50%, 30% and 20%.
    Rule(
        lambda has_percents, listed: has_percents & (abs(listed - 1) > 1e-9) & (abs(listed - 100) > 1e-7),
        Text("The percentages of the prizes total {listed_percent:,.2f}%. They must total 100%."),
        "PrizePercents",
    ),
    # A spreadsheet stores a typed 50% as 0.5.
    Rule(
        lambda has_amounts, top, pool: has_amounts & (top <= 1) & (pool <= 0),
        Text(
            "First prize is {top:,.2f}, which looks like a percentage. Percentages have a column of their own, and "
            "need the prize pool. If it is money, type the prize pool too."
        ),
        "Prizes",
    ),
    Rule(
        lambda has_amounts, listed, pool: has_amounts & (pool > 0) & (abs(listed - pool) >= HALF_CENT),
        Text(
            "The prizes total {listed:,.2f}, but the prize pool is {pool:,.2f}. List every place paid, and keep "
            "percentages in their own column."
        ),
        "Prizes",
    ),
    Rule(
        lambda suggests, seat_value, has_places_paid: suggests & (seat_value > 0) & has_places_paid,
        Text("A satellite pays as many seats as the pool buys. Clear the places to pay, or the value of a seat."),
        "PlacesPaid",
    ),
    Rule(
        lambda suggests, seat_value, pool, places_paid: (
            suggests & (seat_value > 0) & ((pool < seat_value) | (places_paid > MOST_PLACES))
        ),
        Text("To suggest seats, the pool of {pool:,.2f} must buy from 1 to 100 of them."),
        "SeatValue",
    ),
    Rule(
        lambda suggests, places_paid: suggests & ((places_paid < 1) | (places_paid > MOST_PLACES)),
        Text("To suggest prizes, give the number of entries, or from 1 to 100 places paid."),
        "PlacesPaid",
    ),
    Rule(
        lambda round_prizes_to, prize_unit: abs(round_prizes_to - prize_unit) > 1e-9,
        Text("Round the prizes to a whole number of cents, such as 0.01, 1 or 100."),
        "RoundPrizesTo",
    ),
)
LADDER_FAULTS = (
    Rule(
        lambda places_meant, places_with_money: places_with_money < places_meant,
        Text("Rounding leaves a paid place with nothing. Round the prizes to a smaller unit."),
        "RoundPrizesTo",
    ),
)
# For each place, the bubble's included.
SAVE_FAULTS = (
    Rule(
        lambda save, payers, places_with_money: (save > 0) & ((payers < 1) | (payers > places_with_money)),
        Text("The number of top prizes must be a whole number from 1 to {places_with_money:,.0f}."),
        "SaveFromTop",
    ),
    Rule(
        lambda save, top_prizes: (save > 0) & (save >= top_prizes),
        Text("The save is more than those prizes hold."),
        "SaveAmount",
    ),
    Rule(
        lambda save, rises_after_save: (save > 0) & rises_after_save,
        Text(
            "With the save, place {place:,.0f} would pay more than the place above it. Make the save smaller, or let "
            "more prizes pay for it."
        ),
        "SaveAmount",
    ),
)
# For the ladder as it is paid, after any save.
POSTED_FAULTS = (
    Rule(
        lambda people, places_posted: (people > 0) & (places_posted > people),
        Text("{places_posted:,.0f} places are paid, but only {people:,.0f} people entered. Pay fewer places."),
        "Prizes",
    ),
    Rule(
        lambda seats_before_save, seats_posted: seats_posted < seats_before_save,
        Text("The save comes off the top prizes, which are seats. Clear it, and type the prizes with the bubble's."),
        "SaveAmount",
    ),
    Rule(
        lambda seat_value, seats_posted: (seat_value > 0) & (seats_posted < 1),
        Text("A seat is worth {seat_value:,.2f}, but none of the prizes is that amount."),
        "SeatValue",
    ),
)

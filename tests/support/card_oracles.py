"""Equity by brute force on phevaluator: every deal and every runout, one at a time. It shares no code with the core."""

from itertools import combinations, product
from math import prod

from phevaluator import evaluate_cards, evaluate_omaha_cards

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
_IDS = {name: number for number, name in enumerate(DECK)}


def split(text):
    return [text[start : start + 2] for start in range(0, len(text), 2)]


def ids(text):
    return tuple(_IDS[name] for name in split(text))


def dealt(rng, *sizes):
    """Texts of that many cards each, all from one shuffled deck."""
    deck = iter(rng.sample(DECK, len(DECK)))
    return ["".join(next(deck) for _ in range(size)) for size in sizes]


def rank_on_board(hand, board):
    """1 is the best, as in phevaluator. Both are card ids."""
    if len(hand) == 2:
        return evaluate_cards(*board, *hand)
    if len(board) == 5:
        return evaluate_omaha_cards(*board, *hand)
    return min(evaluate_cards(*two, *three) for two in combinations(hand, 2) for three in combinations(board, 3))


def brute_force(players, board="", dead=""):
    """A row of equity, win, tie and lose for each player, who is a hand or a dict of hands and their weights."""
    ranges = [{player: 1} if isinstance(player, str) else player for player in players]
    showing = ids(board)
    sums = [[0.0] * 4 for _ in ranges]
    total = 0.0
    for deal in product(*ranges):
        used = ids("".join(deal) + board + dead)
        if len(set(used)) < len(used):
            continue
        weight = prod(held[hand] for held, hand in zip(ranges, deal, strict=True))
        hands = [ids(hand) for hand in deal]
        for runout in combinations(set(range(52)) - set(used), 5 - len(showing)):
            ranks = [rank_on_board(hand, showing + runout) for hand in hands]
            best = min(ranks)
            sharing = ranks.count(best)
            total += weight
            for row, rank in zip(sums, ranks, strict=True):
                row[0] += weight / sharing * (rank == best)
                row[3 if rank != best else 1 if sharing == 1 else 2] += weight
    return [[value / total for value in row] for row in sums]

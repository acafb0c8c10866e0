"""What each outcome of a hand leaves each player. Every array holds several hands of the same size, called games."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...checks import Floats
from ...tournament.icm.batches import table_values
from .setting import Games, Stakes
from .tree import ALL_IN, FOLDED, MOST_ALL_IN, Tree, push_or_fold


class Outcomes(NamedTuple):
    """Each is [seat, game, outcome]."""

    stacks: Floats
    bounties: Floats
    won: Floats  # Money that no later hand can change: bounties paid, and the prize of a player who busts.


def allowed_moves(stacks: Floats, stakes: Stakes) -> NDArray[np.bool_]:
    """[game, move, decision] of `push_or_fold`, for these stacks.

    A player who has nothing to add cannot fold. One who is all-in by posting has a place kept among the three.
    """
    posted, to_bet = stakes.posts(stacks)
    tree, seats = push_or_fold(len(stacks)), np.arange(len(stacks))[:, None]
    behind, entered = seats > tree.decider, tree.before // len(tree.decider) == ALL_IN
    entered &= seats < tree.decider
    all_in = posted == to_bet
    no_room = entered.sum(axis=0) + all_in.T.astype(np.intp) @ behind >= MOST_ALL_IN
    to_match = (to_bet[:, :, None] * (behind | entered)[:, None]).max(axis=0)
    must_play = all_in[tree.decider].T | (to_match <= posted[tree.decider].T)
    return np.stack([no_room | ~must_play, ~no_room], axis=1)


def outcomes(hand: Tree, games: Games, stakes: Stakes) -> Outcomes:
    """Pay the main pot and the side pots, the bounties, and those who bust."""
    posted, to_bet = (amounts[:, :, None] for amounts in stakes.posts(games.stacks))
    inside, places = hand.live[:, None], hand.places[:, None]
    bets = np.where(hand.all_in[:, None], to_bet, np.maximum(posted, hand.called[:, None]))
    # Each size of bet at the showdown caps one pot. The big blind ante goes into the main pot.
    tops = np.sort(bets * inside, axis=0)[-MOST_ALL_IN:]
    below, dead = np.zeros(tops.shape[1:]), (games.stacks[-1, :, None] - to_bet[-1]).clip(0)
    stacks, pots = (to_bet - np.minimum(bets, tops[-1]))[:, :, hand.ending], []
    for top in tops:
        claims = np.where((bets >= top)[:, :, hand.ending], places, FOLDED)
        shares = claims == claims.min(axis=0)
        shares = shares / shares.sum(axis=0)
        stacks += shares * ((bets.clip(below, top) - below).sum(axis=0) + dead)[:, hand.ending]
        pots.append((shares, ((bets > below) & (bets <= top))[:, :, hand.ending]))
        below, dead = top, np.zeros(1)
    stacks = stacks.round(9)
    out, heads = stacks == 0, games.bounties[:, :, None]
    collected = np.zeros(stacks.shape)
    # A head goes to whoever wins the last pot that its owner had chips in.
    for shares, last_pot in pots if heads.any() else ():
        collected += shares * (heads * (out & last_pot)).sum(axis=0)
    cash = stakes.paid_at_knockout * collected
    return Outcomes(stacks, heads * ~out + collected - cash, cash + _prizes_on_busting(games.stacks, out, stakes))


def _prizes_on_busting(before: Floats, out: NDArray[np.bool_], stakes: Stakes) -> Floats:
    """Of those who bust in one hand, the larger stack at its start finishes higher, and equal stacks share."""
    ladder = np.array(stakes.prizes[: len(before) + len(stakes.other_stacks)])
    from_last = np.append(0, ladder[::-1][: len(before)].cumsum())
    if not from_last.any():
        return np.zeros(out.shape)
    mine, theirs = before.T.round(9)[:, :, None], before.T.round(9)[:, None]
    busted = out.swapaxes(0, 1).astype(np.float32)
    shorter, no_longer = ((each @ busted).swapaxes(0, 1).astype(np.intp) for each in (theirs < mine, theirs <= mine))
    return np.asarray(out * (from_last[no_longer] - from_last[shorter]) / (no_longer - shorter).clip(1))


def still_to_win(games: Games, stakes: Stakes) -> Floats:
    """[seat, game]: ICM, and all the bounties not yet paid, by share of all the chips. A stack of 0 gets 0."""
    others = np.array(stakes.other_stacks)
    prizes = table_values(games.stacks, others, np.array(stakes.prizes[: len(games.stacks) + len(others)]))
    bounties = games.bounties.sum(axis=0) + stakes.other_bounties
    return np.asarray(prizes + games.stacks * (bounties / (games.stacks.sum(axis=0) + others.sum())))


def payoffs_by_icm(tree: Tree, games: Games, stakes: Stakes) -> Floats:
    """[seat, game, outcome]"""
    after = outcomes(tree, games, stakes)
    left, which = distinct(after)
    return np.asarray(after.won + still_to_win(left, stakes)[:, which])


def distinct(after: Outcomes) -> tuple[Games, NDArray[np.intp]]:
    """The different tables that the outcomes leave, and [game, outcome]: which of them each leaves."""
    stacks, bounties = (each.reshape(len(each), -1) for each in (after.stacks, after.bounties))
    rows = np.ascontiguousarray(np.vstack([stacks, bounties.round(9)] if bounties.any() else [stacks]).T)
    _, first, which = np.unique(rows.view(f"V{rows[0].nbytes}").ravel(), return_index=True, return_inverse=True)
    return Games(stacks[:, first], bounties[:, first]), which.reshape(after.stacks.shape[1:])

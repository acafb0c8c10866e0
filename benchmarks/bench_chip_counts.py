"""A long hand history, from its bytes to the stacks after its last hand. The peer is a tenth of the file."""

from timing import Row, duration, median_seconds

from pokersheets.cli.deal_input.files import listing_in
from pokersheets.xlsx.file.archive import LARGEST_FILE, MEGABYTE
from support.chip_counts import BUST


def seconds(size):
    content = BUST.encode() * (size // len(BUST))
    return median_seconds(
        lambda _: listing_in(content, tab=None, stacks_given=None, prizes_given=True, before_hand=False), 3
    )


def measure():
    ours, peer = seconds(LARGEST_FILE), seconds(LARGEST_FILE // 10)
    yield Row(
        f"A hand history of {LARGEST_FILE // MEGABYTE} MB",
        duration(ours),
        f"{LARGEST_FILE // MEGABYTE // 10} MB: {duration(peer)}",
        f"{ours / peer:.1f} times as long",
        "at most 15 times",
        ours <= 15 * peer,
    )

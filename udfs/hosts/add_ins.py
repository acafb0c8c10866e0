"""What the .xlam and the .oxt share: how they start Python, and how one build is told from another."""

import hashlib
from collections.abc import Mapping
from importlib import metadata

# Neither the current folder nor a PYTHON* variable gets onto the import path. -I would also drop the user's
# site-packages, where pip puts pokersheets when it may not write beside Python.
ISOLATED = ("-E", "-P")


def fingerprint(parts: Mapping[str, str]) -> str:
    return hashlib.sha256(ascii(sorted(parts.items())).encode()).hexdigest()[:12]


def our_version() -> str:
    return metadata.version("pokersheets")

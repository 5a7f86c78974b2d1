"""The weights as the engine stores them, and as the source file that holds them."""

import numpy as np

from papessa_dev.fitting.compiling import Array
from papessa_dev.fitting.players import LEAD_FEATURES, SHARED_FEATURES
from popejoan.bots import UNITS

_SOURCE = '''"""The `hard` bot's weights. Do not edit: this file is the output of

    python -m papessa_tools.fitting --seed {seed} --rounds {rounds} FILE

A byte is a weight plus 128, and a line is one unit: first every unit's weights for the shared
features, then every unit's for a lead's.
"""

WEIGHTS = (
{lines}
)
'''


def weights_source(weights: Array, seed: int, rounds: int) -> str:
    """The text of popejoan/bots_weights.py."""
    lines = [
        '    b"' + "".join(f"\\x{int(weight) + 128:02x}" for weight in unit) + '"'
        for block in (weights[:SHARED_FEATURES], weights[SHARED_FEATURES:])
        for unit in block.T
    ]
    return _SOURCE.format(seed=seed, rounds=rounds, lines="\n".join(lines))


def unpack_weights(packed: bytes) -> Array:
    """The engine's bytes as a row for each feature and a column for each unit."""
    flat = np.frombuffer(packed, np.uint8).astype(np.float32) - 128
    shared = flat[: UNITS * SHARED_FEATURES].reshape(UNITS, SHARED_FEATURES)
    leads = flat[UNITS * SHARED_FEATURES :].reshape(UNITS, LEAD_FEATURES)
    return np.ascontiguousarray(np.hstack([shared, leads]).T)

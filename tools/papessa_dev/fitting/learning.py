"""Policy iteration: gather positions with the rounded weights, improve on them, and repeat."""

from collections.abc import Iterator

import numpy as np

from papessa_dev.fitting.compiling import Array, Record, compilable, compiled
from papessa_dev.fitting.players import LEAD_FEATURES, MIND, POSITION, SHARED_FEATURES, score
from papessa_dev.fitting.rollouts import below, gather
from popejoan.bots import UNITS

_POSITIONS_A_ROUND = 25_000
_ROUNDS_REMEMBERED = 40
_STEPS_A_ROUND = 100
_BATCH = 1024
_SCORE_SCALE = 2048  # a lead with this much more score is e times as likely while learning


def fit(seed: int, rounds: int) -> Iterator[Array]:
    """The whole-number weights after each round: a row for each feature, a column a unit."""
    seeds = np.random.RandomState(seed)  # unlike Generator, its stream is frozen for good
    shape = SHARED_FEATURES + LEAD_FEATURES, UNITS
    weights = (seeds.random_sample(shape) * 20 - 10).astype(np.float32)
    momentum, spread = np.zeros(shape), np.full(shape, 100.0)
    memory = np.zeros((min(rounds, _ROUNDS_REMEMBERED), _POSITIONS_A_ROUND), POSITION)
    for number in range(rounds):
        gather(memory[number % len(memory)], np.rint(weights), int(seeds.randint(1 << 30)))
        left = 1 - number / rounds
        _improve(
            weights,
            momentum,
            spread,
            memory[: number + 1].reshape(-1),
            0.01 + 0.8 * left * left,
            0.001 + 0.012 * left * left,
            int(seeds.randint(1 << 30)),
        )
        yield np.rint(weights)


@compiled
def _improve(
    weights: Array,
    momentum: Array,
    spread: Array,
    positions: Array,
    rate: float,
    doubt: float,
    seed: int,
) -> None:
    """Adam, climbing the expected result plus doubt times the entropy of the choice."""
    np.random.seed(seed)
    mind = np.zeros(1, MIND)[0]
    slopes = np.zeros_like(weights)
    for _ in range(_STEPS_A_ROUND):
        slopes[:] = 0
        for _ in range(_BATCH):
            _add_slopes(slopes, positions[below(len(positions))], mind, weights, doubt)
        for row in range(len(weights)):
            for unit in range(UNITS):
                slope = slopes[row, unit] * (1 if (UNITS - unit) % 2 else -1)
                momentum[row, unit] += 0.1 * (slope - momentum[row, unit])
                spread[row, unit] += 0.005 * (slope * slope - spread[row, unit])
                step = momentum[row, unit] / (np.sqrt(spread[row, unit]) + 0.001)
                weight = weights[row, unit] + rate * (step - 0.00002 * weights[row, unit])
                weights[row, unit] = min(127.0, max(-127.0, weight))


@compilable
def _add_slopes(
    slopes: Array, position: Record, mind: Record, weights: Array, doubt: float
) -> None:
    """Add this position's gradient, as if every unit counted for a lead."""
    score(position, mind, weights)
    count = position["count"]
    best = mind["scores"][:count].max()
    chances, values = np.empty(count), np.empty(count)
    expected = 0.0
    for choice in range(count):
        logit = (mind["scores"][choice] - best) / _SCORE_SCALE
        chances[choice] = _exponential(logit)
        values[choice] = position["results"][choice] - doubt * logit
        expected += chances[choice] * values[choice]
    whole = chances.sum()
    shared = np.zeros(UNITS, np.float32)
    for choice in range(count):
        advantage = np.float32(chances[choice] / whole * (values[choice] - expected / whole))
        active = mind["totals"][choice]
        for unit in range(UNITS):
            active[unit] = advantage if active[unit] > 0 else np.float32(0)
            shared[unit] += active[unit]
        for row in range(LEAD_FEATURES):
            feature = np.float32(position["features"][choice, row])
            for unit in range(UNITS if feature else 0):
                slopes[SHARED_FEATURES + row, unit] += feature * active[unit]
    for row in range(SHARED_FEATURES):
        for unit in range(UNITS):
            slopes[row, unit] += np.float32(position["shared"][row]) * shared[unit]


@compilable
def _exponential(power: float) -> float:
    """Nearly exp(power), for power <= 0. The real one's last bit varies between C libraries."""
    if power < -16:
        return 0.0
    result = 1 + power / 1024
    for _ in range(10):
        result *= result
    return result

"""What each level leads, and that it knows nothing it should not."""

import json
import pickle
import random
import types
import zlib
from collections import Counter

import pytest

from papessa_tools.bots.arena import Contest, Score, play
from papessa_tools.deal_records import read_records
from popejoan import bots
from popejoan.bots import LEVELS, choose_lead
from popejoan.bots_weights import WEIGHTS
from popejoan.cards import card_name, parse_card
from popejoan.chance import Chance
from popejoan.deal import Deal
from popejoan.events import Event
from popejoan.match import Match
from popejoan.rules import CASSELL, CLASSIC, EVERY_RULE, LOWEST_LEAD, PRESETS, VICTORIAN
from support.device.bot_play import positions
from support.paths import DATA
from support.redealing import redealt

DEALS = DATA / "deals.jsonl"


def test_medium_makes_the_worked_textbook_leads():
    worked = [json.loads(line) for line in DEALS.read_bytes().splitlines()]
    checked = 0
    for record, fields in zip(read_records(str(DEALS)), worked, strict=True):
        if "textbook" in fields:
            view = record.deal.view(record.deal.leader)
            assert card_name(choose_lead("medium", view, Chance())) == fields["textbook"]
            checked += 1
    assert checked >= 20


@pytest.mark.parametrize(
    ("hand", "rules", "lead"),
    [
        ("9D 2H 5H QC KC", CLASSIC, "QC"),
        ("6D 7D 9D KH 2S", CLASSIC, "6D"),
        ("2D 6D 7D KH 2S", LOWEST_LEAD, "KH"),
        ("9D 2H 4H 6H 2S", CLASSIC, "9D"),
        ("2D 9D 2H 4H 6H", LOWEST_LEAD, "2H"),
        ("2D 5H 9H AS 3S", CLASSIC, "5H"),
    ],
)
def test_medium_prefers_a_stopped_sequence_then_the_pope_then_its_longest_suit(hand, rules, lead):
    mine = [parse_card(name) for name in hand.split()]
    rest = [card for card in range(52) if card != 7 and card not in mine]
    deal = Deal([mine] + [rest[first : first + 5] for first in range(0, 35, 5)], 7, rules)
    assert card_name(choose_lead("medium", deal.view(0), Chance())) == lead


def test_easy_spreads_its_leads_evenly():
    deal, chance = Match(8, seed=1).deal, Chance(1)
    view = deal.view(deal.leader)
    counts = Counter(choose_lead("easy", view, chance) for _ in range(1000))
    assert sorted(counts) == view.leads
    assert all(160 < count < 240 for count in counts.values())


def test_every_lead_is_legal_at_every_table_under_all_rules():
    tables, rule_sets = set(), set()
    for deal in positions(EVERY_RULE + 1, range(2, 25)):
        tables.add(len(deal.sizes))
        rule_sets.add(deal.rules)
        view = deal.view(deal.leader)
        assert {choose_lead(level, view, Chance()) for level in LEVELS} <= set(deal.legal_leads())
    assert len(tables) == 23
    assert len(rule_sets) > 0.98 * EVERY_RULE  # a turned-up Pope ends a few deals before any lead


def test_a_bot_refuses_an_unknown_level_and_another_seats_turn():
    deal = Match(3, seed=1).deal
    with pytest.raises(ValueError, match="'expert' is not a level"):
        choose_lead("expert", deal.view(deal.leader), Chance())
    with pytest.raises(ValueError, match="not this seat's lead"):
        choose_lead("hard", deal.view(deal.dealer), Chance())


def test_redealing_the_hidden_cards_changes_no_lead():
    shuffler = random.Random(1)
    changed = 0
    for number, deal in enumerate(positions(48)):
        other = redealt(deal, shuffler)
        assert other.events == deal.events
        changed += other.heel() != deal.heel()
        for level in LEVELS:
            leads = [choose_lead(level, d.view(d.leader), Chance(number)) for d in (deal, other)]
            assert leads[0] == leads[1]
    assert changed > 300


def test_a_view_holds_only_its_own_copies_of_plain_values():
    match = Match(4, seed=123_456_789, rules=VICTORIAN)
    deal = match.deal
    deal.lead(deal.legal_leads()[0])
    view = deal.view(deal.leader)
    secrets = {id(value) for owner in (match, deal) for value in vars(owner).values()}
    waiting = list(vars(view).values())
    while waiting:
        value = waiting.pop()
        assert type(value) in (int, types.NoneType, list, bytearray, Event)
        assert value != 123_456_789
        if isinstance(value, list | bytearray):
            assert id(value) not in secrets
            waiting += value


def test_choosing_leaves_the_view_as_it_was():
    for deal in positions(7):
        view = deal.view(deal.leader)
        for level in LEVELS:
            choose_lead(level, view, Chance())
        assert pickle.dumps(view) == pickle.dumps(deal.view(deal.leader))


def test_hard_has_a_weight_for_each_feature_and_unit_and_stays_within_small_ints():
    table = bots.describe_table(CLASSIC, 8, bytes(52), bytes(52), 17, 34, 0, 0, 1, 17)
    features = len(table) + bots.SUMMED + len(bots.Lead._fields)
    assert len(WEIGHTS) == features * bots.UNITS
    largest = 1024  # far more than any feature's scale allows
    for deal in positions(21):
        leads, shared = bots.survey(deal.view(deal.leader))
        assert all(0 <= feature < largest for lead in leads for feature in lead)
        assert max(map(abs, shared)) < largest * 128 * features
    assert largest * 255 * len(WEIGHTS) < 2**30


def test_hards_scores_change_only_with_a_new_fit():
    scores = [bots.score_leads(deal.view(deal.leader)) for deal in positions(7 * 16)]
    assert zlib.crc32(json.dumps(scores).encode()) == 3856128154


@pytest.mark.parametrize(
    ("seats", "rules", "deals", "least"),
    [
        (2, CLASSIC, 60, 5),
        (4, CLASSIC, 80, 5),
        (3, VICTORIAN, 80, 0),
        (3, LOWEST_LEAD, 100, 0),
        (2, CASSELL, 60, 0),
        *(
            pytest.param(seats, rules, 1000, 0, marks=pytest.mark.soak)
            for _, rules in PRESETS
            for seats in (2, 4, 6)
        ),
        pytest.param(10, CLASSIC, 500, 0, marks=pytest.mark.soak),
        pytest.param(16, CLASSIC, 500, 0, marks=pytest.mark.soak),
    ],
)
def test_hard_beats_the_textbook_player(seats, rules, deals, least):
    hard, medium = Score(seats), Score(seats)
    for level, score in (("hard", hard), ("medium", medium)):
        for _, fiches, outs in play([Contest(level, ("medium",), seats, rules, 0)], deals, 1):
            score.add(fiches, outs)
    assert hard.mean - hard.margin > medium.mean + least


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_bot_picks_among_the_legal_leads_however_a_house_rule_narrows_them(level):
    for seed in range(30):
        deal = Match(4, seed).deal
        view = deal.view(deal.leader)
        view.leads = view.leads[seed % 3 + 1 :: 3]
        assert choose_lead(level, view, Chance(seed)) in view.leads

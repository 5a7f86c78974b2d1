"""Reads a file of records into deals, and refuses the first that could not have happened."""

import io
import os
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from papessa_tools.deal_records import values
from papessa_tools.deal_records.splitting import Splitter
from papessa_tools.errors import UserError
from papessa_tools.house_rules import rules_from_names
from papessa_tools.user_text import text_chunks
from popejoan.cards import MISSING_EIGHT, card_name, suit_of
from popejoan.deal import Deal
from popejoan.rules import FEWEST_SEATS, MOST_SEATS, SMALL_HEEL, TRUMP_HONOURS, hand_size
from popejoan.tray import COMPARTMENTS

_KEYS = ("hands", "rules", "options", "dealer", "turn_up", "tray", "leads", "names")
_LARGEST_AMOUNT = 10**15  # a whole tray of these is still exact where JSON numbers are doubles


@dataclass(frozen=True)
class Record:
    number: int  # counted from 1
    names: list[str]  # one a seat, safe to print
    deal: Deal  # with the record's leads played


def read_records(path: str) -> Iterator[Record]:
    """Each record as soon as it has been read. The path "-" is standard input."""
    if path == "-":
        if sys.stdin is None:
            raise UserError("standard input is closed. Name a file of deal records.")
        yield from _read(cast(io.BufferedIOBase, sys.stdin.buffer))
        return
    try:
        source = open(path, "rb")
    except OSError as error:
        cause = "it is a directory" if os.path.isdir(path) else error.strerror
        raise UserError(
            f"cannot read {values.harmless(path)}: {cause}."
            " Name a file of deal records, or - for standard input."
        ) from None
    with source:
        yield from _read(source)


def _read(source: io.BufferedIOBase) -> Iterator[Record]:
    splitter = Splitter(text_chunks(source))
    number = 1
    try:
        for pairs in splitter:
            fields = values.read_object("the record", pairs, _KEYS)
            deal = _deal(fields)
            names = _names(fields.get("names"), len(deal.sizes))
            _play(deal, values.read_cards("leads", fields.get("leads", "")))
            yield Record(number, names, deal)
            number += 1
    except ValueError as error:
        raise UserError(f"record {number} (line {splitter.line}): {error}") from None
    if number == 1:
        raise UserError(
            'record 1: the input is empty, with no record at all. Write {"hands": [...]}.'
        )


def _deal(fields: dict[str, object]) -> Deal:
    options = values.read_object("options", fields.get("options", values.Pairs()))
    rules = rules_from_names(
        values.read_text("rules", fields.get("rules", "classic")),
        {
            setting: values.read_text(f"the setting {values.quoted(setting)}", value)
            for setting, value in options.items()
        },
    )
    hands = _hands(fields.get("hands"))
    last_seat = len(hands) - 1
    dealer = last_seat
    if "dealer" in fields:
        dealer = values.read_whole("dealer", fields["dealer"], last_seat)
    turn_up = _turn_up(fields.get("turn_up", ""), rules)
    _check_cards(hands, turn_up, rules)
    return Deal(hands, dealer, rules, turn_up, _tray(fields.get("tray", values.Pairs())))


def _hands(value: object) -> list[list[int]]:
    if value is None:
        raise ValueError('"hands" is missing. Add it, with one string of cards for each seat.')
    if not isinstance(value, list):
        raise values.wrong_kind("hands", "a list with one string of cards for each seat", value)
    if not FEWEST_SEATS <= len(value) <= MOST_SEATS:
        raise ValueError(
            f"a deal has {FEWEST_SEATS} to {MOST_SEATS} players, but hands lists {len(value)}."
            " Give one string of cards for each seat."
        )
    return [values.read_cards(f"seat {seat}'s hand", hand) for seat, hand in enumerate(value)]


def _turn_up(value: object, rules: int) -> int | None:
    cards = values.read_cards("turn_up", value)
    if not rules & TRUMP_HONOURS:
        if cards:
            raise ValueError(
                "there is a turn_up, but honours are diamonds. Remove it, or set honours to trump."
            )
        return None
    if len(cards) != 1:
        raise ValueError("honours are trump, so turn_up must be one card. Give the card shown.")
    return cards[0]


def _check_cards(hands: list[list[int]], turn_up: int | None, rules: int) -> None:
    """The engine refuses these too, but cannot say where in the record to look."""
    places = [(f"in seat {seat}'s hand", hand) for seat, hand in enumerate(hands)]
    places.append(("as the turn_up", [] if turn_up is None else [turn_up]))
    seen: dict[int, str] = {}
    for place, cards in places:
        for card in cards:
            if card == MISSING_EIGHT:
                raise ValueError(f"8D appears {place}, but it is not in the pack. Replace it.")
            if card in seen:
                where = place if seen[card] == place else f"{seen[card]} and {place}"
                raise ValueError(f"{card_name(card)} appears twice, {where}. Replace one.")
            seen[card] = place
    size = hand_size(len(hands), rules)
    for seat, hand in enumerate(hands):
        if len(hand) != size:
            remedy = "List the hand as it was dealt"
            if len(hand) == hand_size(len(hands), rules ^ SMALL_HEEL):
                remedy += f", or set heel to {'hand' if rules & SMALL_HEEL else 'small'}"
            raise ValueError(
                f"seat {seat}'s hand is the wrong size: {len(hands)} players get {size} cards"
                f" each, not {len(hand)}. {remedy}."
            )


def _tray(value: object) -> list[int]:
    tray = [0] * len(COMPARTMENTS)
    for name, amount in values.read_object("tray", value).items():
        if name not in COMPARTMENTS:
            raise ValueError(
                f"unknown compartment {values.quoted(name)} in tray."
                f" Use {', '.join(COMPARTMENTS)}."
            )
        what = f"{name} in the tray"
        tray[COMPARTMENTS.index(name)] = values.read_whole(what, amount, _LARGEST_AMOUNT)
    return tray


def _names(value: object, seats: int) -> list[str]:
    if value is None:
        value = [None] * seats
    elif isinstance(value, str):
        value = value.split(",")
    if not isinstance(value, list):
        raise values.wrong_kind("names", "a list with one name for each seat", value)
    if len(value) != seats:
        raise ValueError(f"names lists {len(value)} for {seats} hands. Give one for each seat.")
    names = []
    for seat, name in enumerate(value):
        text = "" if name is None else values.read_text(f"seat {seat} in names", name)
        names.append(values.harmless(text.strip()) or f"Seat {seat}")
    counts = Counter(names)
    return [
        name if counts[name] == 1 else f"{name} (seat {seat})" for seat, name in enumerate(names)
    ]


def _play(deal: Deal, leads: list[int]) -> None:
    for count, card in enumerate(leads, 1):
        try:
            deal.lead(card)
        except ValueError:
            raise ValueError(f"lead {count}, {card_name(card)}, {_refusal(deal, card)}") from None


def _refusal(deal: Deal, card: int) -> str:
    if deal.won_by_turn_up:
        return (
            "comes after the end: the Pope was turned up, so the dealer won before any lead."
            " Remove the leads, or set turned_pope to prize."
        )
    if deal.leader is None:
        return f"comes after the end: the deal is over, as seat {deal.winner} went out. Remove it."
    leader = f"the leader, seat {deal.leader}"
    if card in deal.hand(deal.leader):
        lowest = next(lead for lead in deal.legal_leads() if suit_of(lead) == suit_of(card))
        return (
            f"is not the lowest of its suit: {leader}, holds {card_name(lowest)}."
            " Correct it, or set lead to any."
        )
    if any(kind == "card" and subject == card for kind, _, subject, _ in deal.events):
        return (
            f"was already played, so {leader}, does not hold it."
            " List only the first card of each run."
        )
    return f"is a card that {leader}, does not hold. Check the dealer and the leads so far."

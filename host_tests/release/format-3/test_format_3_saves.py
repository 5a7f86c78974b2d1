import json
import shutil
from pathlib import Path

import pytest

from support import sitter

SAVES = Path(__file__).parent / "saves"
HOUSEHOLD = json.loads((SAVES / "household.json").read_text("utf-8"))
PYBADGE = json.loads((SAVES / "pybadge.json").read_text("utf-8"))


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAVES / "household", tmp_path / "saves")


@pytest.fixture
def report_of(papessa, tmp_path_factory):
    def report_of(files):
        copy = tmp_path_factory.mktemp("copy")
        for name, data in files.items():
            (copy / name).write_bytes(data)
        return json.loads(papessa("saves", copy, "--json"))

    return report_of


def pinned_part(found, expected):
    """A report, without the keys that later releases may add to it or to its matches."""
    matches = zip(found["matches"], expected["matches"], strict=True)
    return {key: found[key] for key in expected} | {
        "matches": [{key: match[key] for key in pinned} for match, pinned in matches]
    }


def check_the_contents(files, expected, report_of):
    assert pinned_part(report_of(files), expected["report"]) == expected["report"]
    assert sitter.kept_beside_the_matches(files) == expected["kept"]
    assert sitter.new_in_format_3(files) == expected["new"]


def check_the_endings(place, expected, report_of):
    for ending in expected["endings"]:
        assert place.play(ending["kind"], expected["tray_deals"]) == ending["played"]
    after = report_of(place.files())
    assert after["records"] == expected["records_after"]
    assert sitter.new_in_format_3(place.files())["history"] == expected["history_after"]

    # The bots may learn to play better, so only the leads that were saved are pinned.
    [alone] = after["matches"]
    assert place.play("alone", None)["leads"][0].startswith(" ".join(alone["leads"]))
    last = report_of(place.files())
    assert last["matches"] == [] and last["records"]["You"]["matches"] == 2
    assert last["par"]["deals"] == after["par"]["deals"] + 1


def test_saves_in_files_open_whole_and_play_on_to_the_same_ends(folder, report_of):
    place = sitter.Folder(folder)
    check_the_contents(place.files(), HOUSEHOLD, report_of)
    check_the_endings(place, HOUSEHOLD, report_of)


def test_the_stage_of_the_road_plays_on_and_still_counts_its_hint(folder):
    assert sitter.play_the_stage(folder, HOUSEHOLD["stage_leads"]) == HOUSEHOLD["stars_after"]


def test_the_same_deals_are_printed(papessa, folder):
    expected = (SAVES / "household.deals.jsonl").read_text("utf-8")
    assert papessa("saves", folder, "--deals").splitlines() == expected.splitlines()


def test_an_import_brings_everything_but_the_calibration_and_only_once(
    papessa, tmp_path, report_of
):
    papessa("saves", tmp_path, "--import", SAVES / "household")
    files = sitter.Folder(tmp_path).files()
    found, expected = sitter.new_in_format_3(files), HOUSEHOLD["new"]
    assert found["history"] == expected["history"] and found["touch_at_1000_3000"] is None
    assert found["stage"] == expected["stage"]
    assert sitter.kept_beside_the_matches(files) == HOUSEHOLD["kept"]
    assert report_of(files)["records"] == HOUSEHOLD["report"]["records"]
    deals = (SAVES / "household.deals.jsonl").read_text("utf-8").splitlines()
    assert papessa("saves", tmp_path, "--deals").splitlines() == deals
    assert len(found["matches"]) == len(expected["matches"])
    papessa("saves", tmp_path, "--import", SAVES / "household")
    assert sitter.Folder(tmp_path).files() == files


def test_a_pybadges_saves_open_whole_from_either_copy_and_play_on(report_of):
    nvm, copy = (SAVES / "pybadge.nvm").read_bytes(), (SAVES / "pybadge.copy").read_bytes()
    for place in (sitter.PyBadge(nvm), sitter.PyBadge(b"", copy)):
        check_the_contents(place.files(), PYBADGE, report_of)
    check_the_endings(sitter.PyBadge(nvm, copy), PYBADGE, report_of)

"""The touch driver, its calibration and the boards that use them, on the strict models."""

import random

import pytest

from papessa.drivers.file_store import FileStore
from papessa.touchscreen.calibration import cross_places
from papessa.touchscreen.crosses import Crosses
from papessa.ui.declarations import declarations_of
from papessa.ui.screens.check import Check
from papessa.ui.screens.menu import Title
from papessa_dev.rig.fakes import HardwareFault, time
from papessa_dev.rig.fakes.bench import Bench, load
from papessa_dev.rig.fakes.xpt2046 import Xpt2046
from papessa_tools.assets.packs import asset_folder
from papessa_tools.boards import find_board
from papessa_tools.desktop import virtual
from papessa_tools.mode_lists import every_mode
from support.owners_boards import VSYS
from support.player import store_with

RESTOUCH, YELLOW = "waveshare-restouch-2.8", "cheap-yellow-display"
CROSSES = cross_places(320, 240)
PLACES = [(3, 3), (316, 3), (160, 120), (20, 230), (316, 236)]
# Unlike either board's own: the axes are the other way round, and one is reversed.
OTHER_GLASS = {"left": 150, "right": 4000, "top": 3700, "bottom": 420, "swapped": False}
each_board = pytest.mark.parametrize("name", [RESTOUCH, YELLOW])


class Owner:
    """Switches a board on, and touches its glass."""

    def __init__(self, name, folder, glass=None, finger=None, version=(1, 25), **options):
        self.board, self.folder = find_board(name), folder
        self.bench = bench = Bench(load(str(self.board.path)), version=version)
        bench.glass = glass or bench.glass
        bench.chip.bus_takes_time = False
        if not (folder / "settings").exists():
            (folder / "settings").write_bytes(store_with(**options).files["settings"])
        if finger:
            bench.put_finger(*finger)
        self.handheld = bench.assemble(str(asset_folder("colour", 320, 240)), str(folder), seed=1)
        self.wait(500)
        bench.lift_finger()
        self.wait(500)

    def wait(self, milliseconds, step=10):
        for _ in range(milliseconds // step):
            self.handheld.step()
            self.bench.advance(step)
        assert not (self.folder / "errors").exists(), (self.folder / "errors").read_text()

    def tap(self, *points):
        for point in points:
            self.bench.put_finger(*point)
            self.wait(60)
            self.bench.lift_finger()
            self.wait(520)

    def declared(self):
        handheld = self.handheld
        return declarations_of(handheld.screen, handheld.look, handheld.context.text)

    def place_of(self, label):
        x, y, width, height = next(t.box for t in self.declared().targets if t.label == label)
        return x + width // 2, y + height // 2

    def choose(self, *labels):
        for label in labels:
            while label not in [target.label for target in self.declared().targets]:
                self.tap(self.place_of("→"))
            self.tap(self.place_of(label))

    def at(self, kind):
        return isinstance(self.handheld.screen, kind)

    def worst_miss(self):
        """How far from the finger the hardware check shows it, in pixels."""
        self.handheld.start(each for each in [Check(self.handheld.context.text)])
        misses = []
        for x, y in PLACES:
            self.bench.put_finger(x, y)
            self.wait(40)
            seen_x, seen_y = self.handheld._keys.finger
            if self.handheld.context.options["flip"]:
                seen_x, seen_y = 319 - seen_x, 239 - seen_y
            misses += [abs(seen_x - x), abs(seen_y - y)]
        return max(misses)


@pytest.fixture
def unpainted(monkeypatch):
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.paint", lambda *_: None)
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.set_brightness", lambda *_: None)


def controller(name=RESTOUCH):
    """A bench, and the real driver on it."""
    wiring = load(str(find_board(name).path))
    bench = Bench(wiring)
    driver = getattr(wiring, wiring.PANEL.upper())
    return bench, wiring.XPT2046(driver(wiring.BUS, wiring.PINS, 320, 240), wiring.TOUCH)


def readings(bench, touch, milliseconds):
    seen = []
    for _ in range(milliseconds):
        bench.advance(1)
        seen.append(touch.reading())
    return seen


@pytest.mark.parametrize(("name", "version"), [(RESTOUCH, (1, 23)), (YELLOW, (1, 25))])
def test_a_board_shows_what_the_desktop_shows_after_each_tap(name, version, tmp_path):
    owner = Owner(name, tmp_path, version=version)
    board = owner.board.with_modes(every_mode())  # the bench runs the source, which has them all
    desktop = virtual.assemble(board, FileStore(str(tmp_path)), time, seed=1)
    seen = set()
    for label in ("Play together", "Back"):
        for finger in (None, owner.place_of(label), None):
            desktop.step()
            owner.bench.advance(20 if desktop.sensor.point else 500)
            desktop.sensor.point = finger
            desktop.step()
        owner.choose(label)
        desktop.step()
        assert owner.bench.panel.picture() == desktop.panel.memory
        seen.add(owner.bench.panel.checksum())
    assert len(seen) == 2


@each_board
@pytest.mark.usefixtures("unpainted")
def test_the_shipped_calibration_finds_the_finger(name, tmp_path):
    owner = Owner(name, tmp_path)
    assert owner.at(Title) and owner.worst_miss() <= 1


@each_board
def test_untouched_glass_leaves_the_bus_alone(name):
    bench, touch = controller(name)
    before = bench.chip.bus_bytes
    assert set(readings(bench, touch, 200)) == {None} and bench.chip.bus_bytes == before


def test_a_light_touch_and_a_glancing_one_are_not_presses():
    bench, touch = controller()
    bench.put_finger(100, 100, pressure=380)
    assert set(readings(bench, touch, 100)) == {None}
    bench.put_finger(100, 100)
    bench.lift_finger(after_ms=6)
    assert set(readings(bench, touch, 100)) == {None}


@pytest.mark.parametrize(("gap", "is_broken"), [(5, False), (16, False), (45, True)])
def test_a_break_in_the_contact_ends_a_press_unless_it_is_very_short(gap, is_broken):
    bench, touch = controller()
    bench.put_finger(100, 100)
    assert readings(bench, touch, 20)[-1]
    bench.lift_finger()
    bench.put_finger(100, 100, after_ms=gap)
    assert (None in readings(bench, touch, 100)) == is_broken


def test_noise_and_spikes_do_not_move_the_finger():
    bench, touch = controller()
    bench.put_finger(100, 100)
    true_x, true_y = readings(bench, touch, 20)[-1]
    chance = random.Random(1)
    bench.touch.noise = lambda: chance.randint(-15, 15) + 900 * (bench.touch.conversions % 5 == 0)
    for x, y in readings(bench, touch, 1000):
        assert abs(x - true_x) <= 15 and abs(y - true_y) <= 15


def test_a_finger_that_lifts_during_a_measurement_gives_no_false_place():
    bench, touch = controller()
    for conversions in range(1, 12):
        bench.put_finger(100, 100)
        place = readings(bench, touch, 30)[-1]
        last = bench.touch.conversions + conversions

        def lift_when_due(last=last):
            if bench.touch.conversions >= last:
                bench.touch.finger = None
            return 0

        bench.touch.noise = lift_when_due
        assert set(readings(bench, touch, 60)) == {place, None}
        bench.touch.noise = int


def test_a_missing_controller_and_a_failed_transfer_are_no_touch():
    bench, touch = controller()
    bench.put_finger(100, 100)
    bench.chip.fail_bus(after_bytes=7)
    assert not touch.is_pressed() and touch.is_pressed()
    bench.chip.touch = None
    assert not touch.is_pressed()


@pytest.mark.parametrize(
    ("sent", "hertz", "mode", "fault"),
    [
        (b"\xd0", 24_000_000, 0, "too fast"),
        (b"\xd0", 2_000_000, 3, "needs mode 0"),
        (b"\xd0\x90", 2_000_000, 0, "still answering"),
        (b"\x2c", 2_000_000, 0, "not a command"),
        (b"\xd8", 2_000_000, 0, "12 bits"),
        (b"\xd0\x00", 2_000_000, 0, "CS rose"),
    ],
)
def test_the_model_refuses_what_a_controller_would_get_wrong(sent, hertz, mode, fault):
    model = Xpt2046()
    with pytest.raises(HardwareFault, match=fault):
        for byte in sent:
            model.exchange(byte, hertz, mode)
        model.deselect()


@pytest.mark.parametrize(("command", "interrupts"), [(0xD0, True), (0xD1, False)])
def test_the_models_pen_interrupt_needs_a_command_that_powers_down(command, interrupts):
    model = Xpt2046()
    for byte in (command, 0, 0):
        model.exchange(byte, 2_000_000, 0)
    model.press({})
    assert model.pen_is_low == interrupts


@pytest.mark.usefixtures("unpainted")
class TestCalibration:
    @pytest.mark.parametrize("flip", [0, 1])
    def test_a_finger_at_power_on_mends_any_calibration_for_good(self, flip, tmp_path):
        assert Owner(RESTOUCH, tmp_path, OTHER_GLASS, flip=flip).worst_miss() > 100
        owner = Owner(RESTOUCH, tmp_path, OTHER_GLASS, finger=(200, 50))
        assert owner.at(Crosses) and not owner.handheld.screen.readings
        owner.tap(*[(319 - x, 239 - y) if flip else (x, y) for x, y in CROSSES])
        assert owner.at(Title) and owner.worst_miss() <= 2
        assert Owner(RESTOUCH, tmp_path, OTHER_GLASS).worst_miss() <= 2

    def test_it_is_in_the_settings(self, tmp_path):
        owner = Owner(YELLOW, tmp_path)
        owner.choose("Settings", "Calibrate touch")
        owner.tap(*CROSSES)
        assert owner.declared().lines[0].startswith("Settings")
        assert (tmp_path / "calibration").exists()

    @pytest.mark.parametrize("touched", [[(160, 120)] * 4, [*CROSSES[:3], (90, 170)]])
    def test_touches_that_miss_are_asked_for_again_and_leaving_changes_nothing(
        self, touched, tmp_path
    ):
        owner = Owner(RESTOUCH, tmp_path, finger=(9, 9))
        owner.tap(*touched)
        assert "Missed. Try again" in owner.declared().lines
        owner.bench.put_finger(9, 9)  # as a case that presses on the glass does
        owner.wait(15_500, step=100)
        assert owner.at(Title) and not (tmp_path / "calibration").exists()

    def test_a_damaged_file_is_reported_and_the_shipped_calibration_is_used(self, tmp_path):
        (tmp_path / "calibration").write_bytes(b"PJ nonsense")
        owner = Owner(RESTOUCH, tmp_path)
        assert "damaged" in " ".join(owner.declared().lines) and owner.worst_miss() <= 1

    def test_a_board_file_without_a_calibration_asks_at_its_first_start(self, tmp_path):
        path = tmp_path / "mine.py"
        path.write_text(find_board(RESTOUCH).path.read_text().replace(", CALIBRATION)", ")"))
        owner = Owner(path, tmp_path)
        owner.tap(*CROSSES)
        assert owner.at(Title) and owner.worst_miss() <= 2 and Owner(path, tmp_path).at(Title)


def test_a_tap_wakes_a_sleeping_board_and_does_nothing_else(tmp_path):
    source = find_board(RESTOUCH).path.read_text()
    source = source.replace("CALIBRATION))", "CALIBRATION), battery=Battery(BATTERY))")
    path = tmp_path / "mine.py"
    path.write_text(f"from papessa.drivers.battery import Battery\n{source}BATTERY = {VSYS}\n")
    owner = Owner(path, tmp_path)
    bench, power, place = owner.bench, owner.handheld.power, owner.place_of("Play together")
    owner.tap((160, 5))  # an earlier touch must not end the sleep
    bench.plug(False)
    owner.wait(121_000, step=1000)
    bench.put_finger(*place, after_ms=5030)
    bench.lift_finger(after_ms=5530)
    assert power.sleep() and 4900 < bench.chip.slept < 5100
    owner.handheld._panel.working = False  # as run() does
    power.wake(owner.handheld.act)
    owner.wait(1500)
    assert bench.panel.lit and owner.at(Title)
    owner.tap(place)
    assert not owner.at(Title)

"""The main loop: keys and time go to the current screen, and its scene goes to the display."""

from papessa.loop.pacer import Pacer
from papessa.loop.panel_keeper import DIM_AFTER, OFF_AFTER, PanelKeeper
from papessa.loop.recovery import Recovery
from papessa.ui.keys import Keys
from papessa.ui.screens.screen import Screen
from papessa.ui.sound import SILENCE, Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from papessa.interfaces import Buttons, Clock, Display, Look, Power, Speaker
    from papessa.ui.context import Context, Flow

_FLUSH_AFTER = 30000  # milliseconds without a press, after which pending saves are written


class Handheld:
    screen: Screen
    view: Screen  # what lays the screen out and draws it, which on a board is the screen itself
    # A board's driver may set these.
    power: "Power | None" = None
    on_rest: "Callable[[], object] | None" = None  # called when a pause will not be noticed
    on_screen_end: "Callable[[], object] | None" = None  # called before the flow goes on
    on_screen_start: "Callable[[], object] | None" = None  # called before a new screen is opened

    def __init__(
        self,
        display: "Display",
        look: "Look",
        buttons: "Buttons",
        speaker: "Speaker | None",
        clock: "Clock",
        context: "Context",
        power_on: "Callable[[Context, str], Flow[None]]",
        describe_error: "Callable[[Exception], str]",
    ) -> None:
        self.display = display
        self.look = look
        self.context = context
        self._clock = clock
        self._power_on = power_on
        self._keys = Keys(buttons)
        self._sound = Sound(speaker)
        self._panel = PanelKeeper(display)
        self._recovery = Recovery(describe_error)
        self._action: Callable[[Screen], int | None] | None = None
        self._idle = 0  # milliseconds since the last press or movement
        self._start_flow("check" if buttons.is_down("ok") else "")
        self._pacer = Pacer(clock)

    @property
    def busy(self) -> bool:
        """Whether something is moving, or will happen without a press."""
        return self.view.busy or self.screen.needs_drawing or self._keys.guard > 0

    def act(self, action: "Callable[[Screen], int | None]") -> None:
        """Do to the screen what no button does, such as typing. A result ends the screen."""
        self._action = action
        self._idle = 0
        self.step()

    def use_keys(self, keys: Keys) -> None:
        """Take input from these in place of the buttons alone. See `ui.touch.Touch`."""
        self._keys = keys

    def use_pacer(self, pacer: Pacer) -> None:
        """Space out frames in another way, for a display that is faster than a board's."""
        self._pacer = pacer

    def use_look(self, look: "Look") -> None:
        """Show the same screen through another look, as when a phone is turned."""
        self.look = look
        self._open(self.screen)

    def start(self, flow: "Flow[None]") -> None:
        """Show this flow's screens from now on. The flow must never end."""
        self._flow = flow
        self._open(next(flow))

    def run(self) -> None:
        """Play until Ctrl-C."""
        try:
            while True:
                self.step()
                if self._pacer.came_to_rest and self.on_rest:
                    self.on_rest()
                if self._idle >= OFF_AFTER and self.power and self.power.sleep():
                    # No key acts and nothing is shown until any open hand has been closed.
                    self._panel.working = False
                    self.power.wake(self.act)
                self._clock.sleep_ms(1 if self._panel.brightness else 20)
        finally:
            self._sound.play(SILENCE)

    def step(self) -> None:
        """One turn of the loop. It never sleeps, and on an idle screen it allocates nothing."""
        elapsed = self._pacer.tick()
        try:
            self._sound.tick(elapsed)
            key = self._keys.poll(elapsed)
            if self.power and self.power.watch(elapsed, self._keys.touched):
                self.screen.needs_drawing = True
            if self._panel.working:
                self._advance(self._track_idle_time(key, elapsed), elapsed)
                if key or not self.screen.needs_drawing or self._pacer.frame_is_due():
                    self._refresh()
            else:
                # While nobody can see the game it stands still, but an open hand still times out.
                self._keys.forget()
                if not self.screen.busy:
                    self._advance(None, elapsed)
                if not self._panel.is_waiting_to_retry(elapsed):
                    self._refresh()
        except Exception as error:
            if self._recovery.in_progress:
                raise  # even the error screen fails, so the launcher must report it
            self._panel.working = False  # a frame may be half painted
            self._flow.close()
            self.screen = self.view = Screen()
            self._recovery.reload(error, self.context, self.look)
            self._start_flow("error")

    def _start_flow(self, reason: str) -> None:
        self.start(self._power_on(self.context, reason))

    def _open(self, screen: Screen) -> None:
        """A screen passes through here each time that a flow yields it."""
        self.screen = screen
        screen.too_soon = False
        self.view = self.look.view_of(screen)
        self.view.place(self.look)
        screen.needs_drawing = True

    def _track_idle_time(self, key: "str | None", elapsed: int) -> "str | None":
        """Return the key, unless all it does is wake a dimmed panel."""
        if self._keys.touched:
            self.context.stir(self._pacer.ticks)
            if self._idle >= DIM_AFTER:
                self._keys.forget()
                key = None
        if self._keys.touched or self.screen.busy:
            self._idle = 0
        elif self._idle < OFF_AFTER:
            self._idle += elapsed
            if self._idle - elapsed < _FLUSH_AFTER <= self._idle:
                self.context.saves.flush()
        return key

    def _advance(self, key: "str | None", elapsed: int) -> None:
        action, self._action = self._action, None
        result = action(self.screen) if action else None
        if result is None and key:
            result = self._keys.apply(key, self.view)
        if result is None:
            result = self.view.tick(elapsed, self._keys)
        if result is not None:
            self._next_screen(result)
        elif self.screen.too_soon != self._keys.too_soon:
            self.screen.too_soon = self._keys.too_soon
            self.screen.needs_drawing = True

    def _next_screen(self, result: int) -> None:
        hurried = self.screen.hurried
        if self.on_screen_end:
            self.on_screen_end()
        screen = self._flow.send(result)
        if self.on_screen_start:
            self.on_screen_start()
        if screen.busy and self.on_rest and self._pacer.has_stalled():
            self.on_rest()  # the picture has stood still, and is about to move
        self._open(screen)
        self._keys.set_guard(hurried, screen)
        self._keys.forget()
        self._refresh()
        if self.screen.tune and self.context.options["sound"]:
            self._sound.play(self.screen.tune)
        self._pacer.start_screen()

    def _refresh(self) -> None:
        """Bring the panel up to date."""
        panel, options = self._panel, self.context.options
        was_working = panel.working
        redraw = self.screen.needs_drawing or panel.needs_frame(options)
        if redraw:
            self._draw(self.view)
            self._pacer.note_frame()
        panel.update(self.look if redraw else None, options, self._idle)
        if panel.working:
            self.screen.needs_drawing = self._recovery.in_progress = False
            if not was_working:
                self._pacer.start_screen()

    def _draw(self, screen: Screen) -> None:
        self.look.begin()
        screen.draw(self.look, screen.footer(self.context.text))
        if self.power:
            self.power.draw(self.look, screen.gauge, self.context.text)
        self.look.end()

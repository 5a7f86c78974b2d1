// The timestamped record of what the chip does to the outside world.

export class Capture {
  constructor(now) {
    this.now = now;
    this.events = [];
    this.lastBusNanos = 0;
    // SPI bytes gather here, and become one event when anything else happens.
    this.burst = null;
    this.burstBytes = Buffer.alloc(1 << 16);
    this.burstLength = 0;
    this.catchUp = null; // while DMA feeds SPI, this records the bytes that have left by now
  }

  add(kind, details) {
    this.catchUp?.();
    this.endBurst();
    const ms = this.now() / 1e6;
    this.events.push({ kind, start: ms, end: ms, ...details });
  }

  noteBusActivity() {
    this.lastBusNanos = this.now();
  }

  /** Records a byte that took `nanos` to leave `port`, which can `describe()` its settings. */
  addSpiByte(port, value, nanos, now = this.now()) {
    const paused = now - this.lastBusNanos > 1e5;
    if (this.burst?.port !== port || paused || this.burstLength === this.burstBytes.length) {
      this.endBurst();
      const event = { kind: 'spi', start: (now - nanos) / 1e6, ...port.describe() };
      this.burst = { port, event };
    }
    this.burstBytes[this.burstLength++] = value;
    this.lastBusNanos = now;
  }

  endBurst() {
    if (!this.burst) return;
    const data = this.burstBytes.toString('base64', 0, this.burstLength);
    this.events.push({ ...this.burst.event, end: this.lastBusNanos / 1e6, data });
    this.burst = null;
    this.burstLength = 0;
  }

  take() {
    this.catchUp?.();
    this.endBurst();
    return this.events.splice(0);
  }
}

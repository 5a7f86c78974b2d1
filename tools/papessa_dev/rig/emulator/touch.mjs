// An XPT2046's answers and its pen interrupt. The strict model in fakes/xpt2046.py judges the
// recorded traffic afterwards, so this only has to answer as that does.

const [X, Y, Z1, Z2] = [5, 1, 3, 4];
const FULL_SCALE = 4095;
const UNTOUCHED = { [X]: 0, [Y]: FULL_SCALE, [Z1]: 0, [Z2]: FULL_SCALE };
const UNSETTLED = 300; // the error in an axis's first reading after another channel's
const POWER_BITS = 3;

export class TouchController {
  constructor(pads) {
    this.pads = pads;
    this.wiring = null; // the bus, and the pins "miso", "cs" and "irq"
    this.finger = null; // each channel's reading, while the glass is pressed
    this.powerOn();
  }

  powerOn() {
    this.penIsOn = false;
    this.channel = 0;
    this.reply = [];
    this.drivePen();
  }

  press(finger) {
    this.finger = finger;
    this.drivePen();
  }

  /** The byte that comes back as this one leaves a bus, which has these `pins`. */
  exchange(bus, byte, pins) {
    if (this.wiring?.bus !== bus) return 0;
    const cs = this.pads.pins[this.wiring.cs];
    if (!cs.outputEnable || cs.outputValue) return 0;
    const answer = this.reply.shift() ?? 0;
    if (byte) this.convert(byte);
    this.drivePen();
    return pins().includes(this.wiring.miso) ? answer : 0;
  }

  convert(command) {
    const channel = (command >> 4) & 7;
    const unsettled = (channel === X || channel === Y) && channel !== this.channel;
    const value = ((this.finger ?? UNTOUCHED)[channel] ?? 0) + (unsettled ? UNSETTLED : 0);
    const word = 0x8000 | (Math.min(value, FULL_SCALE) << 3);
    this.reply = [word >> 8, word & 0xff];
    this.penIsOn = !(command & POWER_BITS);
    this.channel = channel;
  }

  drivePen() {
    const low = this.reply.length || (this.penIsOn && this.finger);
    if (this.wiring) this.pads.drive(this.wiring.irq, low ? 0 : 1);
  }
}

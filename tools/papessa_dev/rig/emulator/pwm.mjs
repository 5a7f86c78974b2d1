// PWM as settings alone. rp2040js would raise an alarm for each edge, thousands a second.

import { BasePeripheral } from './rp2040js.mjs';

const PWM_FUNCTION = 4;
const PWM_BASE = 0x40050;
const IO_BASE = 0x40014;
const SLICES = 8;
const [CONTROL, DIVIDER, , COMPARE, TOP, SLICE_WORDS] = [0, 1, 2, 3, 4, 5];

class Pwm extends BasePeripheral {
  constructor(chip, capture) {
    super(chip, 'PWM');
    this.capture = capture;
    this.words = new Uint32Array(0x400);
    this.reported = new Map();
    for (let slice = 0; slice < SLICES; slice++) {
      this.words[slice * SLICE_WORDS + DIVIDER] = 16;
      this.words[slice * SLICE_WORDS + TOP] = 0xffff;
    }
  }

  readUint32(offset) {
    return this.words[offset >> 2];
  }

  writeUint32(offset, value) {
    this.words[offset >> 2] = value;
    this.report();
  }

  waveOf(pin) {
    const slice = this.words.subarray(((pin.index >> 1) % SLICES) * SLICE_WORDS);
    if (pin.functionSelect !== PWM_FUNCTION || !(slice[CONTROL] & 1)) return { hertz: 0, duty: 0 };
    const half = pin.index & 1;
    const period = slice[TOP] + 1;
    const high = Math.min(((slice[COMPARE] >>> (16 * half)) & 0xffff) / period, 1);
    const sixteenths = (slice[DIVIDER] || 4096) * (slice[CONTROL] & 2 ? 2 : 1);
    const hertz = Math.round((this.rp2040.clkSys * 16) / sixteenths / period);
    return { hertz, duty: slice[CONTROL] & (4 << half) ? 1 - high : high };
  }

  report() {
    for (const pin of this.rp2040.gpio) {
      const wave = this.waveOf(pin);
      const before = this.reported.get(pin) ?? { hertz: 0, duty: 0 };
      if (wave.hertz === before.hertz && wave.duty === before.duty) continue;
      this.reported.set(pin, wave);
      this.capture.add('pwm', { pin: pin.index, ...wave });
    }
  }
}

export function attachPwm(chip, capture) {
  const pwm = new Pwm(chip, capture);
  chip.peripherals[PWM_BASE] = pwm;
  chip.pwm.gpioDirection = 0; // so that a PWM pin is not also reported as a steady level
  // A wave also starts or stops when a pin changes function.
  const io = chip.peripherals[IO_BASE];
  const write = io.writeUint32.bind(io);
  io.writeUint32 = (offset, value) => {
    write(offset, value);
    pwm.report();
  };
}

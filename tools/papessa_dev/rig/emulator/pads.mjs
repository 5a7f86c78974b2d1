// What each pin reads, from the chip's own drive, the outside world and the pulls, in that order.

import { GPIOPinState } from './rp2040js.mjs';

export class Pads {
  /** `onOutput(pin, level)` hears each change in the chip's drive: 0, 1, or null for none. */
  constructor(onOutput) {
    this.onOutput = onOutput;
    this.outside = new Map(); // a held button stays held over a power cut
    this.pins = [];
  }

  attach(chip) {
    this.pins = chip.gpio;
    for (const pin of this.pins) {
      let driven = null;
      pin.addListener(() => {
        this.settle(pin);
        const level = pin.outputEnable ? Number(pin.outputValue) : null;
        if (level === driven) return;
        driven = level;
        this.onOutput(pin.index, level);
      });
      this.settle(pin);
    }
  }

  /** Drives a pin from outside: 0, 1, or null to let go. */
  drive(number, level) {
    this.outside.set(number, level);
    this.settle(this.pins[number]);
  }

  settle(pin) {
    // A floating input reads low, so that a forgotten pull-up shows as a stuck button.
    const pulled = pin.value === GPIOPinState.InputPullUp;
    const undriven = this.outside.get(pin.index) ?? pulled;
    const level = Boolean(pin.outputEnable ? pin.outputValue : undriven);
    if (level !== pin.rawInputValue) pin.setInputValue(level); // every call counts as an edge
  }
}

/** The pins that are switched to this function (datasheet, 2.19.2). */
export function pinsWithFunction(chip, selected) {
  return chip.gpio.filter((pin) => pin.functionSelect === selected).map((pin) => pin.index);
}

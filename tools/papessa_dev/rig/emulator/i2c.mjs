// An I2C device that acknowledges every byte written to its address.

import { pinsWithFunction } from './pads.mjs';

const I2C_FUNCTION = 3;
const TX_EMPTY = 1 << 4;
const CLOCKS_A_BYTE = 9;

export class I2cDevice {
  /** `address` is null when nothing is connected, and may change at any time. */
  constructor(address, pads, capture) {
    this.address = address;
    this.pads = pads;
    this.capture = capture;
  }

  attach(chip) {
    chip.i2c.forEach((controller, bus) => this.serveController(chip, controller, bus));
    for (let sda = 0; sda < chip.gpio.length; sda += 2) {
      this.serveProbes(chip.gpio[sda], chip.gpio[sda + 1]);
    }
  }

  serveController(chip, controller, bus) {
    const { capture } = this;
    const hertz = () => chip.clkSys / (controller.sclHighPeriod + controller.sclLowPeriod);
    let transaction = null;
    let bytes = [];
    let finish = null;
    const alarm = chip.clock.createAlarm(() => {
      capture.noteBusActivity();
      transaction.acknowledged = transaction.address === this.address;
      // A chip empties its FIFO when it aborts. Without this the SDK times out instead of EIO.
      if (!transaction.acknowledged) controller.setInterrupts(TX_EMPTY);
      finish(transaction.acknowledged);
    });
    const afterByte = (action) => {
      finish = action;
      capture.noteBusActivity();
      alarm.schedule((CLOCKS_A_BYTE * 1e9) / hertz());
    };
    const record = () => {
      const data = Buffer.from(bytes).toString('base64');
      if (transaction) capture.add('i2c', { ...transaction, data });
      transaction = null;
      bytes = [];
    };
    controller.onConnect = (address) => {
      record();
      const pins = pinsWithFunction(chip, I2C_FUNCTION);
      transaction = { start: capture.now() / 1e6, bus, hertz: Math.round(hertz()), pins, address };
      afterByte((acknowledged) => controller.completeConnect(acknowledged));
    };
    controller.onWriteByte = (value) => {
      afterByte((acknowledged) => {
        if (acknowledged) bytes.push(value);
        controller.completeWrite(acknowledged);
      });
    };
    controller.onStop = () => {
      record();
      controller.completeStop();
    };
  }

  /** The controller cannot send an address alone, so scan() and empty writes wiggle the pins. */
  serveProbes(sda, scl) {
    let onBus = false;
    let bits = null; // those of the address byte, once a start has been seen
    const released = (pin) => !pin.outputEnable || pin.outputValue;
    let clockHigh = true;
    let dataHigh = true;
    sda.addListener(() => {
      onBus ||= sda.functionSelect === I2C_FUNCTION;
      if (onBus && clockHigh && dataHigh !== released(sda)) bits = dataHigh ? [] : null;
      dataHigh = released(sda);
    });
    scl.addListener(() => {
      onBus ||= scl.functionSelect === I2C_FUNCTION;
      if (clockHigh === released(scl)) return;
      clockHigh = released(scl);
      if (!bits) return;
      if (clockHigh) {
        bits.push(Number(dataHigh));
      } else if (bits.length === 8 && parseInt(bits.join(''), 2) >> 1 === this.address) {
        this.pads.drive(sda.index, 0);
      } else if (bits.length === CLOCKS_A_BYTE) {
        this.pads.drive(sda.index, null);
        bits = null;
      }
    });
  }
}

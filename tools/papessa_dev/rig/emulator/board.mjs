// A Pico and what is wired to it. Its time, in nanoseconds, runs on over restarts.

import { Capture } from './capture.mjs';
import { I2cDevice } from './i2c.mjs';
import { FLASH_START, Memory } from './memory.mjs';
import { Pads } from './pads.mjs';
import { Processor } from './processor.mjs';
import { attachPwm } from './pwm.mjs';
import { BasePeripheral, ConsoleLogger, LogLevel, RP2040 } from './rp2040js.mjs';
import { attachSpi } from './spi.mjs';
import { TouchController } from './touch.mjs';
import { FRAME_NANOS, Serial } from './usb.mjs';

const WATCHDOG_BASE = 0x40058;
const RING_OSCILLATOR_BASE = 0x40060;
const RANDOM_BIT = 0x1c;
// Typical of Winbond's W25Q: 45 ms to erase a sector of 4,096 bytes, 0.4 to program a page of 256.
const ERASE_NANOS_A_BYTE = 45e6 / 4096;
const PROGRAM_NANOS_A_BYTE = 0.4e6 / 256;

export class Board {
  constructor({ rom, firmware, dataEnd, i2cAddress, seed, translating }) {
    this.memory = new Memory(rom);
    this.memory.flash.set(firmware);
    this.capture = new Capture(() => this.nanos);
    this.pads = new Pads((pin, level) => this.capture.add('pin', { pin, level }));
    this.i2c = new I2cDevice(i2cAddress, this.pads, this.capture);
    this.touch = new TouchController(this.pads);
    this.serial = new Serial();
    this.processor = new Processor(this.memory, dataEnd, this.flashFunctions(), translating);
    this.noise = seed | 0;
    this.planned = []; // changes of pins, soonest first
    this.analogue = [0, 0, 0, 0, 0]; // what each of the converter's channels reads, in 12 bits
    this.onRestart = null;
    this.chip = null;
    this.poweredAt = 0;
    this.start('power');
  }

  get nanos() {
    return this.poweredAt + (this.chip?.clock.nanos ?? 0);
  }

  /** Starts from reset, keeping nothing but the flash. `cause` is "power" or "reset". */
  start(cause) {
    this.capture.catchUp?.();
    this.capture.catchUp = null;
    this.poweredAt = this.nanos;
    const chip = (this.chip = new RP2040());
    this.capture.add('start', { cause });
    chip.logger = new ConsoleLogger(LogLevel.Error, false);
    chip.onBreak = () => {
      throw new Error(`the firmware crashed at 0x${chip.core.PC.toString(16)}`);
    };
    for (const part of [this.memory, this.processor, this.pads, this.i2c, this.serial]) {
      part.attach(chip);
    }
    if (cause === 'power') this.touch.powerOn();
    attachSpi(chip, this.capture, this.touch);
    attachPwm(chip, this.capture);
    chip.adc.channelValues = this.analogue;
    const oscillator = new BasePeripheral(chip, 'ROSC');
    oscillator.readUint32 = (offset) => (offset === RANDOM_BIT ? this.randomBit() : 0xffffffff);
    chip.peripherals[RING_OSCILLATOR_BASE] = oscillator;
    chip.peripherals[WATCHDOG_BASE].onWatchdogTrigger = () => {
      this.processor.halted = true;
    };
    chip.core.PC = FLASH_START;
    this.onRestart?.();
  }

  randomBit() {
    this.noise = (Math.imul(this.noise, 1664525) + 1013904223) | 0;
    return this.noise >>> 31;
  }

  /** rp2040js has no flash chip, so these stand in for the ROM's calls. */
  flashFunctions() {
    const { memory, capture } = this;
    const nothing = () => {};
    const erase = ([offset, size]) => {
      memory.flash.fill(0xff, offset, offset + size);
      capture.add('flash', { erased: true, offset, size });
      this.processor.stall(size * ERASE_NANOS_A_BYTE);
    };
    const program = ([offset, source, size]) => {
      for (let i = 0; i < size; i++) memory.flash[offset + i] &= this.chip.readUint8(source + i);
      capture.add('flash', { erased: false, offset, size });
      this.processor.stall(size * PROGRAM_NANOS_A_BYTE);
    };
    const byCode = { IF: nothing, EX: nothing, FC: nothing, CX: nothing, RE: erase, RP: program };
    return new Map(Object.entries(byCode).map(([code, run]) => [memory.romFunction(code), run]));
  }

  planPin(nanos, pin, level) {
    this.planned.push({ nanos, pin, level });
    this.planned.sort((first, second) => first.nanos - second.nanos);
    this.changeDuePins();
  }

  changeDuePins() {
    while (this.planned[0]?.nanos <= this.nanos) {
      const { pin, level } = this.planned.shift();
      this.pads.drive(pin, level);
    }
  }

  runUntil(end) {
    while (this.nanos < end) {
      this.serial.feed();
      const nextFeed = this.serial.waiting.length ? this.nanos + FRAME_NANOS : end;
      const stop = Math.min(end, nextFeed, this.planned[0]?.nanos ?? end);
      this.processor.runUntil(stop - this.poweredAt);
      if (this.processor.halted) this.start('reset');
      this.changeDuePins();
    }
  }

  /** Runs until neither a bus nor a planned pin has stirred for `quiet`; false if `end` came. */
  runUntilQuiet(quiet, end) {
    const from = Math.max(this.nanos, this.planned.at(-1)?.nanos ?? 0);
    for (;;) {
      this.capture.catchUp?.();
      const settled = Math.ceil(Math.max(from, this.capture.lastBusNanos)) + quiet;
      if (this.nanos >= settled) return true;
      if (this.nanos >= end) return false;
      this.runUntil(Math.min(settled, end));
    }
  }
}

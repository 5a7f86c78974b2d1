// The USB serial line: what waits to be typed, and what the board has printed.

import { USBCDC } from './rp2040js.mjs';

const START_OF_FRAME = 1 << 17;
const FRAME_NUMBER = 0x48;
export const FRAME_NANOS = 1e6;

/** MicroPython counts frames before it sends what it printed while booting; rp2040js has none. */
function sendFrames(chip) {
  const usb = chip.usbCtrl;
  const read = usb.readUint32.bind(usb);
  const write = usb.writeUint32.bind(usb);
  const frame = chip.clock.createAlarm(() => {
    if (!(usb.intEnable & START_OF_FRAME)) return;
    usb.intRaw |= START_OF_FRAME;
    usb.checkInterrupts();
    frame.schedule(FRAME_NANOS);
  });
  usb.writeUint32 = (offset, value) => {
    const before = usb.intEnable;
    write(offset, value);
    if (usb.intEnable & ~before & START_OF_FRAME) frame.schedule(FRAME_NANOS);
  };
  usb.readUint32 = (offset) => {
    if (offset === FRAME_NUMBER) {
      usb.intRaw &= ~START_OF_FRAME;
      usb.checkInterrupts();
    }
    return read(offset);
  };
}

export class Serial {
  constructor() {
    this.listener = null;
    this.printed = [];
    this.waiting = Buffer.alloc(0);
    this.line = null;
  }

  attach(chip) {
    const line = new USBCDC(chip.usbCtrl);
    this.line = null;
    this.waiting = Buffer.alloc(0);
    sendFrames(chip);
    line.onDeviceConnected = () => {
      this.line = line;
    };
    line.onSerialData = (bytes) => {
      this.printed.push(Buffer.from(bytes));
      this.listener?.(this.printed.at(-1));
    };
  }

  type(bytes) {
    this.waiting = Buffer.concat([this.waiting, bytes]);
  }

  /** Passes on as much as the line's queue has room for: it would drop the rest. */
  feed() {
    if (!this.line || !this.waiting.length) return;
    const { txFIFO: queue } = this.line;
    const bytes = this.waiting.subarray(0, queue.size - queue.itemCount);
    this.waiting = this.waiting.subarray(bytes.length);
    if (!bytes.length) return;
    // sendSerialByte sends at once, so it gets the last byte only: the rest share its packet.
    for (const byte of bytes.subarray(0, -1)) queue.push(byte);
    this.line.sendSerialByte(bytes.at(-1));
  }

  takePrinted() {
    return Buffer.concat(this.printed.splice(0));
  }
}

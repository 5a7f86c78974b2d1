// The SPI buses: each byte takes the time that the clock rate needs. Only touch ever answers.

import { pinsWithFunction } from './pads.mjs';

const SPI_FUNCTION = 1;
const DATA_REGISTERS = [0x4003c008, 0x40040008];
const FIFO_BYTES = 8;
const TAIL_BYTES = 2 * FIFO_BYTES;

export function attachSpi(chip, capture, touch) {
  chip.spi.forEach((spi, bus) => {
    const port = {
      describe: () => ({
        bus,
        hertz: Math.round(spi.clockFrequency),
        mode: spi.spiMode,
        pins: pinsWithFunction(chip, SPI_FUNCTION),
      }),
    };
    const stream = new Stream(chip, spi, port, capture);
    let byte = 0;
    let nanos = 0;
    // A byte counts once its last bit is out, so raising CS too early loses it, as on a wire.
    const sent = chip.clock.createAlarm(() => {
      capture.addSpiByte(port, byte, nanos);
      spi.completeTransmit(touch.exchange(bus, byte, () => port.describe().pins));
      if (!spi.busy) stream.takeWaiting();
    });
    spi.onTransmit = (value) => {
      byte = value;
      nanos = 8e9 / spi.clockFrequency;
      sent.schedule(nanos);
    };
    for (const channel of chip.dma.channels) {
      const byteByByte = channel.scheduleTransfer.bind(channel);
      channel.scheduleTransfer = () => {
        const feedsPort = channel.writeAddr === DATA_REGISTERS[bus] && channel.treq === spi.dreq.tx;
        if (!(feedsPort && stream.carries(channel))) byteByByte();
      };
    }
  });
}

/**
 * An alarm for each byte would leave no room for translated blocks, so all but the tail of a DMA
 * transfer takes one alarm. Its bytes are read late: changing them in flight spoils what is sent.
 */
class Stream {
  constructor(chip, spi, port, capture) {
    Object.assign(this, { chip, spi, port, capture });
    this.channel = this.waiting = null;
    this.alarm = chip.clock.createAlarm(() => this.finish());
  }

  /** Whether this stream moves the channel's bytes for now. It takes them over if it can. */
  carries(channel) {
    const { spi } = this;
    if (this.channel) return this.channel === channel;
    if (channel.dataSize !== 1 || channel.transCount <= TAIL_BYTES) return false;
    if (spi.busy) {
      this.waiting = channel; // until the bytes before it have left
      return true;
    }
    this.channel = channel;
    this.count = this.left = channel.transCount - TAIL_BYTES;
    this.byteNanos = 8e9 / spi.clockFrequency;
    this.sentUntil = this.capture.now();
    spi.busy = true;
    this.capture.catchUp = () => this.sendUntil(this.capture.now());
    this.alarm.schedule(this.count * this.byteNanos);
    return true;
  }

  takeWaiting() {
    const { waiting } = this;
    this.waiting = null;
    if (waiting?.active) this.carries(waiting);
  }

  sendUntil(nanos) {
    const { channel, byteNanos } = this;
    for (; this.left && this.sentUntil + byteNanos <= nanos; this.left--) {
      const byte = this.chip.readUint8(channel.readAddr++);
      this.sentUntil += byteNanos;
      this.capture.addSpiByte(this.port, byte, byteNanos, this.sentUntil);
      channel.transCount--;
    }
  }

  finish() {
    const { channel, spi } = this;
    this.sendUntil(Infinity);
    this.channel = this.capture.catchUp = null;
    spi.busy = false;
    // A byte comes in for each that goes out. Unless a channel takes them, they fill the FIFO.
    const reader = this.chip.dma.channels.find((each) => each.active && each.treq === spi.dreq.rx);
    if (reader) reader.transCount -= this.count;
    else for (let byte = 0; byte <= FIFO_BYTES; byte++) spi.completeTransmit(0);
    if (channel.active) channel.scheduleTransfer();
  }
}

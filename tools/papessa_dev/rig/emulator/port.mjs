// The serial line as a loopback socket for mpremote, and the free running that mpremote needs.

import net from 'node:net';

const SLICE_NANOS = 1e6;

export class Port {
  constructor(board) {
    this.board = board;
    this.client = null;
    this.pending = null; // cancels the next slice
    this.server = net.createServer({ noDelay: true }, (client) => this.accept(client));
    board.serial.listener = (bytes) => this.client?.write(bytes);
    board.onRestart = () => this.client?.end(); // a restart takes the USB device away
  }

  listen() {
    return new Promise((resolve) => {
      this.server.listen(0, '127.0.0.1', () => resolve(this.server.address().port));
    });
  }

  accept(client) {
    this.client?.destroy();
    this.client = client;
    client.on('data', (bytes) => {
      this.board.serial.type(bytes);
      this.wake();
    });
    client.on('error', () => client.destroy());
    client.on('close', () => {
      if (this.client === client) this.client = null;
    });
    this.wake();
  }

  wake() {
    this.pending?.();
    const immediate = setImmediate(() => this.slice());
    this.pending = () => clearImmediate(immediate);
  }

  /** Work goes as fast as it can, and sleep no faster than the wall clock, as mpremote expects. */
  slice() {
    const { board } = this;
    this.pending = null;
    if (!this.client) return;
    const sleptBefore = board.processor.sleptNanos;
    board.runUntil(board.nanos + SLICE_NANOS);
    const resting = board.processor.sleptNanos - sleptBefore > SLICE_NANOS / 2;
    if (resting && !board.serial.waiting.length) {
      const timer = setTimeout(() => this.slice(), SLICE_NANOS / 1e6);
      this.pending = () => clearTimeout(timer);
    } else {
      this.wake();
    }
  }
}

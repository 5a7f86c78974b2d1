// The emulated Pico's process, started by pico.py with its settings as one JSON argument.
// Each line of input is a request, answered by a line of output; both are JSON, with times in
// milliseconds and bytes in base64. The process ends with its input, so it cannot be left behind.

import fs from 'node:fs';
import readline from 'node:readline';

import { Board } from './board.mjs';
import { Port } from './port.mjs';

console.log = console.info = console.error; // rp2040js logs there, and the output is for answers
console.warn = () => {}; // it warns of the second core's registers at every soft reset

const settings = JSON.parse(process.argv[2]);
const board = new Board({
  ...settings,
  rom: fs.readFileSync(settings.rom),
  firmware: fs.readFileSync(settings.firmware),
});
const port = new Port(board);
const portNumber = await port.listen();

const nanos = (ms) => Math.round(ms * 1e6);
const REQUESTS = {
  port: () => portNumber,
  now: () => board.nanos / 1e6,
  slept: () => board.processor.sleptNanos / 1e6,
  run: (ms) => board.runUntil(board.nanos + nanos(ms)),
  runUntilQuiet: (quiet, limit) => board.runUntilQuiet(nanos(quiet), board.nanos + nanos(limit)),
  pin: (ms, pin, level) => board.planPin(nanos(ms), pin, level),
  analogue: (channel, reading) => void (board.analogue[channel] = reading),
  i2cAddress: (address) => void (board.i2c.address = address),
  touchWiring: (wiring) => void (board.touch.wiring = wiring),
  finger: (channels) => board.touch.press(channels),
  events: () => board.capture.take(),
  type: (bytes) => board.serial.type(Buffer.from(bytes, 'base64')),
  printed: () => board.serial.takePrinted().toString('base64'),
  readFlash: (offset) => Buffer.from(board.memory.flash.subarray(offset)).toString('base64'),
  writeFlash: (offset, bytes) => board.memory.flash.set(Buffer.from(bytes, 'base64'), offset),
  cutPower: () => board.start('power'),
};

for await (const line of readline.createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  process.stdout.write(`${JSON.stringify(REQUESTS[name](...values) ?? null)}\n`);
}
process.exit(0);
